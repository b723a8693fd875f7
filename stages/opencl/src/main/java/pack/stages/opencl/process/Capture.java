package pack.stages.opencl.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import pack.api.Command;

/**
 * The files that take a process's two streams. They may be one file.
 *
 * @param megabytes how much it may print before it is stopped
 * @param inlet if present, both streams go into it, and from there into {@code out}
 */
public record Capture(Path out, Path err, int megabytes, Optional<Pipe> inlet) {
  private static final int USUAL = 32;

  /** A named pipe, which keeps the order of all that is written to it, by whoever opens it. */
  public record Pipe(Path path, FileInputStream in) {
    /** What has come since the last call. A writer waits while the pipe is full. */
    public byte[] drain() throws IOException {
      byte[] bytes = new byte[in.available()];
      return Arrays.copyOf(bytes, in.read(bytes));
    }
  }

  public static Capture apart(Path folder) {
    return new Capture(folder.resolve("stdout"), folder.resolve("stderr"), USUAL, Optional.empty());
  }

  /** Keeps the order in which the two streams were written. */
  public static Capture merged(Path folder) {
    Path both = folder.resolve("output");
    return new Capture(both, both, USUAL, Optional.empty());
  }

  /** For a program that prints a list of tests. */
  public static Capture ofList(Path folder) {
    Capture apart = apart(folder);
    return new Capture(apart.out, apart.err, Limits.MEGABYTES, Optional.empty());
  }

  /** Merges the streams with whatever else is written to a pipe. */
  public Capture through(Pipe pipe) {
    return new Capture(out, out, megabytes, Optional.of(pipe));
  }

  Command attach(Command command) throws IOException {
    if (inlet.isEmpty()) {
      return command.writingTo(out, err);
    }
    Files.write(out, new byte[0]);
    return command.writingTo(inlet.get().path, inlet.get().path);
  }

  /** Brings the files up to date, and says whether that added anything. */
  boolean collect() throws IOException {
    byte[] fresh = inlet.isPresent() ? inlet.get().drain() : new byte[0];
    if (fresh.length > 0) {
      Files.write(out, fresh, StandardOpenOption.APPEND);
    }
    return fresh.length > 0;
  }

  boolean isMerged() {
    return out.equals(err);
  }

  boolean overflows() {
    return out.toFile().length() + (isMerged() ? 0 : err.toFile().length()) > megabytes << 20;
  }

  /** One of the files, or just its start if it is past the limit. */
  String read(Path file) throws IOException {
    long size = file.toFile().length();
    if (size == 0) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(size > megabytes << 20 ? USUAL << 20 : (int) size), UTF_8);
    }
  }
}
