package pack.stages.opencl.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import pack.api.Exit;
import pack.api.TestResult;
import pack.api.TestResult.Status;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.format.Reported;
import pack.stages.opencl.process.Ended;

/** How a test ended. The first four parts are those of a {@link TestResult}. */
public record Verdict(Status status, String reason, String output, String diff, Basis basis) {
  private static final int MOST_IF_FAILED = 32_000;
  private static final int MOST_IF_PASSED = 2_000;
  private static final int LONGEST_REASON = 300;

  /** What a verdict rests on. */
  public enum Basis {
    /** The test ran. */
    RUN,
    /** It failed as its {@code xfail} says. */
    XFAIL,
    /** A setting or a list kept it from running. */
    RULE,
    /** Its fixture failed. */
    FIXTURE,
    /** It could not start, which is a fault of the set-up that no list or {@code xfail} covers. */
    NO_START,
    /** The run had had enough failures. */
    CUT
  }

  Verdict(Status status, String reason, String output, String diff) {
    this(status, reason, output, diff, Basis.RUN);
  }

  static Verdict passed(String output) {
    return new Verdict(Status.PASSED, "", output, "");
  }

  static Verdict failed(String reason, String output) {
    return new Verdict(Status.FAILED, reason, output, "");
  }

  static Verdict skipped(String reason) {
    return new Verdict(Status.SKIPPED, reason, "", "");
  }

  static Verdict unstarted(String reason) {
    return failed(reason, "").on(Basis.NO_START);
  }

  static Verdict of(Reported test) {
    if (test.status() == Status.SKIPPED && test.reason().equals(Reported.DISABLED)) {
      return skipped(test.reason()).on(Basis.RULE);
    }
    String plain = test.status() == Status.SKIPPED ? "it skipped itself" : "it reports a failure";
    String reason = test.reason().isBlank() ? plain : test.reason();
    return new Verdict(
        test.status(), test.status() == Status.PASSED ? "" : reason, test.output(), "");
  }

  /** The verdict on a process that ended when it should not have. */
  static Verdict died(Ended ended, String output) {
    boolean troubled = !ended.trouble().isEmpty();
    Status status =
        troubled
            ? Status.FAILED
            : ended.exit() instanceof Exit.TimedOut ? Status.TIMED_OUT : Status.CRASHED;
    return new Verdict(
        status, ended.describe(), output, "", ended.started() ? Basis.RUN : Basis.NO_START);
  }

  /** The verdict on a process whose exit code or results are wrong, or that died. */
  static Verdict faulted(Ended ended, String reason, String output) {
    // Shells and the dynamic loader end like this if they cannot run a program.
    boolean absent = ended.code().filter(code -> code == 126 || code == 127).isPresent();
    return ended.code().isEmpty()
        ? died(ended, output)
        : failed(reason, output).on(absent ? Basis.NO_START : Basis.RUN);
  }

  Verdict on(Basis other) {
    return new Verdict(status, reason, output, diff, other);
  }

  Verdict because(String other) {
    return new Verdict(status, other, output, diff, basis);
  }

  /** Fails a test of which Oclgrind complained, however it ended by itself. */
  Verdict heeding(Column column, String printed) {
    return status.isFailure() || !column.isOclgrind()
        ? this
        : OclgrindLog.firstReport(printed)
            .map(report -> failed("Oclgrind reports: " + report, printed))
            .orElse(this);
  }

  /** Turns an expected failure into a pass, and a pass that was expected to fail into a failure. */
  Verdict against(Expectation expectation, Column column) {
    Optional<String> why = column.reasonIn(expectation.xfail());
    if (why.isEmpty() || status == Status.SKIPPED || basis != Basis.RUN) {
      return this;
    }
    return status.isFailure()
        ? new Verdict(Status.PASSED, "expected failure: " + why.get(), output, diff, Basis.XFAIL)
        : failed("passed, but is expected to fail: " + why.get(), output);
  }

  /** This failure, once the test has passed on another try. */
  Verdict flaky() {
    return new Verdict(Status.FLAKY, "passed on a retry, after: " + reason, output, diff);
  }

  /** Says which of several runs or repeats a failure came in. */
  Verdict in(String what, int number, int count) {
    return count == 1 || !status.isFailure()
        ? this
        : because(what + " " + number + " of " + count + ": " + reason);
  }

  TestResult result(String name, Column column) {
    String line = reason.isEmpty() ? "" : reason.strip().lines().findFirst().orElse("");
    return TestResult.of(name, column.name(), status)
        .withReason(
            line.length() > LONGEST_REASON ? line.substring(0, LONGEST_REASON) + "..." : line)
        .withOutput(clip(output, status == Status.PASSED ? MOST_IF_PASSED : MOST_IF_FAILED))
        .withDiff(clip(diff, MOST_IF_FAILED));
  }

  /** Keeps the start and the end of a long text. */
  static String clip(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    String kept =
        text.substring(0, most / 2)
            + "\n[... "
            + (text.length() - most)
            + " characters left out ...]\n"
            + text.substring(text.length() - most / 2);
    // A cut may have halved a surrogate pair, which no file could then hold.
    return new String(kept.getBytes(UTF_8), UTF_8);
  }
}
