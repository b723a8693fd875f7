package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.zip.CRC32;
import pack.app.disk.FileTrees;

/**
 * A file that only grows: a header, then entries, each with its length and checksum. A kill can cut
 * off only the last entry. It uses streams, since an interrupt would close a channel.
 */
public final class Journal implements Closeable {
  private static final byte[] HEADER = "pack state 4\n".getBytes(UTF_8);
  private static final int FRAME = 2 * Integer.BYTES;
  private static final int BUFFER = 1 << 16;

  /** How much of a journal could be read. */
  enum Health {
    WHOLE,
    ABSENT,
    CUT_SHORT,
    DAMAGED
  }

  private final OutputStream out;
  private final CRC32 crc = new CRC32();
  private final ByteBuffer frame = ByteBuffer.allocate(FRAME);

  private Journal(Path file) throws IOException {
    out = new BufferedOutputStream(new FileOutputStream(file.toFile(), true), BUFFER);
  }

  /**
   * A journal as it was read. It makes no object for an entry, since there may be a million.
   *
   * @param starts where the first {@code count} entries begin; none in a damaged one
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Content(Health health, byte[] bytes, int[] starts, int count) {
    private static Content none(Health health) {
      return new Content(health, new byte[0], new int[0], 0);
    }

    ByteBuffer entry(int start) {
      return ByteBuffer.wrap(bytes).slice(start, Bytes.number(bytes, start - FRAME));
    }
  }

  static Content read(Path file) {
    if (!Files.exists(file)) {
      return Content.none(Health.ABSENT);
    }
    try (var in = new RandomAccessFile(file.toFile(), "r")) {
      byte[] bytes = new byte[Math.toIntExact(in.length())];
      // The JDK copies each read through a buffer of its size.
      for (int at = 0; at < bytes.length; at += BUFFER) {
        in.readFully(bytes, at, Math.min(BUFFER, bytes.length - at));
      }
      return split(bytes);
    } catch (IOException | ArithmeticException _) {
      return Content.none(Health.DAMAGED);
    }
  }

  private static Content split(byte[] bytes) {
    int at = HEADER.length;
    if (!Arrays.equals(bytes, 0, Math.min(at, bytes.length), HEADER, 0, at)) {
      return Content.none(Health.DAMAGED);
    }
    var crc = new CRC32();
    int[] starts = new int[64];
    int count = 0;
    while (bytes.length - at >= FRAME) {
      int length = Bytes.number(bytes, at);
      if (length > bytes.length - at - FRAME) {
        break;
      }
      if (length <= 0
          || Bytes.number(bytes, at + Integer.BYTES) != checksum(crc, bytes, at + FRAME, length)) {
        return Content.none(Health.DAMAGED);
      }
      starts = count < starts.length ? starts : Arrays.copyOf(starts, 4 * count);
      starts[count++] = at + FRAME;
      at += FRAME + length;
    }
    return new Content(at < bytes.length ? Health.CUT_SHORT : Health.WHOLE, bytes, starts, count);
  }

  /** The entries of a file that {@link #rewrite} wrote; none if it is missing or damaged. */
  public static List<ByteBuffer> whole(Path file) {
    var entries = new ArrayList<ByteBuffer>();
    Content content = read(file);
    for (int i = 0; content.health == Health.WHOLE && i < content.count; i++) {
      entries.add(content.entry(content.starts[i]));
    }
    return entries;
  }

  static Journal extend(Path file) throws IOException {
    return new Journal(file);
  }

  /** Replaces the file, in one step, by one with just these entries. */
  public static void rewrite(Path file, Collection<ByteBuffer> entries) throws IOException {
    Path fresh = FileTrees.aside(file);
    FileTrees.delete(fresh);
    try (var journal = new Journal(fresh)) {
      journal.out.write(HEADER);
      for (ByteBuffer entry : entries) {
        journal.add(entry);
      }
    }
    FileTrees.replace(fresh, file);
  }

  synchronized void add(ByteBuffer entry) throws IOException {
    int length = entry.limit();
    int checksum = checksum(crc, entry.array(), entry.arrayOffset(), length);
    out.write(frame.putInt(0, length).putInt(Integer.BYTES, checksum).array());
    out.write(entry.array(), entry.arrayOffset(), length);
  }

  synchronized void flush() throws IOException {
    out.flush();
  }

  @Override
  public synchronized void close() throws IOException {
    out.close();
  }

  private static int checksum(CRC32 crc, byte[] bytes, int start, int length) {
    crc.reset();
    crc.update(bytes, start, length);
    return (int) crc.getValue();
  }
}
