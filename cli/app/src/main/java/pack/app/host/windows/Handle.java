package pack.app.host.windows;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/** A handle that is closed once, and that reads as a stream if it is an end of a pipe. */
final class Handle implements AutoCloseable {
  private static final int CHUNK = 64 << 10;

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

  InputStream input() {
    return new InputStream() {
      @Override
      public int available() {
        try (Arena arena = Arena.ofConfined()) {
          MemorySegment count = arena.allocate(JAVA_INT);
          return Kernel32.call("PeekNamedPipe", value(), 0, 0, 0, count.address(), 0) == 0
              ? 0
              : count.get(JAVA_INT, 0);
        }
      }

      @Override
      public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        try (Arena arena = Arena.ofConfined()) {
          MemorySegment buffer = arena.allocate(Math.min(length, CHUNK));
          int count = 0;
          // A write of no bytes arrives as a read of none.
          while (count == 0 && length > 0) {
            count = transfer("ReadFile", buffer, arena);
          }
          MemorySegment.copy(buffer, JAVA_BYTE, 0, bytes, offset, Math.max(count, 0));
          return count;
        }
      }

      @Override
      public void close() {
        Handle.this.close();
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
        try (Arena arena = Arena.ofConfined()) {
          MemorySegment buffer = arena.allocate(length);
          MemorySegment.copy(bytes, offset, buffer, JAVA_BYTE, 0, length);
          if (transfer("WriteFile", buffer, arena) != length) {
            throw new IOException("the process no longer reads its input");
          }
        }
      }

      @Override
      public void close() {
        Handle.this.close();
      }
    };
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
