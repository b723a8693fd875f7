package pack.stages.opencl.run;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import pack.api.Exit;
import pack.api.TestResult.Status;
import pack.stages.opencl.expect.Difference;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.Wildcards;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.suite.Criteria;

/** Holds one run of a process against what was expected of it. */
final class Judge {
  private Judge() {}

  /** Judges all but the expected streams. */
  static Verdict ending(Ended ended, Expectation.Run run, Criteria criteria) {
    String output = ended.output();
    int wanted = run.exit().orElse(0);
    if (!ended.trouble().isEmpty()
        || !(ended.exit() instanceof Exit.Code(int code))
        || (code != wanted && ended.signal().isPresent())) {
      return Verdict.died(ended, output);
    }
    if ((code != wanted && code == criteria.skipCode())
        || found(criteria.skip(), output).isPresent()) {
      return Verdict.skipped(
          output.isBlank() ? ended.describe() : output.strip().lines().toList().getLast());
    }
    Optional<String> fault =
        found(criteria.fail(), output).map(pattern -> "its output matches " + pattern);
    if (fault.isEmpty() && criteria.pass().isEmpty() && code != wanted) {
      fault = Optional.of(ended.describe() + (wanted == 0 ? "" : ", not " + wanted));
    }
    if (fault.isEmpty() && !criteria.pass().isEmpty() && found(criteria.pass(), output).isEmpty()) {
      fault = Optional.of("its output matches none of " + criteria.pass());
    }
    return fault.isPresent() == criteria.inverted()
        ? Verdict.passed(output)
        : Verdict.failed(fault.orElse("succeeded, but has WILL_FAIL"), output);
  }

  /** Judges the expected streams of a run that ended as it should. */
  static Verdict streams(Ended ended, Expectation.Run run) {
    String out = diff("stdout", run.stdout(), ended.stdout());
    String err = diff("stderr", run.stderr(), ended.stderr());
    if (out.isEmpty() && err.isEmpty()) {
      return Verdict.passed(ended.output());
    }
    String which = err.isEmpty() ? "stdout" : out.isEmpty() ? "stderr" : "stdout and stderr";
    return new Verdict(Status.FAILED, "unexpected " + which, ended.output(), out + err);
  }

  /** Judges a program by what the compiler said of it, which is empty if it compiled. */
  static Verdict compilation(String errors, Optional<String> expected) {
    if (expected.isEmpty()) {
      return Verdict.failed("does not compile: " + errors, errors);
    }
    if (errors.isEmpty()) {
      return Verdict.failed("compiles, but is expected not to", "");
    }
    String diff = diff("compile error", expected.map(text -> "*" + text.strip() + "*"), errors);
    return diff.isEmpty()
        ? Verdict.passed(errors)
        : new Verdict(Status.FAILED, "unexpected compile error", errors, diff);
  }

  private static String diff(String stream, Optional<String> pattern, String text) {
    return pattern.isEmpty() || Wildcards.matches(pattern.get(), text)
        ? ""
        : new Difference(pattern.get(), text).unified(stream);
  }

  private static Optional<Pattern> found(List<Pattern> patterns, String output) {
    for (Pattern pattern : patterns) {
      if (pattern.matcher(output).find()) {
        return Optional.of(pattern);
      }
    }
    return Optional.empty();
  }
}
