package pack.app.linux;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import pack.api.Exit;
import pack.api.Processes;

/** A child process: one thread reads its output and waits for it, and any other may end it. */
final class Running implements Processes.Child {
  private static final int CHUNK = 16 << 10;
  private static final int POLLIN = 1;
  private static final int WNOHANG = 1;

  /** What a pipe can hold, at its largest, when its writer exits. */
  private static final int MOST_LEFT_OVER = (1 << 20) / CHUNK;

  /** What a task left in the background gets less time than a task does. */
  private static final Duration STRAGGLER_GRACE = Duration.ofMillis(500);

  private final Family family;
  private final int pipe;
  private final OutputStream output;
  private final Watchdog watchdog;
  private final CompletableFuture<Exit> exit = new CompletableFuture<>();
  private boolean closed;

  Running(Family family, int pipe, OutputStream output, Watchdog watchdog) {
    this.family = family;
    this.pipe = pipe;
    this.output = output;
    this.watchdog = watchdog;
  }

  /** Reads until the child exits, not until the pipe closes: a grandchild may hold that open. */
  void follow() {
    Exit result;
    try (Arena arena = Arena.ofConfined();
        output) {
      MemorySegment buffer = arena.allocate(CHUNK);
      MemorySegment poll = arena.allocateFrom(JAVA_INT, pipe, POLLIN);
      MemorySegment status = arena.allocate(JAVA_INT);
      boolean open = true;
      while (Libc.call("waitpid", family.leader(), status.address(), open ? WNOHANG : 0)
          != family.leader()) {
        open = open && (Libc.call("poll", poll.address(), 1, 50) <= 0 || copy(buffer));
      }
      for (int i = 0; open && i < MOST_LEFT_OVER; i++) {
        open = Libc.call("poll", poll.address(), 1, 0) > 0 && copy(buffer);
      }
      int word = status.get(JAVA_INT, 0);
      result =
          (word & 0x7f) == 0 ? new Exit.Code((word >> 8) & 0xff) : new Exit.Signal(word & 0x7f);
    } catch (IOException | RuntimeException e) {
      exit.completeExceptionally(e);
      return;
    } finally {
      Libc.call("close", pipe);
    }
    exit.complete(result);
  }

  /** Copies what is in the pipe, and says whether more may come. */
  private boolean copy(MemorySegment buffer) throws IOException {
    int count = Libc.call("read", pipe, buffer.address(), CHUNK);
    if (count > 0) {
      output.write(buffer.asSlice(0, count).toArray(JAVA_BYTE));
    }
    return count != 0;
  }

  @Override
  public Exit await() throws IOException, InterruptedException {
    try {
      return exit.get();
    } catch (ExecutionException e) {
      throw new IOException("cannot read the output of a process", e);
    }
  }

  @Override
  public Optional<Exit> await(Duration limit) throws IOException, InterruptedException {
    try {
      return Optional.of(exit.get(limit.toNanos(), TimeUnit.NANOSECONDS));
    } catch (TimeoutException _) {
      return Optional.empty();
    } catch (ExecutionException e) {
      throw new IOException("cannot read the output of a process", e);
    }
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    if (exit.state() != Future.State.SUCCESS) {
      family.end(Nursery.GRACE);
      // Its last lines are still being read. One stuck in a driver may never be reaped.
      exit.handle((_, _) -> true).completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
    } else if (Libc.call("kill", -family.leader(), 0) == 0) {
      family.end(STRAGGLER_GRACE);
    }
    watchdog.forget(family.leader());
  }
}
