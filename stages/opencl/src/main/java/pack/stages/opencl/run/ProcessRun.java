package pack.stages.opencl.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import pack.api.Command;
import pack.api.PackException;
import pack.api.Task;
import pack.api.Work;
import pack.stages.opencl.ctest.Criteria;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.ExpectationFile.Printed;
import pack.stages.opencl.suite.Mentions;
import pack.stages.opencl.suite.ProgramBuild;
import pack.stages.opencl.suite.Standalone;

/**
 * Runs programs, commands and the tests of a suite's list, each in a process of its own.
 *
 * @param named gives a test by its name
 * @param updates present if output is to be recorded instead of compared
 */
public record ProcessRun(
    Conditions conditions, Function<String, Standalone> named, Optional<Updates> updates)
    implements Harness {
  @Override
  public List<Row> run(List<String> tests, Work work) throws IOException, InterruptedException {
    var rows = new ArrayList<Row>();
    for (String name : tests) {
      long start = System.nanoTime();
      Standalone test = named.apply(name);
      Optional<Verdict> compiled = compilation(test);
      Verdict verdict =
          compiled.isPresent() ? compiled.get() : runs(test).judge(command(test, work), work);
      rows.add(new Row(name, verdict, Row.since(start)));
    }
    return rows;
  }

  /** The verdict on a program that is not to run, or cannot. */
  private static Optional<Verdict> compilation(Standalone test) throws IOException {
    if (!(test.subject() instanceof Standalone.Program program)) {
      return Optional.empty();
    }
    Path errors = program.built().resolve(ProgramBuild.ERRORS);
    Optional<String> expected = test.expectation().compileError();
    if (Files.exists(errors) || expected.isPresent()) {
      String said = Files.exists(errors) ? Files.readString(errors) : "";
      return Optional.of(Judge.compilation(said, expected).on(Verdict.Basis.NO_START));
    }
    return Files.size(program.built().resolve(ProgramBuild.MAIN)) == 0
        ? Optional.of(Verdict.unstarted("has no main method"))
        : Optional.empty();
  }

  private Runs runs(Standalone test) {
    boolean fails = conditions.column().reasonIn(test.expectation().xfail()).isPresent();
    Optional<Consumer<List<Printed>>> recorder =
        updates
            .filter(_ -> !fails)
            .flatMap(all -> test.file().map(file -> runs -> all.offer(file, runs)));
    return new Runs(conditions, test.expectation(), Criteria.USUAL, recorder);
  }

  private Command command(Standalone test, Work work) throws IOException {
    return switch (test.subject()) {
      case Standalone.Program program -> {
        var classpath = new ArrayList<>(List.of(program.built()));
        classpath.addAll(conditions.terms().libraries());
        String main = Files.readString(program.built().resolve(ProgramBuild.MAIN));
        yield conditions.java(classpath, List.of(main), folderOf(program), work);
      }
      case Standalone.Executable(Command own) -> own;
    };
  }

  private static Path folderOf(Standalone.Program program) {
    return requireNonNull(program.source().getParent());
  }

  @Override
  public List<Command> commands(List<String> tests, Work work) throws IOException {
    Standalone test = named.apply(tests.getFirst());
    Optional<Verdict> compiled = compilation(test);
    if (compiled.isPresent()) {
      throw new PackException(
          ("\"" + test.name() + "\" is not a program that runs.\n" + compiled.get().output())
              .strip());
    }
    return runs(test).commands(command(test, work), work);
  }

  @Override
  public Expectation expectation(String name) {
    return named.apply(name).expectation();
  }

  @Override
  public boolean skipsByDriver() {
    return false;
  }

  @Override
  public void declare(List<String> names, Task.Builder task) {
    List<Standalone> tests = names.stream().map(named).toList();
    Standalone first = tests.getFirst();
    if (first.subject() instanceof Standalone.Program program) {
      conditions.declareJava(task.reads(first.inputs()), folderOf(program));
      first
          .expectation()
          .runs()
          .forEach(run -> task.reads(Mentions.among(run.args(), folderOf(program))));
      task.dependsOn("program", () -> conditions.key(program));
    } else {
      var commands = new ArrayList<Command>();
      for (Standalone test : tests) {
        Command own = ((Standalone.Executable) test.subject()).command();
        test.expectation().allRuns().forEach(run -> commands.add(own.withArguments(run.args())));
      }
      conditions.declare(task, commands, first.inputs());
    }
    if (updates.isPresent() && first.file().isPresent()) {
      task.alwaysRuns("--update-expected was given");
    }
    task.dependsOn(
        "expectation", () -> conditions.key(tests.stream().map(Standalone::expectation).toList()));
  }
}
