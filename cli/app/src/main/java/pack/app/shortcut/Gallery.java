package pack.app.shortcut;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import pack.app.disk.Layout;
import pack.app.disk.Sightings;
import pack.app.disk.Sightings.Sighting;
import pack.app.host.Ahead;
import pack.app.host.Host;
import pack.app.host.Lookout;
import pack.app.host.Stat;

/** The sightings of earlier runs, by number. Each stands once, however many tasks have made it. */
final class Gallery implements Closeable {
  /** This many sightings are one piece of work for a thread. */
  private static final int PIECE = 256;

  /** For fewer, another thread only takes the processor from the JVM's compiler. */
  private static final int FEWEST_FOR_A_THREAD = 4096;

  private static final int MOST_THREADS = 4;

  /** A sighting is this many numbers: its key's end and hash, and the five of its status. */
  private static final int WIDTH = 6;

  /** The keys in UTF-8, each with a NUL after it. */
  private final byte[] keys;

  private final long[] rows;
  private final Lookout lookout;

  /** For each, one more than {@link pack.app.disk.Disk#changes} was when it last held. */
  private final int[] held;

  Gallery(Layout layout) {
    this(layout, ByteBuffer.allocate(Integer.BYTES));
  }

  /** Reads what {@link Next#done} gave. */
  Gallery(Layout layout, ByteBuffer entry) {
    held = new int[entry.getInt()];
    rows = new long[WIDTH * held.length];
    entry.asLongBuffer().get(rows);
    keys = new byte[entry.remaining() - Long.BYTES * rows.length];
    entry.get(entry.limit() - keys.length, keys);
    lookout = held.length == 0 ? (_, _) -> null : Host.current().lookout(layout.root(), keys);
  }

  int size() {
    return held.length;
  }

  private int start(int number) {
    return number == 0 ? 0 : (int) rows[WIDTH * number - WIDTH] + 1;
  }

  private Stat stat(int number) {
    int at = WIDTH * number;
    return new Stat((int) rows[at + 1], rows[at + 2], rows[at + 3], rows[at + 4], rows[at + 5], 0);
  }

  String key(int number) {
    return new String(keys, start(number), (int) rows[WIDTH * number] - start(number), UTF_8);
  }

  /** Whether one still holds. It is looked at once between two changes of the disk. */
  boolean holds(int number, int changes) {
    if (held[number] > changes) {
      return true;
    }
    try {
      int start = start(number);
      if (!Sightings.holds(stat(number), lookout.at(start, (int) rows[WIDTH * number] - start))) {
        return false;
      }
    } catch (IOException _) {
      return false;
    }
    held[number] = changes + 1;
    return true;
  }

  @Override
  public void close() {
    lookout.close();
  }

  /** Whether all of these hold, before the run has changed anything. Stops at one that does not. */
  boolean allHold(BitSet numbers) throws InterruptedException {
    var next = new AtomicInteger();
    Supplier<Boolean> look =
        () -> {
          for (int from = next.getAndAdd(PIECE); from < size(); from = next.getAndAdd(PIECE)) {
            if (!pieceHolds(numbers, from)) {
              next.set(size());
              return false;
            }
          }
          return true;
        };
    int threads =
        Math.min(
            size() / FEWEST_FOR_A_THREAD,
            Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
    var others = new ArrayList<Ahead<Boolean>>();
    while (others.size() < threads - 1) {
      others.add(Ahead.start(look));
    }
    boolean all = look.get();
    for (Ahead<Boolean> other : others) {
      all &= other.get();
    }
    return all;
  }

  private boolean pieceHolds(BitSet numbers, int from) {
    for (int number = from; number < from + PIECE; number++) {
      if (numbers.get(number) && !holds(number, 0)) {
        return false;
      }
    }
    return true;
  }

  /** This gallery with more sightings. The old ones keep their numbers. */
  final class Next {
    private static final int FILTER = (1 << 18) - 1;

    private final Map<String, List<Integer>> numbers = new HashMap<>();
    private final List<Sighting> added = new ArrayList<>();

    /** {@code coming} has all that may be asked for. Only old ones with their keys are decoded. */
    Next(List<Sightings> coming) {
      var hashes = new BitSet(FILTER);
      for (Sightings some : size() == 0 ? List.<Sightings>of() : coming) {
        for (Sighting sighting : some.all()) {
          hashes.set(sighting.key().hashCode() & FILTER);
        }
      }
      for (int i = 0; i < held.length && !hashes.isEmpty(); i++) {
        if (hashes.get((int) (rows[WIDTH * i] >> 32) & FILTER)) {
          withKey(key(i)).add(i);
        }
      }
    }

    private List<Integer> withKey(String key) {
      return numbers.computeIfAbsent(key, _ -> new ArrayList<>(1));
    }

    int number(Sighting sighting) {
      List<Integer> known = withKey(sighting.key());
      for (int number : known) {
        if ((number < size() ? stat(number) : added.get(number - size()).stat())
            .isSame(sighting.stat())) {
          return number;
        }
      }
      known.add(count());
      added.add(sighting);
      return count() - 1;
    }

    private int count() {
      return size() + added.size();
    }

    ByteBuffer done() {
      long[] all = Arrays.copyOf(rows, WIDTH * count());
      var text = new ByteArrayOutputStream();
      int at = rows.length;
      for (Sighting sighting : added) {
        text.writeBytes(sighting.key().getBytes(UTF_8));
        all[at++] = (long) sighting.key().hashCode() << 32 | (keys.length + text.size());
        text.write(0);
        Stat stat = sighting.stat();
        all[at++] = stat.mode();
        all[at++] = stat.size();
        all[at++] = stat.modified();
        all[at++] = stat.changed();
        all[at++] = stat.inode();
      }
      ByteBuffer out =
          ByteBuffer.allocate(Integer.BYTES + Long.BYTES * all.length + keys.length + text.size());
      out.putInt(count()).asLongBuffer().put(all);
      return out.position(Integer.BYTES + Long.BYTES * all.length)
          .put(keys)
          .put(text.toByteArray())
          .flip();
    }
  }
}
