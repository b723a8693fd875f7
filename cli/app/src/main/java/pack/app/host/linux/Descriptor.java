package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import pack.app.host.PipeEnd;

/** A plugin's end of a pipe to a child. An interrupt, or closing it, ends a call that waits. */
final class Descriptor extends PipeEnd {
  private static final int POLLIN = 1;
  private static final int POLLOUT = 4;
  private static final int PATIENCE_MS = 50;

  /** What a pipe that is ready takes without blocking. */
  private static final int MOST_WRITTEN = 4096;

  private final int descriptor;
  private volatile boolean closing;
  private boolean closed;

  Descriptor(int descriptor) {
    this.descriptor = descriptor;
  }

  /** Waits for a call in progress, which else might use a descriptor that is by now another's. */
  @Override
  public void close() {
    closing = true;
    synchronized (this) {
      if (!closed) {
        closed = true;
        Libc.call("close", descriptor);
      }
    }
  }

  @Override
  protected synchronized int receive(MemorySegment buffer, Arena arena) throws IOException {
    int count =
        ready(POLLIN, arena)
            ? Libc.call("read", descriptor, buffer.address(), buffer.byteSize())
            : 0;
    if (count < 0) {
      throw new IOException("cannot read from the process");
    }
    return count == 0 ? -1 : count;
  }

  @Override
  protected synchronized int send(MemorySegment buffer, Arena arena) throws IOException {
    long length = Math.min(buffer.byteSize(), MOST_WRITTEN);
    return ready(POLLOUT, arena) ? Libc.call("write", descriptor, buffer.address(), length) : -1;
  }

  /** Waits for the event; false if the pipe was closed first. */
  private boolean ready(int event, Arena arena) throws InterruptedIOException {
    long poll = arena.allocateFrom(JAVA_INT, descriptor, event).address();
    while (!closing) {
      if (Libc.call("poll", poll, 1, PATIENCE_MS) > 0) {
        return true;
      }
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("interrupted while waiting for a process");
      }
    }
    return false;
  }
}
