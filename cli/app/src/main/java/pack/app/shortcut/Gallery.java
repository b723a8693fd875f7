package pack.app.shortcut;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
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
import pack.app.state.Bytes;

/** The sightings of earlier runs, by number. Each stands once, however many tasks have made it. */
final class Gallery {
  /** This many sightings are one piece of work for a thread. */
  private static final int PIECE = 256;

  private static final int MOST_THREADS = 4;
  private static final int STAT_BYTES = Integer.BYTES + 4 * Long.BYTES;

  private final Layout layout;

  /** Each is the hash of its key, the key, and the status. */
  private final byte[] bytes;

  private final int[] starts;

  /**
   * For each, one more than {@link pack.app.disk.Disk#changes} was when it was last seen to hold.
   */
  private final int[] held;

  Gallery(Layout layout) {
    this(layout, new Bytes.Writer().number(0).done());
  }

  /** Reads what {@link Next#done} gave. */
  Gallery(Layout layout, ByteBuffer entry) {
    this.layout = layout;
    bytes = entry.array();
    held = new int[Bytes.number(bytes, entry.arrayOffset())];
    starts = new int[held.length + 1];
    starts[0] = entry.arrayOffset() + Integer.BYTES;
    for (int i = 0; i < held.length; i++) {
      int key = starts[i] + Integer.BYTES;
      starts[i + 1] = key + Integer.BYTES + Bytes.number(bytes, key) + STAT_BYTES;
    }
  }

  int size() {
    return held.length;
  }

  Sighting get(int number) {
    var in = new Bytes.Reader(bytes, starts[number] + Integer.BYTES);
    return new Sighting(in.text(), in.stat());
  }

  /** Whether one still holds. It is looked at once between two changes of the disk. */
  boolean holds(int number, int changes) {
    if (held[number] > changes) {
      return true;
    }
    try {
      Sighting then = get(number);
      if (!Sightings.holds(then.stat(), Host.current().stat(layout.path(then.key()), false))) {
        return false;
      }
    } catch (IOException _) {
      return false;
    }
    held[number] = changes + 1;
    return true;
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
            size() / (4 * PIECE),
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
      for (int i = 0; i < held.length; i++) {
        if (hashes.get(Bytes.number(bytes, starts[i]) & FILTER)) {
          withKey(get(i).key()).add(i);
        }
      }
    }

    private List<Integer> withKey(String key) {
      return numbers.computeIfAbsent(key, _ -> new ArrayList<>(1));
    }

    int number(Sighting sighting) {
      List<Integer> known = withKey(sighting.key());
      for (int number : known) {
        if ((number < size() ? get(number) : added.get(number - size()))
            .stat()
            .isSame(sighting.stat())) {
          return number;
        }
      }
      known.add(count());
      added.add(sighting);
      return count() - 1;
    }

    int count() {
      return size() + added.size();
    }

    ByteBuffer done() {
      var out =
          new Bytes.Writer().number(count()).copy(bytes, starts[0], starts[size()] - starts[0]);
      for (Sighting sighting : added) {
        out.number(sighting.key().hashCode()).text(sighting.key()).stat(sighting.stat());
      }
      return out.done();
    }
  }
}
