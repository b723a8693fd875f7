package pack.opencl.typed;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The allocations of shared virtual memory. Each has an arena, so that its segment throws once it
 * is freed, and a life, so that the driver frees it only after the commands and kernels that use
 * it.
 */
@SuppressWarnings("restricted")
final class SharedMemory {
  private record Allocation(Context context, long address, Arena arena, Life life) {}

  private static final Map<MemorySegment.Scope, Allocation> LIVE = new ConcurrentHashMap<>();

  private SharedMemory() {}

  /** Takes over what {@code clSVMAlloc} has returned to a context that is in use. */
  @SuppressWarnings("MustBeClosedChecker") // free closes the arena
  static MemorySegment watch(Context context, MemorySegment memory) {
    if (memory.address() == 0) {
      throw new CLException(
          "clSVMAlloc",
          ErrorCode.MEM_OBJECT_ALLOCATION_FAILURE,
          ": it returned NULL, so the size, the flags or the alignment is more than the devices can give");
    }
    Life life = Life.adopted();
    life.need(context.life);
    Arena arena = Arena.ofShared();
    var view = new Context(context.functions, context.pointer, false);
    LIVE.put(arena.scope(), new Allocation(view, memory.address(), arena, life));
    return memory.reinterpret(arena, null);
  }

  static Life lifeOf(MemorySegment memory) {
    Allocation allocation = LIVE.get(memory.scope());
    return allocation == null ? Life.UNWATCHED : allocation.life();
  }

  /** Whether it is a bare pointer, as a raw call gives it. Nothing is known of those. */
  static boolean isRaw(MemorySegment memory) {
    return memory.isNative()
        && memory.byteSize() == 0
        && memory.scope().equals(MemorySegment.NULL.scope());
  }

  /** Refuses what is not a whole, live allocation of this context. */
  static void checkFreeable(Context context, MemorySegment memory) {
    find(context, memory);
  }

  static void free(Context context, MemorySegment memory) {
    Allocation allocation = find(context, memory);
    // Of two threads that free it, this lets one through.
    allocation.arena().close();
    LIVE.remove(memory.scope());
    allocation
        .life()
        .close(
            () -> allocation.context().svmRelease(MemorySegment.ofAddress(allocation.address())));
  }

  private static Allocation find(Context context, MemorySegment memory) {
    Allocation allocation = LIVE.get(memory.scope());
    if (!memory.scope().isAlive()) {
      throw new IllegalStateException("the memory has been freed already: " + memory);
    }
    if (allocation == null
        || allocation.address() != memory.address()
        || !allocation.context().equals(context)) {
      throw new IllegalArgumentException(memory + " is not what svmAlloc of " + context + " gave");
    }
    return allocation;
  }
}
