package pack.app.run;

import pack.api.Outcome;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Report;
import pack.app.state.Lines;

/**
 * How a job ended. In a dry run, {@code RAN} means that it would.
 *
 * @param why why it ran or was blocked
 * @param restored whether the cache stood in for it
 */
public record Verdict(
    Report.Status status, String why, Outcome outcome, Lines lines, boolean restored)
    implements Workers.Next {
  Verdict(Report.Status status, String why, Outcome outcome, Lines lines) {
    this(status, why, outcome, lines, false);
  }

  Verdict fromCache() {
    return new Verdict(status, why, outcome, lines, true);
  }

  static Verdict blocked(String why) {
    return new Verdict(Report.Status.BLOCKED, why, Outcome.success(), Lines.NONE);
  }

  static Verdict wouldRun(String why) {
    return new Verdict(Report.Status.RAN, why, Outcome.success(), Lines.NONE);
  }

  /** Logs the problem, and fails with all that is in the log. */
  static Verdict failed(String why, String problem, TaskLog log) {
    log.fail(problem);
    return new Verdict(
        Report.Status.FAILED, why, Outcome.failure(problem), new Lines.Inline(log.text()));
  }

  public boolean succeeded() {
    return status == Report.Status.RAN || status == Report.Status.UP_TO_DATE;
  }
}
