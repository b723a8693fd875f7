package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Processes;
import pack.app.host.Ending;
import pack.app.host.Nursery;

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
  private final int log;
  private final OutputStream output;
  private final Map<Command.Pipe, PipeEnd> pipes;
  private final Runnable whenClosed;
  private final Ending ending;
  private boolean closed;

  Running(
      Family family,
      int log,
      OutputStream output,
      Map<Command.Pipe, PipeEnd> pipes,
      Runnable whenClosed)
      throws IOException {
    this.family = family;
    this.log = log;
    this.output = output;
    this.pipes = pipes;
    this.whenClosed = whenClosed;
    ending = new Ending(this::follow);
  }

  /** Reads until the child exits, not until the pipe closes: a grandchild may hold that open. */
  private Exit follow() throws IOException {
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
    int found = Libc.call("waitpid", family.leader(), status.address(), options);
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

  @Override
  public Exit await() throws IOException, InterruptedException {
    return ending.await();
  }

  @Override
  public Optional<Exit> await(Duration limit) throws IOException, InterruptedException {
    return ending.await(limit);
  }

  @Override
  public long nanoTime() {
    return Suspension.nanoTime();
  }

  @Override
  public OutputStream stdin() {
    PipeEnd end = pipes.get(Command.Pipe.STDIN);
    return end == null ? Processes.Child.super.stdin() : end.output();
  }

  @Override
  public InputStream stdout() {
    PipeEnd end = pipes.get(Command.Pipe.STDOUT);
    return end == null ? Processes.Child.super.stdout() : end.input();
  }

  @Override
  public InputStream stderr() {
    PipeEnd end = pipes.get(Command.Pipe.STDERR);
    return end == null ? Processes.Child.super.stderr() : end.input();
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    if (!ending.isKnown()) {
      family.end(Nursery.GRACE);
      ending.linger();
    } else if (Libc.call("kill", -family.leader(), 0) == 0) {
      family.end(STRAGGLER_GRACE);
    }
    pipes.values().forEach(PipeEnd::close);
    whenClosed.run();
  }
}
