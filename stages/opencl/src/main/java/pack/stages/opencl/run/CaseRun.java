package pack.stages.opencl.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.api.Command;
import pack.api.Outcome;
import pack.api.TestResult.Status;
import pack.api.Work;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.ExpectationFile.Printed;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Jvm;
import pack.stages.opencl.suite.Case;
import pack.stages.opencl.suite.ProgramBuild;

/**
 * Runs programs and commands in one column.
 *
 * @param updates present if output is to be recorded instead of compared
 */
public record CaseRun(Column column, Conditions conditions, Optional<Updates> updates) {
  /** Runs the tests one after another. */
  public Outcome run(List<Case> tests, Work work) throws IOException, InterruptedException {
    var results = new Results(column, work.log());
    for (int i = 0; i < tests.size(); i++) {
      Case test = tests.get(i);
      long start = System.nanoTime();
      Optional<String> excuse =
          test.criteria().disabled() ? Optional.of("disabled") : column.excuse(test.expectation());
      Verdict verdict = excuse.isPresent() ? Verdict.skipped(excuse.get()) : judge(test, i, work);
      results.add(verdict.of(test.name(), column, (System.nanoTime() - start) / 1_000_000));
      if (excuse.isEmpty() && verdict.status() == Status.SKIPPED) {
        results.doNotReuse();
      }
    }
    return results.outcome();
  }

  private Verdict judge(Case test, int number, Work work) throws IOException, InterruptedException {
    if (test.subject() instanceof Case.Program program) {
      Path errors = program.built().resolve(ProgramBuild.ERRORS);
      Optional<String> expected = test.expectation().compileError();
      if (Files.exists(errors) || expected.isPresent()) {
        return Judge.compilation(Files.exists(errors) ? Files.readString(errors) : "", expected);
      }
      if (Files.size(program.built().resolve(ProgramBuild.MAIN)) == 0) {
        return Verdict.failed("has no main method", "");
      }
    }
    if (test.subject() instanceof Case.Executable(Command command, _) && command.argv().isEmpty()) {
      return Verdict.failed("CTest cannot find its executable. Build it first.", "");
    }
    Verdict verdict = Verdict.passed("");
    for (int i = 1; i <= conditions.repeat() && verdict.status() == Status.PASSED; i++) {
      Path scratch = Files.createDirectory(work.scratch().resolve(number + "-" + i));
      verdict =
          runs(test, scratch, work)
              .against(test.expectation(), column)
              .in("repeat", i, conditions.repeat());
    }
    return verdict;
  }

  private Verdict runs(Case test, Path scratch, Work work)
      throws IOException, InterruptedException {
    Expectation expectation = test.expectation();
    List<Expectation.Run> runs = expectation.allRuns();
    Duration timeout =
        expectation.timeout().orElse(test.criteria().timeout().orElse(conditions.timeout()));
    boolean recording =
        updates.isPresent()
            && test.file().isPresent()
            && column.reasonIn(expectation.xfail()).isEmpty();
    var printed = new ArrayList<Printed>();
    Verdict verdict = Verdict.passed("");
    for (Expectation.Run run : runs) {
      Command command = column.prepare(command(test, run.args(), work.scratch()), scratch);
      Ended ended = conditions.launcher().run(command, timeout, work.scratch(), work.processes());
      if (test.subject() instanceof Case.Program) {
        ended = Jvm.traced(ended, work.scratch());
      }
      printed.add(new Printed(ended.stdout(), ended.stderr()));
      verdict = Judge.ending(ended, run, test.criteria()).heeding(column, ended.output());
      if (verdict.status() == Status.PASSED && !recording) {
        verdict = Judge.streams(ended, run);
      }
      if (verdict.status() != Status.PASSED) {
        return verdict.in("run", printed.size(), runs.size());
      }
    }
    if (recording) {
      updates.orElseThrow().offer(test.file().orElseThrow(), printed);
    }
    return verdict;
  }

  private Command command(Case test, List<String> args, Path scratch) throws IOException {
    return switch (test.subject()) {
      case Case.Program program -> {
        var classpath = new ArrayList<>(List.of(program.built()));
        classpath.addAll(conditions.libraries());
        var main = new ArrayList<String>();
        main.add(Files.readString(program.built().resolve(ProgramBuild.MAIN)));
        main.addAll(args);
        Path dir = requireNonNull(program.source().getParent());
        yield Jvm.command(conditions.javaOptions(), classpath, main, dir, scratch)
            .withEnv(conditions.env());
      }
      case Case.Executable(Command own, _) ->
          own.withArguments(args).withEnv(conditions.env()).withEnv(own.env());
    };
  }
}
