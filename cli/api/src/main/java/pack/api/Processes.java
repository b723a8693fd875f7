package pack.api;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;

/**
 * Starts child processes. Unless its command says otherwise, each has an empty standard input and
 * no terminal. None outlives its action or pack, however that ends. Any thread may start one.
 */
public interface Processes {
  /**
   * Starts a command.
   *
   * @throws PackException if the program cannot be found or started
   */
  Child start(Command command) throws IOException;

  /** Runs a command to its end. */
  default Exit run(Command command) throws IOException, InterruptedException {
    try (Child child = start(command)) {
      return child.await();
    }
  }

  /** Runs a command to its end, or stops it and all that it started at the deadline. */
  default Exit run(Command command, Duration timeout) throws IOException, InterruptedException {
    try (Child child = start(command)) {
      return child.await(timeout).orElse(new Exit.TimedOut(timeout));
    }
  }

  /** A running process. */
  interface Child extends Closeable {
    Exit await() throws IOException, InterruptedException;

    /** Waits for at most {@code limit}; empty if the process is still running. */
    Optional<Exit> await(Duration limit) throws IOException, InterruptedException;

    /** A clock for its deadlines, as {@link System#nanoTime}, that stands still during Ctrl-Z. */
    default long nanoTime() {
      return System.nanoTime();
    }

    /** What it reads, if the command pipes that. Close this to say that there is no more. */
    default OutputStream stdin() {
      throw notPiped(Command.Pipe.STDIN);
    }

    /** What it prints, if the command pipes that. Closing the child ends a read that waits. */
    default InputStream stdout() {
      throw notPiped(Command.Pipe.STDOUT);
    }

    /** As {@link #stdout}, for its standard error. */
    default InputStream stderr() {
      throw notPiped(Command.Pipe.STDERR);
    }

    private static IllegalStateException notPiped(Command.Pipe pipe) {
      return new IllegalStateException("the command was not built withPipes(" + pipe + ")");
    }

    /** Ends whatever is left of it and its descendants: SIGTERM, a moment to clean up, SIGKILL. */
    @Override
    void close() throws IOException;
  }
}
