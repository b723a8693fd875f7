package pack.stages.opencl.run;

import java.util.List;
import java.util.Optional;
import pack.api.Exit;
import pack.api.TestResult.Status;
import pack.stages.opencl.ctest.CmakeRegex;
import pack.stages.opencl.ctest.Criteria;
import pack.stages.opencl.expect.Difference;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.Wildcards;
import pack.stages.opencl.process.Ended;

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
    Optional<String> excuse =
        criteria.skip().stream().flatMap(one -> one.find(output).stream()).findFirst();
    if (excuse.isPresent() || (code == criteria.skipCode() && code != run.exit().orElse(-1))) {
      String said = excuse.orElse(output).strip();
      return Verdict.skipped(
          said.isEmpty() ? ended.describe() : said.substring(said.lastIndexOf('\n') + 1));
    }
    Optional<String> fault =
        found(criteria.fail(), output).map(pattern -> "its output matches " + pattern);
    if (fault.isEmpty() && criteria.pass().isEmpty() && code != wanted) {
      fault = Optional.of(ended.describe() + (wanted == 0 ? "" : ", not " + wanted));
    }
    if (fault.isEmpty() && !criteria.pass().isEmpty() && found(criteria.pass(), output).isEmpty()) {
      fault = Optional.of("its output matches none of " + criteria.pass());
    }
    if (fault.isPresent() == criteria.inverted()) {
      return Verdict.passed(output);
    }
    String reason = fault.orElse("succeeded, but has WILL_FAIL");
    return code == wanted ? Verdict.failed(reason, output) : Verdict.faulted(ended, reason, output);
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

  private static Optional<CmakeRegex> found(List<CmakeRegex> patterns, String output) {
    return patterns.stream().filter(pattern -> pattern.find(output).isPresent()).findFirst();
  }
}
