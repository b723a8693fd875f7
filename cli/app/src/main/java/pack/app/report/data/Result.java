package pack.app.report.data;

/** What a test's status means for the run, given what the project expects. */
public enum Result {
  PASSED,
  /** It failed, and no list says so. */
  NEW,
  SKIPPED,
  FLAKY,
  XFAIL,
  KNOWN,
  /** It passed, but is listed as a failure. */
  FIXED;

  /** Whether somebody should look at it. */
  public boolean isNews() {
    return this == NEW || this == FIXED || this == FLAKY;
  }
}
