package pack.stages.opencl.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import pack.api.Command;
import pack.api.Exit;
import pack.api.PackException;
import pack.api.Processes;

/**
 * Runs commands, here or behind a prefix such as {@code srun -p gpu}. Time in a launcher's queue
 * does not count towards a deadline.
 */
public record Launcher(List<String> prefix) {
  /** Runs commands on this machine. */
  public static final Launcher NONE = new Launcher(List.of());

  private static final String STARTED = "pack: started\n";
  private static final Duration TICK = Duration.ofMillis(50);

  /** While output flows through a pipe, which holds little. */
  private static final Duration BUSY_TICK = Duration.ofMillis(2);

  /** Tells a deadline of a process's progress. */
  @FunctionalInterface
  public interface Progress {
    /** The time that it has from now on, if it has got further since the last call. */
    Optional<Duration> renewed() throws IOException;
  }

  public boolean isHere() {
    return prefix.isEmpty();
  }

  /** Runs a command, and keeps its two streams in {@code folder}. */
  public Ended run(Command command, Duration timeout, Path folder, Processes processes)
      throws IOException, InterruptedException {
    return run(command, Capture.apart(folder), timeout, Optional::empty, processes);
  }

  /** Runs a command. If its streams are merged, all that it printed is {@link Ended#stdout}. */
  public Ended run(
      Command command, Capture capture, Duration timeout, Progress progress, Processes processes)
      throws IOException, InterruptedException {
    boolean merged = capture.isMerged();
    String announce = (merged ? "exec 2>&1; " : "") + "echo " + STARTED.strip() + " >&2; ";
    Processes.Child child;
    try {
      child = processes.start(capture.attach(wrap(command, announce)));
    } catch (PackException e) {
      return Ended.unstarted(new Exit.Code(127), "", "", String.valueOf(e.getMessage()));
    }
    Exit exit;
    try (child) {
      exit = await(child, capture, timeout, progress);
    }
    var _ = capture.collect();
    String stdout = capture.read(capture.out());
    String stderr = merged ? "" : capture.read(capture.err());
    String trouble =
        capture.overflows() ? "printed more than the limit of " + capture.megabytes() + " MB" : "";
    if (isHere()) {
      return new Ended(exit, stdout, stderr, trouble, true, false);
    }
    String marked = merged ? stdout : stderr;
    if (!marked.contains(STARTED)) {
      String said = marked.isBlank() ? "" : ": " + marked.strip().lines().findFirst().orElse("");
      trouble = "the launcher " + exit.describe() + " before it started the command" + said;
      return Ended.unstarted(exit, stdout, stderr, trouble);
    }
    return new Ended(
        exit, merged ? own(stdout) : stdout, merged ? "" : own(stderr), trouble, true, true);
  }

  private Exit await(Processes.Child child, Capture capture, Duration first, Progress progress)
      throws IOException, InterruptedException {
    boolean queued = !isHere();
    Duration allowed = first;
    long since = child.nanoTime();
    Duration tick = TICK;
    while (true) {
      Optional<Exit> exit = child.await(allowed.compareTo(tick) < 0 ? allowed : tick);
      if (exit.isPresent()) {
        return exit.get();
      }
      tick = capture.collect() ? BUSY_TICK : TICK;
      Optional<Duration> renewed = queued ? Optional.of(allowed) : progress.renewed();
      queued = queued && !capture.read(capture.err()).contains(STARTED);
      if (renewed.isPresent()) {
        allowed = renewed.get();
        since = child.nanoTime();
      }
      if (child.nanoTime() - since >= allowed.toNanos() || capture.overflows()) {
        return new Exit.TimedOut(allowed);
      }
    }
  }

  /** The command behind the prefix, for a caller that starts it by itself. */
  public Command wrap(Command command) {
    return wrap(command, "");
  }

  /** The environment and the folder go in the arguments: they are not for the launcher itself. */
  private Command wrap(Command command, String prologue) {
    if (isHere()) {
      return command;
    }
    var argv = new ArrayList<>(prefix);
    argv.add("env");
    new TreeSet<>(command.unset()).forEach(name -> argv.addAll(List.of("-u", name)));
    command.env().forEach((name, value) -> argv.add(name + "=" + value));
    argv.addAll(
        Command.shell(prologue + "cd \"$1\" && shift && exec \"$@\"", command.dir())
            .withArguments(List.of(command.dir().toString()))
            .withArguments(command.argv())
            .argv());
    return Command.of(argv, command.dir());
  }

  /** A stream less the launcher's own lines, such as {@code srun: error: task 0: Exited}. */
  private String own(String stream) {
    String name = Pattern.quote(new File(prefix.getFirst()).getName());
    return stream
        .substring(stream.indexOf(STARTED) + STARTED.length())
        .replaceAll("(?m)^" + name + ": .*\n", "");
  }
}
