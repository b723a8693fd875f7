package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** A plugin's end of a pipe to a child. An interrupt, or closing it, ends a call that waits. */
final class PipeEnd {
  private static final int POLLIN = 1;
  private static final int POLLOUT = 4;
  private static final int PATIENCE_MS = 50;
  private static final int MOST_READ = 64 << 10;

  /** What a pipe that is ready takes without blocking. */
  private static final int MOST_WRITTEN = 4096;

  private final int descriptor;
  private volatile boolean closing;
  private boolean closed;

  PipeEnd(int descriptor) {
    this.descriptor = descriptor;
  }

  /** Waits for a call in progress, which else might use a descriptor that is by now another's. */
  void close() {
    closing = true;
    synchronized (this) {
      if (!closed) {
        closed = true;
        Libc.call("close", descriptor);
      }
    }
  }

  InputStream input() {
    return new InputStream() {
      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return length == 0 ? 0 : receive(bytes, offset, Math.min(length, MOST_READ));
      }

      @Override
      public void close() {
        PipeEnd.this.close();
      }
    };
  }

  OutputStream output() {
    return new OutputStream() {
      @Override
      public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        for (int done = 0; done < length; ) {
          done += send(bytes, offset + done, Math.min(length - done, MOST_WRITTEN));
        }
      }

      @Override
      public void close() {
        PipeEnd.this.close();
      }
    };
  }

  private synchronized int receive(byte[] bytes, int offset, int length) throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      if (!ready(POLLIN, arena)) {
        return -1;
      }
      MemorySegment buffer = arena.allocate(length);
      int count = Libc.call("read", descriptor, buffer.address(), length);
      if (count < 0) {
        throw new IOException("cannot read from the process");
      }
      MemorySegment.copy(buffer, JAVA_BYTE, 0, bytes, offset, count);
      return count == 0 ? -1 : count;
    }
  }

  private synchronized int send(byte[] bytes, int offset, int length) throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment buffer = arena.allocate(length);
      MemorySegment.copy(bytes, offset, buffer, JAVA_BYTE, 0, length);
      int count =
          ready(POLLOUT, arena) ? Libc.call("write", descriptor, buffer.address(), length) : -1;
      if (count < 0) {
        throw new IOException("the process no longer reads its input");
      }
      return count;
    }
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
