package pack.stages.opencl.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Command;
import pack.api.PackException;
import pack.api.Processes;
import pack.stages.opencl.process.Capture;

/**
 * Collects Oclgrind's reports through named pipes, since a harness such as pytest swallows standard
 * error. A plain file would not do: Oclgrind empties it whenever a context is made. The pipes are
 * used again, as making one costs a process.
 */
public final class OclgrindLog implements Closeable {
  static final int MOST_KEPT = 1 << 20;

  private static final String VARIABLE = "OCLGRIND_LOG";

  /** The first line of what Oclgrind prints about a kernel, which does not stop the process. */
  private static final Pattern REPORT =
      Pattern.compile("(?m)^(\\S.*(?=\n\tKernel: )|OCLGRIND FATAL ERROR.*)");

  private final Path folder;
  private final Queue<Capture.Pipe> idle = new ConcurrentLinkedQueue<>();
  private final AtomicInteger made = new AtomicInteger();

  /** Where the reports of one process go. */
  public final class Tap implements Closeable {
    /** Without one they stay on standard error, whatever the user's own environment says. */
    private final Optional<Capture.Pipe> pipe;

    private Tap(Optional<Capture.Pipe> pipe) {
      this.pipe = pipe;
    }

    public Command attach(Command command) {
      return pipe.isEmpty()
          ? command.withoutEnv(Set.of(VARIABLE))
          : command.withEnv(Map.of(VARIABLE, pipe.get().path().toString()));
    }

    /** Puts them among the process's own output, each where it was made. */
    Capture among(Capture capture) {
      return pipe.map(capture::through).orElse(capture);
    }

    /** What has come since the last call. Oclgrind waits while the pipe is full. */
    public String drain() throws IOException {
      return pipe.isEmpty() ? "" : new String(pipe.get().drain(), UTF_8);
    }

    @Override
    public void close() {
      pipe.ifPresent(idle::add);
    }
  }

  public OclgrindLog(Path folder) {
    this.folder = folder;
  }

  static Optional<String> firstReport(String printed) {
    Matcher report = REPORT.matcher(printed);
    return report.find() ? Optional.of(report.group(1)) : Optional.empty();
  }

  /** {@code piped} is false for a process whose reports cannot be had, or that makes none. */
  Tap tap(boolean piped, Processes processes) throws IOException, InterruptedException {
    return new Tap(piped ? pipe(processes) : Optional.empty());
  }

  private Optional<Capture.Pipe> pipe(Processes processes)
      throws IOException, InterruptedException {
    Capture.Pipe pipe = idle.poll();
    if (pipe != null) {
      var _ = pipe.drain();
      return Optional.of(pipe);
    }
    Path path = Files.createDirectories(folder).resolve("pipe" + made.incrementAndGet());
    Files.deleteIfExists(path);
    try {
      // The mkfifo of Git for Windows succeeds, and makes only a shortcut of another name.
      Command make = Command.of(List.of("mkfifo", path.toString()), folder);
      if (!processes.run(make).succeeded() || !Files.exists(path)) {
        return Optional.empty();
      }
    } catch (PackException _) {
      // This system has no named pipes.
      return Optional.empty();
    }
    // Opened for writing too, so that opening does not wait and the pipe never ends.
    var in = new FileInputStream(new RandomAccessFile(path.toFile(), "rw").getFD());
    return Optional.of(new Capture.Pipe(path, in));
  }

  @Override
  public void close() throws IOException {
    for (Capture.Pipe pipe = idle.poll(); pipe != null; pipe = idle.poll()) {
      pipe.in().close();
      Files.deleteIfExists(pipe.path());
    }
  }
}
