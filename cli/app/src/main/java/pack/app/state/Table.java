package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A map that is kept in a {@link Journal}. An entry is its key, then whether it has a value, and
 * the value. Those that were read stay bytes, since a run with little to do asks for few of them.
 */
final class Table implements Closeable {
  private final Path file;
  private final Journal.Content read;

  /** A hash table of where the last entry for each key begins. An empty slot holds 0. */
  private final int[] slots;

  private final Map<String, ByteBuffer> added = new ConcurrentHashMap<>();
  private int keys;
  private @Nullable Journal journal;

  /** Reads the file. Writes nothing until {@link #open}. */
  Table(Path file) {
    this.file = file;
    read = Journal.read(file);
    slots = new int[4 * Integer.highestOneBit(read.count() + 1)];
    byte[] bytes = read.bytes();
    for (int i = 0; i < read.count(); i++) {
      int start = read.starts()[i];
      int slot = slot(bytes, start + Integer.BYTES, Bytes.number(bytes, start));
      keys += slots[slot] == 0 ? 1 : 0;
      slots[slot] = start;
    }
  }

  /** The slot that has this key, or the empty one where it belongs. */
  private int slot(byte[] key, int from, int length) {
    int hash = 0;
    for (int i = from; i < from + length; i++) {
      hash = (hash + key[i]) * 0x9e3779b1;
    }
    int slot = (hash ^ hash >>> 15) & (slots.length - 1);
    while (slots[slot] != 0 && !hasKey(slots[slot], key, from, length)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean hasKey(int start, byte[] key, int from, int length) {
    byte[] bytes = read.bytes();
    int own = start + Integer.BYTES;
    return Bytes.number(bytes, start) == length
        && Arrays.equals(bytes, own, own + length, key, from, from + length);
  }

  boolean wasDamaged() {
    return read.health() == Journal.Health.DAMAGED;
  }

  /** The fields of a key's value, or null if it has none. */
  Bytes.@Nullable Reader get(String key) {
    ByteBuffer entry = added.get(key);
    Bytes.Reader in;
    if (entry == null) {
      byte[] bytes = key.getBytes(UTF_8);
      int start = slots[slot(bytes, 0, bytes.length)];
      if (start == 0) {
        return null;
      }
      in = new Bytes.Reader(read.bytes(), start);
    } else {
      in = new Bytes.Reader(entry);
    }
    in.skip(in.number());
    return in.small() == 1 ? in : null;
  }

  /** The keys that have a value. */
  List<String> keys() {
    var all = new ArrayList<String>();
    for (int i = 0; i < read.count(); i++) {
      int start = read.starts()[i];
      var in = new Bytes.Reader(read.bytes(), start);
      String key = in.text();
      if (in.small() == 1 && !added.containsKey(key) && isLast(start)) {
        all.add(key);
      }
    }
    for (String key : added.keySet()) {
      if (get(key) != null) {
        all.add(key);
      }
    }
    return all;
  }

  private boolean isLast(int start) {
    byte[] bytes = read.bytes();
    return slots[slot(bytes, start + Integer.BYTES, Bytes.number(bytes, start))] == start;
  }

  /** Starts writing. If most of the file is outdated, only the wanted keys stay in it. */
  void open(Predicate<String> wanted) throws IOException {
    if (read.health() != Journal.Health.WHOLE || read.count() > 1000 + 2 * keys) {
      var live = new ArrayList<ByteBuffer>();
      for (String key : keys()) {
        byte[] bytes = key.getBytes(UTF_8);
        if (wanted.test(key)) {
          ByteBuffer newer = added.get(key);
          live.add(newer != null ? newer : read.entry(slots[slot(bytes, 0, bytes.length)]));
        } else {
          remove(key);
        }
      }
      Journal.rewrite(file, live);
    }
    journal = Journal.extend(file);
  }

  boolean isOpen() {
    return journal != null;
  }

  /** Begins an entry, to which the caller adds the value before it calls {@link #put}. */
  static Bytes.Writer entry(String key) {
    return new Bytes.Writer().text(key).small(1);
  }

  /** Unless the table is open, this lasts only as long as the table. */
  void put(String key, Bytes.Writer entry) throws IOException {
    ByteBuffer bytes = entry.done();
    added.put(key, bytes);
    if (journal != null) {
      journal.add(bytes);
    }
  }

  void remove(String key) throws IOException {
    if (get(key) != null) {
      put(key, new Bytes.Writer().text(key).small(0));
    }
  }

  /** Writes out what has been put, so that it outlives a kill. */
  void flush() throws IOException {
    if (journal != null) {
      journal.flush();
    }
  }

  @Override
  public void close() throws IOException {
    if (journal != null) {
      journal.close();
    }
  }
}
