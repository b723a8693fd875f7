package pack.app.host.windows;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicLong;
import pack.app.host.PipeEnd;

/** A handle that is closed once, and that reads as a stream if it is an end of a pipe. */
final class Handle extends PipeEnd {
  private final AtomicLong value;

  Handle(long value) {
    this.value = new AtomicLong(value);
  }

  /** Zero once it is closed, which every call refuses. */
  long value() {
    return value.get();
  }

  @Override
  public void close() {
    long was = value.getAndSet(0);
    if (was != 0) {
      Kernel32.call("CloseHandle", was);
    }
  }

  @Override
  protected int waiting() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment count = arena.allocate(JAVA_INT);
      return Kernel32.call("PeekNamedPipe", value(), 0, 0, 0, count.address(), 0) == 0
          ? 0
          : count.get(JAVA_INT, 0);
    }
  }

  @Override
  protected int receive(MemorySegment buffer, Arena arena) {
    int count = 0;
    // A write of no bytes arrives as a read of none.
    while (count == 0) {
      count = transfer("ReadFile", buffer, arena);
    }
    return count;
  }

  @Override
  protected int send(MemorySegment buffer, Arena arena) {
    return transfer("WriteFile", buffer, arena);
  }

  /** The number of bytes moved, or -1 if the other end has gone. */
  private int transfer(String function, MemorySegment buffer, Arena arena) {
    MemorySegment count = arena.allocate(JAVA_INT);
    return Kernel32.call(function, value(), buffer.address(), buffer.byteSize(), count.address(), 0)
            == 0
        ? -1
        : count.get(JAVA_INT, 0);
  }
}
