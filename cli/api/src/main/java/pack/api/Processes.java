package pack.api;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/**
 * Starts child processes. Each gets a session of its own and an empty standard input, and none
 * outlives its action or pack, however that ends. Any thread may start one.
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

    /** Ends whatever is left of it and its descendants: SIGTERM, a moment to clean up, SIGKILL. */
    @Override
    void close() throws IOException;
  }
}
