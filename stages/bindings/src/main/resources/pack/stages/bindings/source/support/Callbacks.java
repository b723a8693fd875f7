package support;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Holds callbacks for as long as the driver may call them. The driver knows each by a key that is
 * never used again, so a call that comes after its callback is gone does nothing.
 */
final class Callbacks {
  private record Entry(Object adapter, boolean once) {}

  private static final Map<Long, Entry> LIVE = new ConcurrentHashMap<>();
  private static final AtomicLong KEYS = new AtomicLong();

  private Callbacks() {}

  /**
   * Gives the key, as a pointer.
   *
   * @param once whether its first call is its last
   * @param adapter the raw callback that calls it
   */
  static MemorySegment add(Object callback, boolean once, Object adapter) {
    Objects.requireNonNull(callback, "callback");
    long key = KEYS.incrementAndGet();
    LIVE.put(key, new Entry(adapter, once));
    return MemorySegment.ofAddress(key);
  }

  /** The adapter that is to be called now, or null. */
  static Object find(MemorySegment key) {
    Entry entry = LIVE.get(key.address());
    boolean due = entry != null && (!entry.once() || LIVE.remove(key.address()) != null);
    return due ? entry.adapter() : null;
  }

  static void remove(MemorySegment key) {
    LIVE.remove(key.address());
  }
}
