package pack.openclabc;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * Native memory for transfers of Java arrays, which a driver cannot reach while the garbage
 * collector may move them. Blocks are reused, because a fresh one costs more than the copy.
 */
final class Staging {
  private static final long MAX_KEPT_BYTES = 128L << 20;
  private static final long ALIGNMENT = 128;

  private final Map<Long, Deque<MemorySegment>> free = new HashMap<>();
  private long keptBytes;

  /** Memory that no one can free while a command still refers to it. */
  static MemorySegment allocate(long bytes) {
    return Arena.ofAuto().allocate(bytes, ALIGNMENT);
  }

  /** A block of at least this size. */
  MemorySegment take(long bytes) {
    long size = bytes > MAX_KEPT_BYTES ? bytes : Long.highestOneBit(2 * bytes - 1);
    synchronized (this) {
      Deque<MemorySegment> blocks = free.get(size);
      if (blocks != null && !blocks.isEmpty()) {
        keptBytes -= size;
        return blocks.pop();
      }
    }
    return allocate(size);
  }

  synchronized void giveBack(MemorySegment block) {
    if (keptBytes + block.byteSize() <= MAX_KEPT_BYTES) {
      keptBytes += block.byteSize();
      free.computeIfAbsent(block.byteSize(), _ -> new ArrayDeque<>()).push(block);
    }
  }

  synchronized void clear() {
    free.clear();
    keptBytes = 0;
  }
}
