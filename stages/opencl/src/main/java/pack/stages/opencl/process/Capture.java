package pack.stages.opencl.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The files that take a process's two streams. They may be one file.
 *
 * @param megabytes how much it may print before it is stopped
 */
public record Capture(Path out, Path err, int megabytes) {
  private static final int USUAL = 32;

  public static Capture apart(Path folder) {
    return new Capture(folder.resolve("stdout"), folder.resolve("stderr"), USUAL);
  }

  /** Keeps the order in which the two streams were written. */
  public static Capture merged(Path folder) {
    Path both = folder.resolve("output");
    return new Capture(both, both, USUAL);
  }

  /** For a program that prints a list of tests. */
  public static Capture ofList(Path folder) {
    Capture apart = apart(folder);
    return new Capture(apart.out, apart.err, Limits.MEGABYTES);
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
