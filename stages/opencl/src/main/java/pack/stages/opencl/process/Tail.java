package pack.stages.opencl.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Follows a file that a process is writing. */
public final class Tail {
  private static final int MOST_AT_ONCE = 40 << 20;

  private final Path file;
  private long read;

  public Tail(Path file) {
    this.file = file;
  }

  /** The lines that have been ended since the last call, with their line breaks. */
  public String lines() throws IOException {
    byte[] fresh = fresh();
    int end = fresh.length;
    while (end > 0 && fresh[end - 1] != '\n') {
      end--;
    }
    read += end;
    return new String(fresh, 0, end, UTF_8);
  }

  /** All that is left, once the process has ended. */
  public String rest() throws IOException {
    return new String(fresh(), UTF_8);
  }

  private byte[] fresh() throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.skip(read) < read ? new byte[0] : in.readNBytes(MOST_AT_ONCE);
    }
  }
}
