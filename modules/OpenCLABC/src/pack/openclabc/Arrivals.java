package pack.openclabc;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The host memory that reads of one invocation have yet to fill. A command that copies from it has
 * to wait for them on the host; all others are chained by events.
 */
final class Arrivals {
  /** Keys are Java arrays and arenas' scopes, which compare by identity. */
  private final Map<Object, Integer> reads = new ConcurrentHashMap<>();

  void expect(MemorySegment target) {
    reads.merge(key(target), 1, Integer::sum);
  }

  void arrived(MemorySegment target) {
    reads.computeIfPresent(key(target), (_, count) -> count == 1 ? null : count - 1);
  }

  boolean isExpected(@Nullable Object data) {
    return switch (data) {
      case null -> false;
      case MemorySegment segment -> reads.containsKey(key(segment));
      // A driver may copy host memory when a write is enqueued, before its events: NVIDIA's does.
      case HostArray<?> host -> reads.containsKey(key(host.segment()));
      default -> reads.containsKey(data);
    };
  }

  private static Object key(MemorySegment segment) {
    return segment.heapBase().orElse(segment.scope());
  }
}
