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
  private final Queue<PipeTap> idle = new ConcurrentLinkedQueue<>();
  private final AtomicInteger made = new AtomicInteger();

  /** Where the reports of one process go. */
  public interface Tap extends Closeable {
    /** Leaves them on standard error, whatever the user's own environment says. */
    Tap NONE = new Tap() {};

    default Command attach(Command command) {
      return command.withoutEnv(Set.of(VARIABLE));
    }

    /** Puts them among the process's own output, each where it was made. */
    default Capture among(Capture capture) {
      return capture;
    }

    /** What has come since the last call. Oclgrind waits while the pipe is full. */
    default String drain() throws IOException {
      return "";
    }

    @Override
    default void close() {}
  }

  private final class PipeTap implements Tap {
    private final Capture.Pipe pipe;

    /** Opened for writing too, so that opening does not wait and the pipe never ends. */
    PipeTap(Path path) throws IOException {
      var in = new FileInputStream(new RandomAccessFile(path.toFile(), "rw").getFD());
      pipe = new Capture.Pipe(path, in);
    }

    @Override
    public Command attach(Command command) {
      return command.withEnv(Map.of(VARIABLE, pipe.path().toString()));
    }

    @Override
    public Capture among(Capture capture) {
      return capture.through(pipe);
    }

    @Override
    public String drain() throws IOException {
      return new String(pipe.drain(), UTF_8);
    }

    @Override
    public void close() {
      idle.add(this);
    }
  }

  public OclgrindLog(Path folder) {
    this.folder = folder;
  }

  static Optional<String> firstReport(String printed) {
    Matcher report = REPORT.matcher(printed);
    return report.find() ? Optional.of(report.group(1)) : Optional.empty();
  }

  Tap tap(Processes processes) throws IOException, InterruptedException {
    PipeTap pipe = idle.poll();
    if (pipe != null) {
      var _ = pipe.drain();
      return pipe;
    }
    Path path = Files.createDirectories(folder).resolve("pipe" + made.incrementAndGet());
    Files.deleteIfExists(path);
    try {
      // The mkfifo of Git for Windows succeeds, and makes only a shortcut of another name.
      Command make = Command.of(List.of("mkfifo", path.toString()), folder);
      return processes.run(make).succeeded() && Files.exists(path) ? new PipeTap(path) : Tap.NONE;
    } catch (PackException _) {
      // This system has no named pipes.
      return Tap.NONE;
    }
  }

  @Override
  public void close() throws IOException {
    for (PipeTap tap = idle.poll(); tap != null; tap = idle.poll()) {
      tap.pipe.in().close();
      Files.deleteIfExists(tap.pipe.path());
    }
  }
}
