package pack.stages.opencl.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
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
  private static final String STARTED = "pack: started\n";
  private static final Duration TICK = Duration.ofMillis(50);
  private static final int MOST_BYTES = 32 << 20;

  /** Tells a deadline of a process's progress. */
  @FunctionalInterface
  public interface Progress {
    /** The time that it has from now on, if it has got further since the last call. */
    Optional<Duration> renewed() throws IOException;
  }

  /** Runs a command, and keeps its two streams in {@code folder}. */
  public Ended run(Command command, Duration timeout, Path folder, Processes processes)
      throws IOException, InterruptedException {
    Path out = folder.resolve("stdout");
    return run(command, out, folder.resolve("stderr"), timeout, Optional::empty, processes);
  }

  /** Runs a command. If the two files are one, all that it printed is {@link Ended#stdout}. */
  public Ended run(
      Command command, Path out, Path err, Duration timeout, Progress progress, Processes processes)
      throws IOException, InterruptedException {
    boolean merged = out.equals(err);
    Processes.Child child;
    try {
      child = processes.start(wrap(command, merged).writingTo(out, err));
    } catch (PackException e) {
      return new Ended(new Exit.Code(127), "", "", String.valueOf(e.getMessage()), false);
    }
    Exit exit;
    try (child) {
      exit = await(child, out, err, timeout, progress);
    }
    long outSize = out.toFile().length();
    long errSize = merged ? 0 : err.toFile().length();
    String stdout = outSize == 0 ? "" : read(out);
    String stderr = errSize == 0 ? "" : read(err);
    String trouble = outSize + errSize > MOST_BYTES ? "printed more than the limit of 32 MB" : "";
    if (prefix.isEmpty()) {
      return new Ended(exit, stdout, stderr, trouble, false);
    }
    String marked = merged ? stdout : stderr;
    if (!marked.contains(STARTED)) {
      String said = marked.isBlank() ? "" : ": " + marked.strip().lines().findFirst().orElse("");
      trouble = "the launcher " + exit.describe() + " before it started the command" + said;
      return new Ended(exit, stdout, stderr, trouble, false);
    }
    return new Ended(exit, merged ? own(stdout) : stdout, merged ? "" : own(stderr), trouble, true);
  }

  private Exit await(Processes.Child child, Path out, Path err, Duration first, Progress progress)
      throws IOException, InterruptedException {
    boolean queued = !prefix.isEmpty();
    Duration allowed = first;
    long since = System.nanoTime();
    while (true) {
      Optional<Exit> exit = child.await(allowed.compareTo(TICK) < 0 ? allowed : TICK);
      if (exit.isPresent()) {
        return exit.get();
      }
      Optional<Duration> renewed = queued ? Optional.of(allowed) : progress.renewed();
      queued = queued && !read(err).contains(STARTED);
      if (renewed.isPresent()) {
        allowed = renewed.get();
        since = System.nanoTime();
      }
      if (System.nanoTime() - since >= allowed.toNanos()
          || Math.max(out.toFile().length(), err.toFile().length()) > MOST_BYTES) {
        return new Exit.TimedOut(allowed);
      }
    }
  }

  /** The environment and the folder go in the arguments: they are not for the launcher itself. */
  private Command wrap(Command command, boolean merged) {
    if (prefix.isEmpty()) {
      return command;
    }
    var argv = new ArrayList<>(prefix);
    argv.add("env");
    new TreeSet<>(command.unset()).forEach(name -> argv.addAll(List.of("-u", name)));
    command.env().forEach((name, value) -> argv.add(name + "=" + value));
    String script = "echo " + STARTED.strip() + " >&2; cd \"$1\" && shift && exec \"$@\"";
    argv.addAll(
        Command.shell((merged ? "exec 2>&1; " : "") + script, command.dir())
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

  private static String read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(MOST_BYTES), UTF_8);
    }
  }
}
