package pack.api;

/**
 * The result of one test on one platform. Build one with {@link #of}: it may gain components.
 *
 * @param platform a column of the matrix
 * @param reason one line on why it did not simply pass, or empty
 * @param output what the test printed, cut to a size fit for a report, or empty
 * @param diff expected against actual output as a unified diff, or empty
 * @param rerun a command line that runs just this test on this platform, or empty
 */
public record TestResult(
    String name,
    String platform,
    Status status,
    long ms,
    String reason,
    String output,
    String diff,
    Standing standing,
    String rerun) {

  public TestResult(
      String name,
      String platform,
      Status status,
      long ms,
      String reason,
      String output,
      String diff) {
    this(name, platform, status, ms, reason, output, diff, Standing.PLAIN, "");
  }

  public static TestResult of(String name, String platform, Status status) {
    return new TestResult(name, platform, status, 0, "", "", "");
  }

  public TestResult withStatus(Status status) {
    return new TestResult(name, platform, status, ms, reason, output, diff, standing, rerun);
  }

  public TestResult withMs(long ms) {
    return new TestResult(name, platform, status, ms, reason, output, diff, standing, rerun);
  }

  public TestResult withReason(String reason) {
    return new TestResult(name, platform, status, ms, reason, output, diff, standing, rerun);
  }

  public TestResult withOutput(String output) {
    return new TestResult(name, platform, status, ms, reason, output, diff, standing, rerun);
  }

  public TestResult withDiff(String diff) {
    return new TestResult(name, platform, status, ms, reason, output, diff, standing, rerun);
  }

  public TestResult withStanding(Standing standing) {
    return new TestResult(name, platform, status, ms, reason, output, diff, standing, rerun);
  }

  public TestResult withRerun(String rerun) {
    return new TestResult(name, platform, status, ms, reason, output, diff, standing, rerun);
  }

  /** How the status compares with what the project has said to expect. */
  public enum Standing {
    /** Nothing was said, so a failure is new. */
    PLAIN,
    /** It failed as a list of known failures or flakes says, which does not fail the run. */
    KNOWN,
    /** It is listed as a failure, and passed. */
    FIXED,
    /** It failed as its own {@code xfail} says. */
    XFAIL
  }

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
