package pack.app.report.data;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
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

  /** The last line of the log and of the console. */
  public String lastLine() {
    return switch (status) {
      case PASSED -> "Done packing";
      case INTERRUPTED -> "Packing interrupted";
      case FAILED -> {
        var line = new StringJoiner(" + ", "Packing failed: ", "").setEmptyValue("Packing failed");
        for (StageRow stage : stages) {
          if (stage.status == Status.FAILED) {
            line.add(stage.stage);
          }
        }
        yield line.toString();
      }
    };
  }

  /** {@code Stage[instance]}, or {@code Stage} alone. */
  public static String label(String stage, String instance) {
    return instance.isEmpty() ? stage : stage + "[" + instance + "]";
  }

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
    BLOCKED;

    private static final List<Status> WORST_LAST = List.of(UP_TO_DATE, RAN, BLOCKED, FAILED);

    public Status orWorse(Status other) {
      return WORST_LAST.indexOf(other) > WORST_LAST.indexOf(this) ? other : this;
    }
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
      String diff) {
    public String title() {
      return label(stage, instance);
    }

    /** The word in the matrix. A pass that needs a reason is a failure that was expected. */
    public String word() {
      return switch (status) {
        case PASSED -> reason.isEmpty() ? "ok" : "xfail";
        case SKIPPED, FLAKY -> Text.word(status);
        case FAILED, CRASHED, TIMED_OUT -> Text.word(status).toUpperCase(Locale.ROOT);
      };
    }
  }
}
