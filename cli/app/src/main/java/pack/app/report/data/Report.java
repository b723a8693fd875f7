package pack.app.report.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import pack.api.Historian;
import pack.api.Shard;
import pack.api.TestPlatform;
import pack.api.TestResult;
import pack.api.TestResult.Standing;

/**
 * The content of logs/report.json.
 *
 * @param ms the wall time of the run
 * @param shard the share of the tests that ran, under {@code --shard}
 * @param error why the run failed, if no task is to blame
 * @param moves after a failure, the submodules that have moved since the last green run
 */
public record Report(
    int version,
    RunStatus status,
    long ms,
    List<StageRow> stages,
    List<TaskRow> tasks,
    List<TestRow> tests,
    List<TestPlatform> platforms,
    Optional<Shard> shard,
    String error,
    Origin run,
    List<Moved> moves) {
  public static final int VERSION = 1;

  public Report withMoves(List<Moved> found) {
    return new Report(
        version, status, ms, stages, tasks, tests, platforms, shard, error, run, found);
  }

  public Report withRows(List<TaskRow> taskRows, List<TestRow> testRows) {
    return new Report(
        version, status, ms, stages, taskRows, testRows, platforms, shard, error, run, moves);
  }

  /** This report as that of a run which failed for a reason of its own. */
  public Report withError(String problem) {
    RunStatus ending = status == RunStatus.PASSED ? RunStatus.FAILED : status;
    String all = error.isEmpty() ? problem : error + "\n" + problem;
    return new Report(version, ending, ms, stages, tasks, tests, platforms, shard, all, run, moves);
  }

  /** The version of each usable platform's driver, by the platform's name. */
  public Map<String, String> drivers() {
    var drivers = new LinkedHashMap<String, String>();
    for (TestPlatform platform : platforms) {
      var versions = new LinkedHashSet<String>();
      for (TestPlatform.Device device : platform.devices()) {
        collect(device.details(), "CL_DRIVER_VERSION", versions);
      }
      if (versions.isEmpty()) {
        collect(platform.details(), "CL_PLATFORM_VERSION", versions);
      }
      if (platform.problem().isEmpty()) {
        drivers.put(platform.name(), String.join(", ", versions));
      }
    }
    return drivers;
  }

  private static void collect(List<TestPlatform.Detail> details, String name, Set<String> values) {
    for (TestPlatform.Detail detail : details) {
      if (detail.name().equals(name)) {
        values.add(detail.value().strip());
      }
    }
  }

  /** The tests with this result, in the order of the report. */
  public List<TestRow> tests(Result result) {
    var found = new ArrayList<TestRow>();
    for (TestRow test : tests) {
      if (test.result() == result) {
        found.add(test);
      }
    }
    return found;
  }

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
   * @param restored whether it is up to date because the cache had its outputs
   * @param why why it ran or was blocked; empty if it was up to date
   * @param error why it failed, or empty
   */
  public record TaskRow(
      String stage,
      String instance,
      String name,
      Status status,
      boolean restored,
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
      String diff,
      TestResult.Standing standing,
      String rerun) {
    public String title() {
      return label(stage, instance);
    }

    public Identity identity() {
      return new Identity(stage, instance, name, platform);
    }

    /** A pass that needs a reason is a failure that was expected, whatever its standing. */
    public Result result() {
      return switch (status) {
        case SKIPPED -> Result.SKIPPED;
        case FLAKY -> standing == Standing.FIXED ? Result.FIXED : Result.FLAKY;
        case PASSED ->
            switch (standing) {
              case FIXED -> Result.FIXED;
              case XFAIL -> Result.XFAIL;
              case KNOWN -> Result.PASSED;
              case PLAIN -> reason.isEmpty() ? Result.PASSED : Result.XFAIL;
            };
        case FAILED, CRASHED, TIMED_OUT -> standing == Standing.KNOWN ? Result.KNOWN : Result.NEW;
      };
    }

    /** The word in the matrix, in capitals if it fails the run. */
    public String word() {
      return switch (result()) {
        case PASSED -> "ok";
        case NEW -> Text.word(status).toUpperCase(Locale.ROOT);
        case FIXED -> "FIXED";
        case SKIPPED, FLAKY, XFAIL, KNOWN -> Text.word(result());
      };
    }

    public TestRow on(String column) {
      return new TestRow(
          stage, instance, name, column, status, ms, reused, reason, output, diff, standing, rerun);
    }

    public TestRow withTexts(String newOutput, String newRerun) {
      return new TestRow(
          stage, instance, name, platform, status, ms, reused, reason, newOutput, diff, standing,
          newRerun);
    }
  }

  /** What makes a test on a platform the same one in another report. */
  public record Identity(String stage, String instance, String name, String platform) {}

  /** A {@link Historian.Move}, with what the historians said of it. */
  public record Moved(String path, String from, String to, List<Historian.Account> accounts) {
    /** Such as {@code subreps/Docs 1a2b3c4d5e..6f7a8b9c0d}. */
    public String range() {
      return path + " " + Text.commit(from) + ".." + Text.commit(to);
    }
  }
}
