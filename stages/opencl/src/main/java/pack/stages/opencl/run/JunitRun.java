package pack.stages.opencl.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pack.api.Command;
import pack.api.Input;
import pack.api.Task;
import pack.api.Work;
import pack.stages.opencl.child.JunitHost;
import pack.stages.opencl.child.Wire;
import pack.stages.opencl.process.Capture;
import pack.stages.opencl.process.Launcher;
import pack.stages.opencl.process.Tail;
import pack.stages.opencl.suite.JunitBuild;
import pack.stages.opencl.suite.JunitBuild.Method;

/** Runs JUnit tests in one JVM, and in a fresh one after each crash or timeout. */
public record JunitRun(Conditions conditions, JunitBuild build, List<Method> all)
    implements Harness {
  /** For the JVM and JUnit to start, which is no test's time. */
  private static final Duration START = Duration.ofMinutes(2);

  @Override
  public List<Row> run(List<String> tests, Work work) throws IOException, InterruptedException {
    List<Method> methods = methods(tests);
    var ledger = new Ledger(methods, conditions.column());
    Path wanted = work.scratch().resolve("methods");
    Path done = work.scratch().resolve("done");
    Command command = host(List.of("run", wanted.toString(), done.toString()), work);
    while (!ledger.remaining().isEmpty()) {
      Files.write(wanted, ledger.remaining().stream().map(Method::id).toList());
      Files.write(done, ledger.done());
      var pace = new Pace(Capture.merged(work.scratch()).out(), methods);
      ledger.read(conditions.runMarked(command, START, pace, work));
    }
    return List.copyOf(ledger.rows());
  }

  private List<Method> methods(List<String> tests) {
    Set<String> names = Set.copyOf(tests);
    return all.stream().filter(method -> names.contains(method.name())).toList();
  }

  private Command host(List<String> arguments, Work work) throws IOException {
    Command java =
        conditions.java(
            build.classpath(), List.of(JunitHost.NAME), conditions.folders().root(), work);
    return conditions.prepare(java.withArguments(arguments), work);
  }

  @Override
  public List<Command> commands(List<String> tests, Work work) throws IOException {
    List<String> ids = methods(tests).stream().map(Method::id).toList();
    return List.of(host(List.of("show"), work).withArguments(ids));
  }

  @Override
  public void declare(List<String> tests, Task.Builder task) {
    conditions.declareJava(task, conditions.folders().root());
    task.reads(Input.of(build.built()))
        .reads(Input.of(conditions.folders().home().resolve("libexec")))
        .dependsOn(
            "expectation", () -> conditions.key(conditions.terms().expectations().entries()));
  }

  /** Restarts the clock whenever a test or a class starts or ends. */
  private final class Pace implements Launcher.Progress {
    private final Tail tail;
    private final List<Method> methods;

    Pace(Path output, List<Method> methods) {
      tail = new Tail(output);
      this.methods = methods;
    }

    @Override
    public Optional<Duration> renewed() throws IOException {
      // A message begins with a line break, which the last call may have taken.
      List<Wire.Message> messages = Wire.read("\n" + tail.lines()).messages();
      if (messages.isEmpty()) {
        return Optional.empty();
      }
      Wire.Message last = messages.getLast();
      return methods.stream()
          .filter(method -> last.kind().equals("started") && last.field(0).startsWith(method.id()))
          .findFirst()
          .map(method -> conditions.timeout(method.name()))
          .or(() -> Optional.of(conditions.terms().timeout()));
    }
  }
}
