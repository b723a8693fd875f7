package pack.opencl.typed;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * A part of a buffer or image in the host's address space. It keeps its queue and its memory object
 * until it is closed. After that its segment throws instead of reaching memory that is gone.
 */
@SuppressWarnings("restricted")
public final class Mapping implements AutoCloseable {
  private final Arena lifetime = Arena.ofShared();
  private final CommandQueue queue;
  private final Memory object;
  private final Event ready;
  private final MemorySegment memory;
  private final long rowPitch;
  private final long slicePitch;

  Mapping(
      CommandQueue queue,
      Memory object,
      Event ready,
      MapFlags flags,
      MemorySegment mapped,
      long rowPitch,
      long slicePitch) {
    // The caller has both in use, and the program may close its own references to them.
    queue.life.enterAgain();
    object.life.enterAgain();
    this.queue = new CommandQueue(queue.functions, queue.pointer, queue.life, false);
    this.object = new Memory(object.functions, object.pointer, object.life, false);
    this.ready = ready;
    this.rowPitch = rowPitch;
    this.slicePitch = slicePitch;
    MemorySegment scoped = mapped.reinterpret(lifetime, null);
    memory = flags.equals(MapFlags.READ) ? scoped.asReadOnly() : scoped;
  }

  /** {@return the mapped bytes, which are read-only if they were mapped only for reading} */
  public MemorySegment memory() {
    return memory;
  }

  /** {@return the event of the command that maps them, which closes with this mapping} */
  public Event ready() {
    return ready;
  }

  /** {@return the bytes from one row of an image to the next} */
  public long rowPitch() {
    return rowPitch;
  }

  /** {@return the bytes from one slice or layer of an image to the next} */
  public long slicePitch() {
    return slicePitch;
  }

  /**
   * Closes it without waiting.
   *
   * @param after The events that the command waits for.
   * @return the event of the command that unmaps it, which the caller closes
   * @throws IllegalStateException if it is closed already
   */
  public synchronized Event enqueueUnmap(Event... after) {
    lifetime.close();
    try (ready) {
      Event[] all = Arrays.copyOf(after, after.length + 1);
      all[after.length] = ready;
      return queue.unmap(
          object, MemorySegment.ofAddress(memory.address()), ready.isClosed() ? after : all);
    } finally {
      object.endUse();
      queue.endUse();
    }
  }

  /** Unmaps it and waits for that. It does nothing if it is closed already. */
  @Override
  public synchronized void close() {
    if (lifetime.scope().isAlive()) {
      try (Event unmapped = enqueueUnmap()) {
        unmapped.await();
      }
    }
  }
}
