package pack.app.report;

import java.util.List;
import java.util.Optional;
import pack.api.Shard;
import pack.api.TestPlatform;
import pack.api.TestResult;

/**
 * The content of logs/report.json.
 *
 * @param ms the wall time of the run
 * @param shard the share of the tests that ran, under {@code --shard}
 */
public record Report(
    int version,
    RunStatus status,
    long ms,
    List<StageRow> stages,
    List<TaskRow> tasks,
    List<TestRow> tests,
    List<TestPlatform> platforms,
    Optional<Shard> shard) {
  public static final int VERSION = 1;

  /** How a run ended. */
  public enum RunStatus {
    PASSED,
    FAILED,
    INTERRUPTED
  }

  /** How a task or a stage ended. */
  public enum Status {
    RAN,
    UP_TO_DATE,
    FAILED,
    BLOCKED
  }

  /** A selected stage, with the time for which any of its tasks was running. */
  public record StageRow(String stage, Status status, long ms) {}

  /**
   * A task.
   *
   * @param instance its key under {@code each}, or empty
   * @param name its whole label, such as {@code Compile[OpenCL]}
   * @param why why it ran or was blocked; empty if it was up to date
   * @param error why it failed, or empty
   */
  public record TaskRow(
      String stage,
      String instance,
      String name,
      Status status,
      long ms,
      String why,
      String error) {}

  /**
   * A {@link TestResult} with where it came from.
   *
   * @param reused whether it is the stored result of an earlier run
   */
  public record TestRow(
      String stage,
      String instance,
      String name,
      String platform,
      TestResult.Status status,
      long ms,
      boolean reused,
      String reason,
      String output,
      String diff) {}
}
