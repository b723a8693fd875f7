package pack.app.host;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** Pack's end of a pipe that the system's own calls have made, as a stream of Java's. */
public abstract class PipeEnd implements AutoCloseable {
  private static final int CHUNK = 64 << 10;

  /** Waits for at least one byte, and returns how many came, or -1 at the end. */
  protected abstract int receive(MemorySegment buffer, Arena arena) throws IOException;

  /** Returns how many bytes were taken, or -1 if the other end has gone. */
  protected abstract int send(MemorySegment buffer, Arena arena) throws IOException;

  /** How many bytes are known to be waiting. */
  protected int waiting() {
    return 0;
  }

  @Override
  public abstract void close();

  public InputStream input() {
    return new InputStream() {
      @Override
      public int available() {
        return waiting();
      }

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        try (Arena arena = Arena.ofConfined()) {
          MemorySegment buffer = arena.allocate(Math.min(length, CHUNK));
          int count = length == 0 ? 0 : receive(buffer, arena);
          MemorySegment.copy(buffer, JAVA_BYTE, 0, bytes, offset, Math.max(count, 0));
          return count;
        }
      }

      @Override
      public void close() {
        PipeEnd.this.close();
      }
    };
  }

  public OutputStream output() {
    return new OutputStream() {
      @Override
      public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        try (Arena arena = Arena.ofConfined()) {
          MemorySegment rest = arena.allocate(length);
          MemorySegment.copy(bytes, offset, rest, JAVA_BYTE, 0, length);
          while (rest.byteSize() > 0) {
            int count = send(rest, arena);
            if (count < 0) {
              throw new IOException("the process no longer reads its input");
            }
            rest = rest.asSlice(count);
          }
        }
      }

      @Override
      public void close() {
        PipeEnd.this.close();
      }
    };
  }
}
