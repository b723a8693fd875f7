package pack.stages.opencl.run;

import java.util.ArrayList;
import java.util.List;
import pack.api.Log;
import pack.api.Outcome;
import pack.api.TestResult;

/** The results of one task, logged as they are added. */
final class Results {
  private static final int MOST_LOGGED = 6_000;

  private final Column column;
  private final Log log;
  private final List<TestResult> results = new ArrayList<>();
  private boolean reusable = true;

  Results(Column column, Log log) {
    this.column = column;
    this.log = log;
  }

  void add(TestResult result) {
    results.add(result);
    String said =
        switch (result.status()) {
          case PASSED, FLAKY -> result.reason().isEmpty() ? "OK" : "OK, " + result.reason();
          case SKIPPED -> "Skipped: " + result.reason();
          case FAILED -> "FAILED: " + result.reason();
          case CRASHED -> "CRASHED: " + result.reason();
          case TIMED_OUT ->
              "TIMED OUT: " + result.reason().replace("timed out after", "stopped after");
        };
    String line = "Executing \"" + result.name() + "\"" + column.qualifier() + ": " + said;
    String evidence = result.diff().isEmpty() ? result.output() : result.diff();
    // One call, so that the lines of tests that end together do not mix on the console.
    log.line(
        result.status().isFailure() && !evidence.isBlank()
            ? line + "\n" + Verdict.clip(evidence, MOST_LOGGED).indent(4).stripTrailing()
            : line);
  }

  /** A test that skipped itself went by something that pack cannot see. */
  void doNotReuse() {
    reusable = false;
  }

  Outcome outcome() {
    List<TestResult> failed = results.stream().filter(test -> test.status().isFailure()).toList();
    if (failed.isEmpty()) {
      Outcome success = Outcome.success().withTests(results);
      return reusable ? success : success.notReusable();
    }
    String which =
        failed.size() == 1 ? "\"" + failed.getFirst().name() + "\"" : failed.size() + " tests";
    String where = column.seat().isEmpty() ? "" : " on \"" + column.name() + "\"";
    return Outcome.failure(which + " did not pass" + where).withTests(results);
  }
}
