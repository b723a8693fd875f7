package pack.stages.opencl.run;

import java.util.ArrayList;
import java.util.List;
import pack.api.Log;
import pack.api.Outcome;
import pack.api.TestResult;
import pack.api.TestResult.Standing;
import pack.api.TestResult.Status;

/** The results of one task, logged as they are added. */
final class Results {
  private static final int MOST_LOGGED = 6_000;

  private final Column column;
  private final Log log;
  private final List<TestResult> results = new ArrayList<>();
  private final List<TestResult> failing = new ArrayList<>();
  private boolean reusable = true;

  Results(Column column, Log log) {
    this.column = column;
    this.log = log;
  }

  /**
   * Adds a result.
   *
   * @param fails whether it fails the task
   * @param settled whether a later run may reuse it
   */
  void add(TestResult result, boolean fails, boolean settled) {
    results.add(result);
    reusable &= settled;
    if (fails) {
      failing.add(result);
    }
    String line = "Executing \"" + result.name() + "\"" + column.qualifier() + ": " + said(result);
    String evidence = result.diff().isEmpty() ? result.output() : result.diff();
    // One call, so that the lines of tests that end together do not mix on the console.
    log.line(
        fails && result.status() != Status.PASSED && !evidence.isBlank()
            ? line + "\n" + Verdict.clip(evidence, MOST_LOGGED).indent(4).stripTrailing()
            : line);
  }

  private static String said(TestResult result) {
    String reason = result.reason();
    if (result.standing() == Standing.KNOWN) {
      return "Known failure: " + reason;
    }
    if (result.standing() == Standing.FIXED) {
      return "FIXED: " + reason;
    }
    return switch (result.status()) {
      case PASSED -> reason.isEmpty() ? "OK" : "OK, " + reason;
      case FLAKY -> "FLAKY: " + reason;
      case SKIPPED -> "Skipped: " + reason;
      case FAILED -> "FAILED: " + reason;
      case CRASHED -> "CRASHED: " + reason;
      case TIMED_OUT -> "TIMED OUT: " + reason.replace("timed out after", "stopped after");
    };
  }

  Outcome outcome() {
    if (failing.isEmpty()) {
      Outcome success = Outcome.success().withTests(results);
      return reusable ? success : success.notReusable();
    }
    String which =
        failing.size() == 1 ? "\"" + failing.getFirst().name() + "\"" : failing.size() + " tests";
    String what =
        failing.stream().allMatch(test -> test.status().isFailure())
            ? " did not pass"
            : " did not end as the known failures say";
    String where = column.seat().isEmpty() ? "" : " on \"" + column.name() + "\"";
    return Outcome.failure(which + what + where).withTests(results);
  }
}
