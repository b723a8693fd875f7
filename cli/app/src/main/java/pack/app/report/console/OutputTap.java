package pack.app.report.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a child prints into log lines. Past a limit it logs only the end, and sends the bytes
 * to a file, so that neither the heap nor the logs grow with a task's output.
 */
public final class OutputTap extends OutputStream {
  private static final int MOST_LINES = 20_000;
  private static final int MOST_BYTES = 2 << 20;
  private static final int LONGEST_LINE = 64 << 10;
  private static final int TAIL_BYTES = 32 << 10;
  private static final int TAIL_LINES = 200;
  private static final long MOST_KEPT = 256L << 20;

  private final TaskLog log;
  private final Path root;
  private final Supplier<String> overflow;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private boolean afterReturn;
  private int lines;
  private int logged;
  private long passedOver;
  private byte[] tail = new byte[0];
  private @Nullable OutputStream kept;
  private boolean keptAll = true;

  /** {@code overflow} gives the path, below {@code root}, of the file for what is not logged. */
  public OutputTap(TaskLog log, Path root, Supplier<String> overflow) {
    this.log = log;
    this.root = root;
    this.overflow = overflow;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) {
    int at = start;
    for (; at < start + length && lines < MOST_LINES && logged < MOST_BYTES; at++) {
      take(bytes[at]);
    }
    if (at < start + length) {
      passOver(Arrays.copyOfRange(bytes, at, start + length));
    }
  }

  private void take(byte b) {
    boolean startsCharacter = (b & 0xC0) != 0x80;
    if (b == '\r' || (b == '\n' && !afterReturn)) {
      endLine();
    } else if (b != '\n') {
      if (line.size() >= LONGEST_LINE + (startsCharacter ? 0 : 3)) {
        endLine();
      }
      line.write(b);
    }
    afterReturn = b == '\r';
  }

  private void endLine() {
    log.output(line.toString(UTF_8));
    lines++;
    logged += line.size();
    line.reset();
  }

  private void passOver(byte[] bytes) {
    if (line.size() > 0) {
      byte[] begun = line.toByteArray();
      line.reset();
      passOver(begun);
    }
    try {
      if (passedOver == 0) {
        Path file = root.resolve(overflow.get());
        Files.createDirectories(requireNonNull(file.getParent()));
        kept = new FileOutputStream(file.toFile());
      }
      keptAll &= passedOver + bytes.length <= MOST_KEPT;
      if (kept != null && keptAll) {
        kept.write(bytes);
      }
    } catch (IOException _) {
      keptAll = false;
    }
    passedOver += bytes.length;
    int fresh = Math.min(bytes.length, TAIL_BYTES);
    int old = Math.min(tail.length, TAIL_BYTES - fresh);
    byte[] joined = Arrays.copyOfRange(tail, tail.length - old, tail.length + fresh);
    System.arraycopy(bytes, bytes.length - fresh, joined, old, fresh);
    tail = joined;
  }

  @Override
  public void close() throws IOException {
    if (line.size() > 0) {
      endLine();
    }
    if (kept != null) {
      kept.close();
    }
    if (passedOver > 0) {
      log.note(
          "%d more bytes of output%s are in %s; they end:"
              .formatted(
                  passedOver, keptAll ? "" : ", as far as they could be kept,", overflow.get()));
      List<String> last = new String(tail, UTF_8).lines().toList();
      last.subList(Math.max(0, last.size() - TAIL_LINES), last.size()).forEach(log::output);
    }
  }
}
