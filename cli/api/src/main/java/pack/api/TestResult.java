package pack.api;

/**
 * The result of one test on one platform.
 *
 * @param platform a column of the matrix
 * @param reason one line on why it did not simply pass, or empty
 * @param output what the test printed, cut to a size fit for a report, or empty
 * @param diff expected against actual output as a unified diff, or empty
 */
public record TestResult(
    String name,
    String platform,
    Status status,
    long ms,
    String reason,
    String output,
    String diff) {
  /** How a test ended. */
  public enum Status {
    PASSED,
    FAILED,
    CRASHED,
    TIMED_OUT,
    SKIPPED,
    /** Passed on a retry. The runner sets this too, for a stage's {@code retries}. */
    FLAKY;

    public boolean isFailure() {
      return this == FAILED || this == CRASHED || this == TIMED_OUT;
    }
  }
}
