package pack.app.report.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import pack.api.Shard;
import pack.api.TestPlatform;
import pack.api.TestResult;
import pack.app.report.data.Origin;
import pack.app.report.data.Report;
import pack.app.report.data.Report.RunStatus;
import pack.app.report.data.Report.StageRow;
import pack.app.report.data.Report.TaskRow;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Text;

/** Joins the reports of shards and hosts, and says what keeps the whole from being a pass. */
final class Merger {
  /** The shards of one split that have been seen with one platform. */
  private record Split(String platform, int count) {}

  private final Map<String, StageRow> stages = new LinkedHashMap<>();
  private final List<TaskRow> tasks = new ArrayList<>();
  private final List<TestRow> tests = new ArrayList<>();
  private final Map<String, TestPlatform> platforms = new LinkedHashMap<>();
  private final Set<Report.Identity> filled = new HashSet<>();
  private final Map<Split, Set<Integer>> shards = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();
  private final List<Origin> origins = new ArrayList<>();
  private final Set<Report.Moved> moves = new LinkedHashSet<>();
  private long ms;

  void add(String source, Report report) {
    if (report.status() != RunStatus.PASSED) {
      problems.add(source + ": the run's status is \"" + Text.word(report.status()) + "\"");
    }
    ms = Math.max(ms, report.ms());
    report.stages().forEach(stage -> stages.merge(stage.stage(), stage, Merger::both));
    origins.add(report.run());
    moves.addAll(report.moves());
    tasks.addAll(report.tasks());
    report.shard().ifPresent(shard -> count(shard, report));

    // Two hosts may have a platform of the same name. The later one gets a column of its own.
    var clashing = new HashSet<String>();
    for (TestRow test : report.tests()) {
      if (!filled.add(test.identity())) {
        clashing.add(test.platform());
      }
    }
    UnaryOperator<String> column = name -> clashing.contains(name) ? name + " @ " + source : name;
    report.tests().forEach(test -> tests.add(test.on(column.apply(test.platform()))));
    for (TestPlatform found : report.platforms()) {
      String name = column.apply(found.name());
      platforms.merge(
          name,
          new TestPlatform(name, found.problem(), found.details(), found.devices()),
          (first, second) -> first.problem().isEmpty() ? first : second);
    }
  }

  private void count(Shard shard, Report report) {
    var usable = new ArrayList<>(List.of(""));
    report.platforms().stream()
        .filter(platform -> platform.problem().isEmpty())
        .forEach(platform -> usable.add(platform.name()));
    for (String platform : usable) {
      shards
          .computeIfAbsent(new Split(platform, shard.count()), _ -> new HashSet<>())
          .add(shard.index());
    }
  }

  List<String> problems() {
    var all = new ArrayList<>(problems);
    shards.forEach((split, seen) -> {
      Set<Integer> anywhere = requireNonNull(shards.get(new Split("", split.count())));
      boolean overall = split.platform().isEmpty();
      List<String> missing =
          IntStream.rangeClosed(1, split.count())
              .filter(index -> !seen.contains(index) && (overall || anywhere.contains(index)))
              .mapToObj(index -> index + "/" + split.count())
              .toList();
      if (!missing.isEmpty()) {
        all.add(
            "missing shard "
                + String.join(", ", missing)
                + (overall ? "" : " on platform \"" + split.platform() + "\""));
      }
    });
    if (tests.stream().allMatch(test -> test.status() == TestResult.Status.SKIPPED)) {
      all.add(tests.isEmpty() ? "the reports hold no tests" : "every test was skipped");
    }
    return all;
  }

  Report report() {
    return new Report(
        Report.VERSION,
        problems().isEmpty() ? RunStatus.PASSED : RunStatus.FAILED,
        ms,
        List.copyOf(stages.values()),
        tasks,
        tests.stream()
            .sorted(Comparator.comparing(TestRow::title).thenComparing(TestRow::name))
            .toList(),
        List.copyOf(platforms.values()),
        Optional.empty(),
        String.join("\n", problems()),
        origin(),
        List.copyOf(moves));
  }

  private static StageRow both(StageRow a, StageRow b) {
    return new StageRow(a.stage(), a.status().orWorse(b.status()), Math.max(a.ms(), b.ms()));
  }

  /** The first start, every host, and the commits on which all the runs agree. */
  private Origin origin() {
    var submodules = new TreeMap<>(origins.getFirst().submodules());
    origins.forEach(origin -> submodules.entrySet().retainAll(origin.submodules().entrySet()));
    List<String> commits = distinct(Origin::commit);
    return new Origin(
        distinct(Origin::started).stream().min(String::compareTo).orElse(""),
        String.join(", ", distinct(Origin::host)),
        String.join("; ", distinct(Origin::command)),
        commits.size() == 1 ? commits.getFirst() : "",
        submodules,
        false);
  }

  private List<String> distinct(Function<Origin, String> field) {
    return origins.stream().map(field).filter(text -> !text.isEmpty()).distinct().toList();
  }
}
