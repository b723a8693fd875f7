package pack.stages.opencl.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pack.api.Command;
import pack.api.Outcome;
import pack.api.TestResult;
import pack.api.Work;
import pack.stages.opencl.child.JunitHost;
import pack.stages.opencl.child.Wire;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Jvm;
import pack.stages.opencl.process.Launcher;
import pack.stages.opencl.suite.JunitBuild;
import pack.stages.opencl.suite.JunitBuild.Method;

/**
 * Runs JUnit tests in one column: in one JVM, and in a fresh one after each crash or timeout.
 *
 * @param expectations by the name of a test
 */
public record JunitRun(
    Column column,
    Conditions conditions,
    JunitBuild build,
    Function<String, Expectation> expectations) {
  /** For the JVM and JUnit to start, which is no test's time. */
  private static final Duration START = Duration.ofMinutes(2);

  public Outcome run(List<Method> methods, Work work) throws IOException, InterruptedException {
    var found = new LinkedHashMap<Method, Map<String, TestResult>>();
    var results = new Results(column, work.log());
    var runnable = new ArrayList<Method>();
    for (Method method : methods) {
      var own = new LinkedHashMap<String, TestResult>();
      found.put(method, own);
      column
          .excuse(expectations.apply(method.name()))
          .map(excuse -> Verdict.skipped(excuse).of(method.name(), column, 0))
          .ifPresentOrElse(result -> own.put(result.name(), result), () -> runnable.add(method));
    }
    for (int i = 1; i <= conditions.repeat(); i++) {
      Path scratch = Files.createDirectory(work.scratch().resolve(Integer.toString(i)));
      for (Ledger.Entry entry : once(runnable, scratch, work)) {
        TestResult result =
            entry
                .verdict()
                .against(expectations.apply(entry.name()), column)
                .in("repeat", i, conditions.repeat())
                .of(entry.name(), column, entry.ms());
        // An assumption is mostly about the driver, and here no driver is on record.
        if (result.status() == TestResult.Status.SKIPPED && column.seat().isEmpty()) {
          results.doNotReuse();
        }
        requireNonNull(found.get(entry.method()))
            .merge(entry.name(), result, (old, now) -> old.status().isFailure() ? old : now);
      }
    }
    found.values().forEach(own -> own.values().forEach(results::add));
    return results.outcome();
  }

  private Collection<Ledger.Entry> once(List<Method> methods, Path scratch, Work work)
      throws IOException, InterruptedException {
    var ledger = new Ledger(methods, column);
    Path wanted = work.scratch().resolve("methods");
    Path done = work.scratch().resolve("done");
    Path output = work.scratch().resolve("output");
    var main = List.of(JunitHost.NAME, "run", wanted.toString(), done.toString());
    Path root = conditions.folders().root();
    Command java =
        Jvm.command(conditions.javaOptions(), build.classpath(), main, root, work.scratch());
    Command command = column.prepare(java.withEnv(conditions.env()), scratch);
    while (!ledger.remaining().isEmpty()) {
      Files.write(wanted, ledger.remaining().stream().map(Method::id).toList());
      Files.write(done, ledger.done());
      var pace = new Pace(output, methods);
      Ended ended =
          conditions.launcher().run(command, output, output, START, pace, work.processes());
      ledger.read(Jvm.traced(ended, work.scratch()));
    }
    return ledger.entries();
  }

  /** Restarts the clock whenever a test or a class starts or ends. */
  private final class Pace implements Launcher.Progress {
    private final Path output;
    private final List<Method> methods;
    private long read;

    Pace(Path output, List<Method> methods) {
      this.output = output;
      this.methods = methods;
    }

    @Override
    public Optional<Duration> renewed() throws IOException {
      String fresh;
      try (InputStream in = Files.newInputStream(output)) {
        in.skipNBytes(read);
        // One character for each byte, so that lengths are offsets. Messages are ASCII.
        fresh = new String(in.readAllBytes(), ISO_8859_1);
      }
      Wire.Transcript transcript = Wire.read(fresh);
      read +=
          fresh.length()
              - transcript.rest().length()
              + Math.max(0, transcript.rest().lastIndexOf('\n'));
      if (transcript.messages().isEmpty()) {
        return Optional.empty();
      }
      Wire.Message last = transcript.messages().getLast();
      return methods.stream()
          .filter(method -> last.kind().equals("started") && last.field(0).startsWith(method.id()))
          .findFirst()
          .flatMap(method -> expectations.apply(method.name()).timeout())
          .or(() -> Optional.of(conditions.timeout()));
    }
  }
}
