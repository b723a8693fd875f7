package pack.stages.opencl.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pack.api.PackException;

/** How large a suite, its results and a list of tests may be. */
public final class Limits {
  static final int MEGABYTES = 256;
  private static final int TESTS = 1_000_000;

  private Limits() {}

  /** Refuses a file by its size, before anything reads it. */
  public static void checkSize(Path file, String shown) throws IOException {
    if (Files.size(file) > MEGABYTES << 20) {
      throw new PackException(shown + " is larger than the limit of " + MEGABYTES + " MB");
    }
  }

  /** Call this as tests are read, so that a suite that is too large is never read whole. */
  public static void checkCount(int tests) {
    if (tests > TESTS) {
      throw new PackException("the suite has more tests than the limit of 1,000,000");
    }
  }
}
