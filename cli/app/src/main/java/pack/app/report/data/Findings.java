package pack.app.report.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import pack.api.Outcome;
import pack.api.Shard;
import pack.api.TestPlatform;
import pack.api.TestResult;
import pack.app.report.data.Report.RunStatus;
import pack.app.report.data.Report.Status;
import pack.app.state.Lines;

/**
 * What a run found, apart from when and where it ran. Both lists are in plan order.
 *
 * @param full whether all the pipeline's tests were selected
 */
public record Findings(List<Task> tasks, List<Section> sections, boolean full) {
  public static final Findings NONE = new Findings(List.of(), List.of(), false);

  private static final long NANOS_PER_MS = 1_000_000;

  /**
   * How a task ended.
   *
   * @param instance its key under {@code each}, or empty
   * @param group whether it only stands for the tasks that follow it, such as an instance's tests
   * @param partial whether a filter left some of those tasks out
   * @param restored whether its outputs came from the cache
   * @param why why it ran or was blocked
   */
  public record Task(
      String stage,
      String instance,
      String label,
      boolean group,
      boolean partial,
      Status status,
      boolean restored,
      String why,
      Outcome outcome,
      List<Span> spans) {}

  /** When a worker was on a task, in nanoseconds from the start of the run. */
  public record Span(int worker, long start, long end) {}

  /** Lines of one instance. Neighbours of the same instance share a banner in the log. */
  public record Section(String stage, String instance, List<Lines> lines) {}

  public boolean passed() {
    Status worst = status(tasks);
    return worst == Status.RAN || worst == Status.UP_TO_DATE;
  }

  public Report report(RunStatus status, long ms, Origin origin) {
    var stages = new ArrayList<Report.StageRow>();
    var rows = new ArrayList<Report.TaskRow>(tasks.size());
    var tests = new ArrayList<Report.TestRow>();
    var platforms = new LinkedHashMap<String, TestPlatform>();
    Optional<Shard> shard = Optional.empty();
    int firstOfStage = 0;
    for (Task task : tasks) {
      Outcome outcome = task.outcome;
      rows.add(
          new Report.TaskRow(
              task.stage,
              task.instance,
              task.label,
              task.status,
              task.restored,
              busy(List.of(task)),
              task.why,
              outcome.problem().orElse("")));
      boolean reused = task.status == Status.UP_TO_DATE && !task.group;
      for (TestResult test : outcome.tests()) {
        tests.add(
            new Report.TestRow(
                task.stage,
                task.instance,
                test.name(),
                test.platform(),
                test.status(),
                test.ms(),
                reused,
                test.reason(),
                test.output(),
                test.diff(),
                test.standing(),
                test.rerun()));
      }
      for (TestPlatform platform : outcome.platforms()) {
        platforms.putIfAbsent(platform.name(), platform);
      }
      shard = outcome.shard().isPresent() ? outcome.shard() : shard;
      int next = rows.size();
      if (next == tasks.size() || !tasks.get(next).stage.equals(task.stage)) {
        List<Task> own = tasks.subList(firstOfStage, next);
        stages.add(new Report.StageRow(task.stage, status(own), busy(own)));
        firstOfStage = next;
      }
    }
    return new Report(
        Report.VERSION,
        status,
        ms,
        stages,
        rows,
        tests,
        List.copyOf(platforms.values()),
        shard,
        "",
        origin,
        List.of());
  }

  private static Status status(List<Task> tasks) {
    Status worst = Status.UP_TO_DATE;
    for (Task task : tasks) {
      worst = worst.orWorse(task.status);
    }
    return worst;
  }

  /** The time for which at least one of the tasks was being worked on. */
  private static long busy(List<Task> tasks) {
    var spans = new ArrayList<Span>();
    for (Task task : tasks) {
      spans.addAll(task.spans);
    }
    if (spans.size() > 1) {
      spans.sort(Comparator.comparingLong(Span::start));
    }
    long total = 0;
    long reached = 0;
    for (Span span : spans) {
      total += Math.max(0, span.end - Math.max(reached, span.start));
      reached = Math.max(reached, span.end);
    }
    return total / NANOS_PER_MS;
  }
}
