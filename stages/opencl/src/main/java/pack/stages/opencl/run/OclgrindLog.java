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
  private final Queue<Pipe> idle = new ConcurrentLinkedQueue<>();
  private final AtomicInteger made = new AtomicInteger();

  /** Where the reports of one process go. */
  public interface Tap extends Closeable {
    /** Leaves them on standard error, whatever the user's own environment says. */
    Tap NONE = new Tap() {};

    default Command attach(Command command) {
      return command.withoutEnv(Set.of(VARIABLE));
    }

    /** What has come since the last call. Oclgrind waits while the pipe is full. */
    default String drain() throws IOException {
      return "";
    }

    @Override
    default void close() {}
  }

  private final class Pipe implements Tap {
    private final Path path;
    private final FileInputStream in;

    /** Opened for writing too, so that opening does not wait and the pipe never ends. */
    Pipe(Path path) throws IOException {
      this.path = path;
      in = new FileInputStream(new RandomAccessFile(path.toFile(), "rw").getFD());
    }

    @Override
    public Command attach(Command command) {
      return command.withEnv(Map.of(VARIABLE, path.toString()));
    }

    @Override
    public String drain() throws IOException {
      byte[] bytes = new byte[in.available()];
      return new String(bytes, 0, in.read(bytes), UTF_8);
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
    Pipe pipe = idle.poll();
    if (pipe != null) {
      var _ = pipe.drain();
      return pipe;
    }
    Path path = Files.createDirectories(folder).resolve("pipe" + made.incrementAndGet());
    Files.deleteIfExists(path);
    try {
      Command make = Command.of(List.of("mkfifo", path.toString()), folder);
      return processes.run(make).succeeded() ? new Pipe(path) : Tap.NONE;
    } catch (PackException _) {
      // This system has no named pipes.
      return Tap.NONE;
    }
  }

  @Override
  public void close() throws IOException {
    for (Pipe pipe = idle.poll(); pipe != null; pipe = idle.poll()) {
      pipe.in.close();
      Files.deleteIfExists(pipe.path);
    }
  }
}
