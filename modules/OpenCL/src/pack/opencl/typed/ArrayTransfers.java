package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Moves large Java arrays to and from buffers. A driver cannot reach an array while the collector
 * may move it, and fresh native memory for a copy costs several times the transfer itself. So on a
 * CPU the buffer is mapped. For other devices the array goes in pieces through two blocks of the
 * driver's own host memory: one is copied while the other is on its way.
 */
final class ArrayTransfers {
  /** Below this, the extra commands cost more than they save. */
  private static final long LEAST_BYTES = 256 << 10;

  /** The collector waits for a copy to end. Smaller pieces took a GPU half as long again. */
  private static final long PIECE_BYTES = 8 << 20;

  /** Null while a transfer has them, and before the first. */
  private final AtomicReference<Mapping> idleBlocks = new AtomicReference<>();

  private volatile boolean closed;

  /**
   * Makes a blocking transfer, if it is one of a large array.
   *
   * @return false to leave it to the plain command, which also reports what is wrong with it
   */
  boolean move(
      CommandQueue queue,
      boolean write,
      Buffer buffer,
      long offset,
      MemorySegment array,
      Event[] after) {
    long bytes = array.byteSize();
    if (array.isNative()
        || bytes < LEAST_BYTES
        || (!write && array.isReadOnly())
        || offset < 0
        || offset > buffer.size() - bytes) {
      return false;
    }
    DeviceType type = queue.device().type();
    if (type.contains(DeviceType.CPU) && !type.contains(DeviceType.GPU)) {
      MapFlags flags = write ? MapFlags.WRITE_INVALIDATE_REGION : MapFlags.READ;
      try (Mapping mapping = queue.mapBuffer(buffer, flags, offset, bytes, after)) {
        for (long at = 0; at < bytes; at += PIECE_BYTES) {
          MemorySegment mapped = piece(mapping.memory(), at);
          MemorySegment own = piece(array, at);
          (write ? mapped : own).copyFrom(write ? own : mapped);
        }
      }
    } else {
      stage(queue, write, buffer, offset, array, after);
    }
    return true;
  }

  void close() {
    closed = true;
    discard(idleBlocks.getAndSet(null));
  }

  private void stage(
      CommandQueue queue,
      boolean write,
      Buffer buffer,
      long offset,
      MemorySegment array,
      Event[] after) {
    Mapping blocks = idleBlocks.getAndSet(null);
    if (blocks == null) {
      blocks = allocate(queue);
    }
    var moving = new Event[2];
    try {
      // The two rounds past the end only wait for the last two pieces.
      for (long at = 0; at < array.byteSize() + 2 * PIECE_BYTES; at += PIECE_BYTES) {
        int turn = (int) (at / PIECE_BYTES % 2);
        MemorySegment block = piece(blocks.memory(), turn * PIECE_BYTES);
        if (moving[turn] != null) {
          moving[turn].await();
          moving[turn].close();
          moving[turn] = null;
          if (!write) {
            MemorySegment arrived = piece(array, at - 2 * PIECE_BYTES);
            arrived.copyFrom(block.asSlice(0, arrived.byteSize()));
          }
        }
        if (at < array.byteSize()) {
          MemorySegment own = piece(array, at);
          block = block.asSlice(0, own.byteSize());
          moving[turn] =
              write
                  ? queue.enqueueWriteBuffer(buffer, offset + at, block.copyFrom(own), after)
                  : queue.enqueueReadBuffer(buffer, offset + at, block, after);
          queue.flush();
        }
      }
    } finally {
      for (Event unfinished : moving) {
        outwait(unfinished);
      }
      if (!idleBlocks.compareAndSet(null, blocks)) {
        discard(blocks);
      } else if (closed) {
        close();
      }
    }
  }

  private static Mapping allocate(CommandQueue queue) {
    try (Buffer pinned = queue.context().createBuffer(MemFlags.ALLOC_HOST_PTR, 2 * PIECE_BYTES)) {
      return queue.mapBuffer(pinned, MapFlags.READ.or(MapFlags.WRITE), 0, 2 * PIECE_BYTES);
    }
  }

  /** After a failure, waits until a piece is done with its block. */
  private static void outwait(Event piece) {
    try (piece) {
      if (piece != null) {
        piece.await();
      }
    } catch (CLException alsoFailed) {
      return; // the first failure is on its way to the caller
    }
  }

  private static void discard(Mapping blocks) {
    if (blocks != null) {
      blocks.enqueueUnmap().close();
    }
  }

  private static MemorySegment piece(MemorySegment whole, long at) {
    return whole.asSlice(at, Math.min(PIECE_BYTES, whole.byteSize() - at));
  }
}
