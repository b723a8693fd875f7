package pack.app.report.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** logs/LastPack.timed.log: every line with the time since the start, as it happens. */
public final class TimedLog implements Closeable {
  private final Path file;
  private final Writer out;
  private final long start = System.nanoTime();
  private @Nullable IOException trouble;

  public TimedLog(Path file) throws IOException {
    this.file = file;
    out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8));
    add("Started at " + Instant.ofEpochSecond(System.currentTimeMillis() / 1000));
  }

  /** Adds a line. A failure to write is kept for {@link #close}, so that no task is blamed. */
  synchronized void add(String text) {
    long ms = (System.nanoTime() - start) / 1_000_000;
    String seconds = Long.toString(ms / 1000);
    String fraction = Long.toString(1000 + ms % 1000).substring(1);
    try {
      out.write(
          " ".repeat(Math.max(0, 5 - seconds.length()))
              + seconds
              + "."
              + fraction
              + " "
              + text
              + "\n");
    } catch (IOException e) {
      trouble = e;
    }
  }

  synchronized void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      trouble = e;
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try {
      out.close();
    } catch (IOException e) {
      trouble = e;
    }
    if (trouble != null) {
      throw new IOException(file + ": " + trouble.getMessage(), trouble);
    }
  }
}
