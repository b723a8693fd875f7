package pack.opengl.typed;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;

/**
 * Gives each mapped range an arena, which is closed before the range goes, so that its segment
 * throws instead of reaching memory that is gone. The table passes in the raw commands, since the
 * version that is generated may lack them.
 */
@SuppressWarnings("restricted")
final class Mappings {
  /** A command that binds a buffer to a target. */
  interface Bind {
    void call(int target, int buffer);
  }

  /** A command that asks about a buffer, by its target or by its name. */
  interface Query {
    void call(int buffer, int name, MemorySegment answer);
  }

  private static final int POINTER = 0x88BD;
  private static final int ARRAY_BUFFER = 0x8892;

  /** By address, since contexts give the same names to different buffers. */
  private static final Map<Long, Arena> MAPPED = new ConcurrentHashMap<>();

  private Mappings() {}

  @SuppressWarnings("MustBeClosedChecker") // end closes the arena
  static MemorySegment begin(MemorySegment mapped) {
    if (mapped.address() == 0) {
      return mapped;
    }
    Arena arena = Arena.ofShared();
    Arena stale = MAPPED.put(mapped.address(), arena);
    if (stale != null) {
      stale.close(); // A raw call has ended that one.
    }
    return mapped.reinterpret(arena, null);
  }

  /** Ends a buffer's mapping, if it has one. An error here is one that the command makes too. */
  static void end(int buffer, Query query) {
    if (!MAPPED.isEmpty()) {
      MemorySegment cell = Frame.cell();
      query.call(buffer, POINTER, cell);
      MAPPED.computeIfPresent(
          cell.get(ValueLayout.JAVA_LONG, 0),
          (_, arena) -> {
            arena.close();
            return null;
          });
    }
  }

  /** The same by a buffer's name, in a context that can ask only about a bound one. */
  static void end(int buffer, IntUnaryOperator exists, Bind bind, Query query) {
    if (!MAPPED.isEmpty() && exists.applyAsInt(buffer) != 0) {
      int bound = Bound.ARRAY.buffer();
      bind.call(ARRAY_BUFFER, buffer);
      try {
        end(ARRAY_BUFFER, query);
      } finally {
        bind.call(ARRAY_BUFFER, bound);
      }
    }
  }
}
