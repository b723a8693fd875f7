package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/**
 * Host memory that the driver may reach. Whoever refers to this keeps the memory of an automatic
 * arena, and shared virtual memory is not freed before {@link #end}.
 *
 * @param allocation that of shared virtual memory, or else {@link Life#UNWATCHED}
 */
record HostUse(MemorySegment memory, Life allocation) {
  static HostUse begin(MemorySegment memory) {
    Life allocation = SharedMemory.lifeOf(memory);
    if (!memory.scope().isAlive() || !allocation.enter()) {
      throw new IllegalStateException("the memory has been freed: " + memory);
    }
    return new HostUse(memory, allocation);
  }

  /** Begins all, or none. */
  static List<HostUse> begin(List<MemorySegment> segments) {
    var uses = new ArrayList<HostUse>(segments.size());
    try {
      segments.forEach(segment -> uses.add(begin(segment)));
      return uses;
    } catch (RuntimeException e) {
      uses.forEach(HostUse::end);
      throw e;
    }
  }

  /** Whether nothing stands between the driver and memory that is freed. */
  boolean isGone() {
    return allocation == Life.UNWATCHED && !memory.scope().isAlive();
  }

  HostUse again() {
    allocation.enterAgain();
    return this;
  }

  void end() {
    allocation.leave();
  }
}
