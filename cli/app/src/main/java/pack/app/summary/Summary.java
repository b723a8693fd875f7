package pack.app.summary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import pack.api.Instance;
import pack.api.Outcome;
import pack.api.Shard;
import pack.api.Task;
import pack.api.TestPlatform;
import pack.api.TestResult;
import pack.app.log.PackLog;
import pack.app.report.Report;
import pack.app.run.Job;
import pack.app.run.Verdict;
import pack.app.state.Lines;

/** Reads the jobs of a finished run into a {@link Report} and the sections of the log. */
public final class Summary {
  private static final long NANOS_PER_MS = 1_000_000;

  private final List<Job> all = new ArrayList<>();
  private final List<PackLog.Section> sections = new ArrayList<>();
  private final Report report;

  public Summary(List<Job> jobs, boolean interrupted, long ms) {
    var stages = new ArrayList<Report.StageRow>();
    for (List<Job> stage : runs(jobs, job -> job.node().stage().name())) {
      int first = all.size();
      var parts = new ArrayList<PackLog.Part>();
      for (List<Job> unit : runs(stage, job -> job.node().unit().instance().name())) {
        var lines = new ArrayList<Lines>();
        for (Job job : unit) {
          job.lines(lines);
          job.flatten(all);
        }
        parts.add(new PackLog.Part(unit.getFirst().node().unit().instance(), lines));
      }
      String name = stage.getFirst().node().stage().name();
      List<Job> steps = all.subList(first, all.size());
      sections.add(new PackLog.Section(name, parts));
      stages.add(new Report.StageRow(name, status(steps), busy(steps)));
    }
    var tasks = new ArrayList<Report.TaskRow>();
    var tests = new ArrayList<Report.TestRow>();
    var platforms = new LinkedHashMap<String, TestPlatform>();
    Optional<Shard> shard = Optional.empty();
    for (Job job : all) {
      Verdict verdict = job.verdict();
      Instance instance = job.node().unit().instance();
      Outcome outcome = verdict.outcome();
      tasks.add(
          new Report.TaskRow(
              instance.stage(),
              instance.name(),
              job.label(),
              verdict.status(),
              busy(List.of(job)),
              verdict.why(),
              outcome.problem().orElse("")));
      for (TestResult test : outcome.tests()) {
        boolean reused =
            verdict.status() == Report.Status.UP_TO_DATE
                && job.node().step().orElseThrow() instanceof Task;
        tests.add(
            new Report.TestRow(
                instance.stage(),
                instance.name(),
                test.name(),
                test.platform(),
                test.status(),
                test.ms(),
                reused,
                test.reason(),
                test.output(),
                test.diff()));
      }
      for (TestPlatform platform : outcome.platforms()) {
        platforms.putIfAbsent(platform.name(), platform);
      }
      shard = outcome.shard().isPresent() ? outcome.shard() : shard;
    }
    Report.Status worst = status(all);
    Report.RunStatus status =
        interrupted
            ? Report.RunStatus.INTERRUPTED
            : worst == Report.Status.FAILED || worst == Report.Status.BLOCKED
                ? Report.RunStatus.FAILED
                : Report.RunStatus.PASSED;
    report =
        new Report(
            Report.VERSION,
            status,
            ms,
            stages,
            tasks,
            tests,
            List.copyOf(platforms.values()),
            shard);
  }

  /** Splits jobs into the runs of neighbours that share a key. */
  private static List<List<Job>> runs(List<Job> jobs, Function<Job, String> key) {
    var runs = new ArrayList<List<Job>>();
    int start = 0;
    for (int i = 1; i <= jobs.size(); i++) {
      if (i == jobs.size() || !key.apply(jobs.get(i)).equals(key.apply(jobs.get(start)))) {
        runs.add(jobs.subList(start, i));
        start = i;
      }
    }
    return runs;
  }

  private static Report.Status status(List<Job> jobs) {
    for (Report.Status status :
        List.of(Report.Status.FAILED, Report.Status.BLOCKED, Report.Status.RAN)) {
      for (Job job : jobs) {
        if (job.verdict().status() == status) {
          return status;
        }
      }
    }
    return Report.Status.UP_TO_DATE;
  }

  /** The time for which at least one of the jobs was being worked on. */
  private static long busy(List<Job> jobs) {
    var spans = new ArrayList<Job.Span>();
    for (Job job : jobs) {
      spans.addAll(job.spans());
    }
    spans.sort(Comparator.comparingLong(Job.Span::start));
    long total = 0;
    long reached = 0;
    for (Job.Span span : spans) {
      total += Math.max(0, span.end() - Math.max(reached, span.start()));
      reached = Math.max(reached, span.end());
    }
    return total / NANOS_PER_MS;
  }

  public Report report() {
    return report;
  }

  /** Every job, those of fanouts included, in plan order. */
  public List<Job> jobs() {
    return all;
  }

  List<PackLog.Section> sections() {
    return sections;
  }

  String lastLine() {
    return switch (report.status()) {
      case PASSED -> "Done packing";
      case INTERRUPTED -> PackLog.INTERRUPTED;
      case FAILED ->
          report.stages().stream()
              .filter(stage -> stage.status() == Report.Status.FAILED)
              .map(Report.StageRow::stage)
              .collect(Collectors.joining(" + ", "Packing failed: ", ""));
    };
  }
}
