package pack.app.report.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pack.app.report.data.Text;

/** logs/LastPack.timed.log: every line with the time since the start, as it happens. */
public final class TimedLog implements Closeable {
  private final Path file;
  private final Writer out;
  private final UnaryOperator<String> censor;
  private final long start = System.nanoTime();
  private @Nullable IOException trouble;
  private boolean blamed;

  /** {@code censor} takes the command line's secrets out of a line. */
  public TimedLog(Path file, String started, UnaryOperator<String> censor) throws IOException {
    this.censor = censor;
    this.file = file;
    out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8));
    add("Started at " + started);
  }

  /** Adds a line. A failure to write is kept for {@link #check}, so that no task is blamed. */
  synchronized void add(String text) {
    String seconds = Text.seconds((System.nanoTime() - start) / 1_000_000);
    try {
      out.append(" ".repeat(Math.max(0, 9 - seconds.length())))
          .append(seconds)
          .append(' ')
          .append(censor.apply(text))
          .append('\n');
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

  /** Fails if any line so far could not be written. */
  public synchronized void check() throws IOException {
    flush();
    if (trouble != null) {
      blamed = true;
      throw new IOException(file + ": " + trouble.getMessage(), trouble);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try {
      out.close();
    } catch (IOException e) {
      if (!blamed) {
        throw new IOException(file + ": " + e.getMessage(), e);
      }
    }
  }
}
