package pack.app.report.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
      List<Span> spans) {
    private Report.TaskRow row() {
      return new Report.TaskRow(
          stage, instance, label, status, restored, busy(spans), why, outcome.problem().orElse(""));
    }

    private void addTests(List<Report.TestRow> tests, Map<String, TestPlatform> platforms) {
      boolean reused = status == Status.UP_TO_DATE && !group;
      for (TestResult test : outcome.tests()) {
        tests.add(
            new Report.TestRow(
                stage,
                instance,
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
    }
  }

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
      rows.add(task.row());
      if (!task.outcome.tests().isEmpty() || !task.outcome.platforms().isEmpty()) {
        task.addTests(tests, platforms);
      }
      shard = task.outcome.shard().isPresent() ? task.outcome.shard() : shard;
      int next = rows.size();
      if (next == tasks.size() || !tasks.get(next).stage.equals(task.stage)) {
        stages.add(
            next - firstOfStage == 1
                ? new Report.StageRow(task.stage, task.status, rows.getLast().ms())
                : stage(tasks.subList(firstOfStage, next)));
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

  private static Report.StageRow stage(List<Task> tasks) {
    var spans = new ArrayList<Span>();
    for (Task task : tasks) {
      spans.addAll(task.spans);
    }
    spans.sort(Comparator.comparingLong(Span::start));
    return new Report.StageRow(tasks.getFirst().stage, status(tasks), busy(spans));
  }

  private static Status status(List<Task> tasks) {
    Status worst = Status.UP_TO_DATE;
    for (Task task : tasks) {
      worst = task.status == worst ? worst : worst.orWorse(task.status);
    }
    return worst;
  }

  /** The time that at least one of the spans covers. They are in the order of their starts. */
  private static long busy(List<Span> spans) {
    long total = 0;
    long reached = 0;
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      total += Math.max(0, span.end - Math.max(reached, span.start));
      reached = Math.max(reached, span.end);
    }
    return total / NANOS_PER_MS;
  }
}
