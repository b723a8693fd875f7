package pack.stages.opencl.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import pack.api.Command;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Key;
import pack.api.Task;
import pack.api.Work;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.Expectations;
import pack.stages.opencl.process.Capture;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Jvm;
import pack.stages.opencl.process.Launcher;
import pack.stages.opencl.suite.Mentions;

/** All that the tests of one column have in common when they run. */
public record Conditions(Column column, Terms terms, OclgrindLog oclgrind, Folders folders) {
  private static final AtomicLong SCRATCHES = new AtomicLong();

  /**
   * What an instance's settings say of every run of a test.
   *
   * @param libraries the class path of programs and JUnit classes
   */
  public record Terms(
      Launcher launcher,
      Duration timeout,
      Map<String, String> env,
      List<String> javaOptions,
      List<Path> libraries,
      Expectations expectations) {}

  public Conditions withTimeout(Optional<Duration> own) {
    var changed =
        new Terms(
            terms.launcher,
            own.orElse(terms.timeout),
            terms.env,
            terms.javaOptions,
            terms.libraries,
            terms.expectations);
    return new Conditions(column, changed, oclgrind, folders);
  }

  public Conditions in(Column other) {
    return new Conditions(other, terms, oclgrind, folders);
  }

  /** What the stage's {@code expect} says of a test. */
  public Expectation expectation(String test) {
    return terms.expectations.of(test);
  }

  /** The time for one run of a test. */
  Duration timeout(String test) {
    return expectation(test).timeout().orElse(terms.timeout);
  }

  /** Adds the stage's variables, other than those that the command itself sets or unsets. */
  public Command withStageEnv(Command own) {
    var env = new LinkedHashMap<>(terms.env);
    env.keySet().removeAll(own.env().keySet());
    env.keySet().removeAll(own.unset());
    return own.withEnv(env);
  }

  /** Gives a command all of a test's environment, with a new scratch folder. */
  public Command prepare(Command own, Work work) throws IOException {
    Path scratch = work.scratch().resolve(Long.toString(SCRATCHES.incrementAndGet()));
    Command command =
        withStageEnv(own)
            .withEnv(Map.of("PACK_SCRATCH", Files.createDirectory(scratch).toString()));
    return column.confine(command);
  }

  /** Starts a main class, which the stage's variables may give another {@code LD_PRELOAD}. */
  Command java(List<Path> classpath, List<String> main, Path dir, Work work) throws IOException {
    return Jvm.command(terms.javaOptions, classpath, main, dir, work.scratch()).withEnv(terms.env);
  }

  /** Declares what the results of Java tests depend on, given the folder in which they start. */
  void declareJava(Task.Builder task, Path dir) {
    terms.libraries.forEach(jar -> task.reads(Input.of(jar)));
    task.reads(Mentions.among(terms.javaOptions, dir))
        .dependsOn("class path", () -> key(terms.libraries))
        .dependsOn("javaOptions", () -> key(terms.javaOptions));
  }

  /** Declares commands and the files that they read. With no inputs, nothing is reused. */
  void declare(Task.Builder task, List<Command> commands, List<Input> inputs) {
    if (inputs.isEmpty()) {
      task.alwaysRuns("it declares no inputs");
      return;
    }
    var read = new LinkedHashSet<>(inputs);
    commands.forEach(command -> read.addAll(Mentions.of(withStageEnv(command))));
    task.reads(read).dependsOn("command", () -> key(commands));
  }

  String key(Object value) {
    return Key.of(value, folders);
  }

  /** Somewhere for Oclgrind's reports to go that the test cannot redirect. */
  public OclgrindLog.Tap tap(Work work) throws IOException, InterruptedException {
    return oclgrind.tap(column.isOclgrind() && terms.launcher.isHere(), work.processes());
  }

  /** Runs a prepared command. Oclgrind's reports come at the end of {@link Ended#stderr}. */
  Ended run(Command command, Capture capture, Duration timeout, Launcher.Progress own, Work work)
      throws IOException, InterruptedException {
    try (OclgrindLog.Tap tap = tap(work)) {
      var reports = new StringBuilder();
      Launcher.Progress progress =
          () -> {
            String fresh = tap.drain();
            reports.append(reports.length() < OclgrindLog.MOST_KEPT ? fresh : "");
            return own.renewed();
          };
      Ended ended =
          terms.launcher.run(tap.attach(command), capture, timeout, progress, work.processes());
      return Jvm.traced(ended.adding(reports + tap.drain()), work.scratch());
    }
  }

  /** Runs one whose tests mark their starts, so that only its own output can place a report. */
  Ended runMarked(Command command, Duration timeout, Launcher.Progress progress, Work work)
      throws IOException, InterruptedException {
    try (OclgrindLog.Tap tap = tap(work)) {
      Capture capture = tap.among(Capture.merged(work.scratch()));
      Ended ended =
          terms.launcher.run(tap.attach(command), capture, timeout, progress, work.processes());
      return Jvm.traced(ended, work.scratch());
    }
  }
}
