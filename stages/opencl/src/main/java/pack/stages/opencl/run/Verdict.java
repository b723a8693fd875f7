package pack.stages.opencl.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Exit;
import pack.api.TestResult;
import pack.api.TestResult.Status;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.process.Ended;

/** How a test ended. The parts are those of a {@link TestResult}. */
record Verdict(Status status, String reason, String output, String diff) {
  private static final int MOST_IF_FAILED = 32_000;
  private static final int MOST_IF_PASSED = 2_000;
  private static final int LONGEST_REASON = 300;

  /** The first line of what Oclgrind prints about a kernel, which does not stop the process. */
  private static final Pattern OCLGRIND_REPORT =
      Pattern.compile("(?m)^(\\S.*(?=\n\tKernel: )|OCLGRIND FATAL ERROR.*)");

  static Verdict passed(String output) {
    return new Verdict(Status.PASSED, "", output, "");
  }

  static Verdict failed(String reason, String output) {
    return new Verdict(Status.FAILED, reason, output, "");
  }

  static Verdict skipped(String reason) {
    return new Verdict(Status.SKIPPED, reason, "", "");
  }

  /** The verdict on a process that ended when it should not have. */
  static Verdict died(Ended ended, String output) {
    boolean troubled = !ended.trouble().isEmpty();
    Status status =
        troubled
            ? Status.FAILED
            : ended.exit() instanceof Exit.TimedOut ? Status.TIMED_OUT : Status.CRASHED;
    return new Verdict(status, ended.describe(), output, "");
  }

  /** Fails a test of which Oclgrind complained, however it ended by itself. */
  Verdict heeding(Column column, String printed) {
    if (status.isFailure() || column.seat().filter(at -> at.platform().isOclgrind()).isEmpty()) {
      return this;
    }
    Matcher report = OCLGRIND_REPORT.matcher(printed);
    return report.find() ? failed("Oclgrind reports: " + report.group(1), output) : this;
  }

  /** Turns an expected failure into a pass, and a pass that was expected to fail into a failure. */
  Verdict against(Expectation expectation, Column column) {
    Optional<String> why = column.reasonIn(expectation.xfail());
    if (why.isEmpty() || status == Status.SKIPPED) {
      return this;
    }
    return status.isFailure()
        ? new Verdict(Status.PASSED, "expected failure: " + why.get(), output, diff)
        : failed("passed, but is expected to fail: " + why.get(), output);
  }

  /** Says which of several runs or repeats a failure came in. */
  Verdict in(String what, int number, int count) {
    return count == 1 || !status.isFailure()
        ? this
        : new Verdict(status, what + " " + number + " of " + count + ": " + reason, output, diff);
  }

  TestResult of(String name, Column column, long ms) {
    String line = reason.strip().lines().findFirst().orElse("");
    return new TestResult(
        name,
        column.name(),
        status,
        ms,
        line.length() > LONGEST_REASON ? line.substring(0, LONGEST_REASON) + "..." : line,
        clip(output, status.isFailure() ? MOST_IF_FAILED : MOST_IF_PASSED),
        clip(diff, MOST_IF_FAILED));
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
