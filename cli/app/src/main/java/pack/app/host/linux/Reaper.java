package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.Callable;
import pack.api.Exit;

/** Copies a child's output until it exits, and collects its exit code. */
record Reaper(int pid, int log, OutputStream output) implements Callable<Exit> {
  private static final int CHUNK = 16 << 10;
  private static final int POLLIN = 1;
  private static final int WNOHANG = 1;

  /** What a pipe can hold, at its largest, when its writer exits. */
  private static final int MOST_LEFT_OVER = (1 << 20) / CHUNK;

  /** Reads until the child exits, not until the pipe closes: a grandchild may hold that open. */
  @Override
  public Exit call() throws IOException {
    try (Arena arena = Arena.ofConfined();
        output) {
      MemorySegment buffer = arena.allocate(CHUNK);
      MemorySegment poll = arena.allocateFrom(JAVA_INT, log, POLLIN);
      MemorySegment status = arena.allocate(JAVA_INT);
      boolean open = true;
      do {
        open = open && (Libc.call("poll", poll.address(), 1, 50) <= 0 || copy(buffer));
      } while (!reap(status, open ? WNOHANG : 0));
      for (int i = 0; open && i < MOST_LEFT_OVER; i++) {
        open = Libc.call("poll", poll.address(), 1, 0) > 0 && copy(buffer);
      }
      int word = status.get(JAVA_INT, 0);
      return (word & 0x7f) == 0 ? new Exit.Code((word >> 8) & 0xff) : new Exit.Signal(word & 0x7f);
    } finally {
      Libc.call("close", log);
    }
  }

  /** Says whether the child has exited. */
  private boolean reap(MemorySegment status, int options) throws IOException {
    int found = Libc.call("waitpid", pid, status.address(), options);
    if (found < 0 && options == WNOHANG) {
      throw new IOException(
          "cannot tell how the process ended: something else in pack's process has collected its exit code, or has set SIGCHLD to be ignored");
    }
    // Only a call that waits can have failed because of a signal.
    return found < 0 ? reap(status, WNOHANG) : found > 0;
  }

  /** Copies what is in the pipe, and says whether more may come. */
  private boolean copy(MemorySegment buffer) throws IOException {
    int count = Libc.call("read", log, buffer.address(), CHUNK);
    if (count > 0) {
      output.write(buffer.asSlice(0, count).toArray(JAVA_BYTE));
    }
    return count != 0;
  }
}
