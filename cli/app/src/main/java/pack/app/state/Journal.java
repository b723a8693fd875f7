package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import pack.app.disk.FileTrees;

/**
 * A file that only grows: a header, then entries, each with its length and checksum. A kill can cut
 * off only the last entry. It uses streams, since an interrupt would close a channel.
 */
public final class Journal implements Closeable {
  private static final byte[] HEADER = "pack state 3\n".getBytes(UTF_8);
  private static final int FRAME = 2 * Integer.BYTES;

  /** How much of a journal could be read. */
  enum Health {
    WHOLE,
    ABSENT,
    CUT_SHORT,
    DAMAGED
  }

  private final OutputStream out;

  private Journal(Path file) throws IOException {
    out = new BufferedOutputStream(new FileOutputStream(file.toFile(), true), 1 << 16);
  }

  static Health read(Path file, Consumer<ByteBuffer> entries) {
    if (!Files.exists(file)) {
      return Health.ABSENT;
    }
    ByteBuffer all;
    try (var in = new FileInputStream(file.toFile())) {
      if (!Arrays.equals(in.readNBytes(HEADER.length), HEADER)) {
        return Health.DAMAGED;
      }
      all = ByteBuffer.wrap(in.readAllBytes());
    } catch (IOException _) {
      return Health.DAMAGED;
    }
    while (all.remaining() >= FRAME) {
      int length = all.getInt();
      int checksum = all.getInt();
      if (length > all.remaining()) {
        return Health.CUT_SHORT;
      }
      if (length <= 0 || checksum != checksum(all.array(), all.position(), length)) {
        return Health.DAMAGED;
      }
      entries.accept(all.slice(all.position(), length));
      all.position(all.position() + length);
    }
    return all.hasRemaining() ? Health.CUT_SHORT : Health.WHOLE;
  }

  /** The entries of a file that {@link #rewrite} wrote; none if it is missing or damaged. */
  public static List<ByteBuffer> whole(Path file) {
    var entries = new ArrayList<ByteBuffer>();
    return read(file, entries::add) == Health.WHOLE ? entries : List.of();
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
    int checksum = checksum(entry.array(), entry.arrayOffset(), length);
    out.write(ByteBuffer.allocate(FRAME).putInt(length).putInt(checksum).array());
    out.write(entry.array(), entry.arrayOffset(), length);
  }

  synchronized void flush() throws IOException {
    out.flush();
  }

  @Override
  public synchronized void close() throws IOException {
    out.close();
  }

  private static int checksum(byte[] bytes, int start, int length) {
    var crc = new CRC32();
    crc.update(bytes, start, length);
    return (int) crc.getValue();
  }
}
