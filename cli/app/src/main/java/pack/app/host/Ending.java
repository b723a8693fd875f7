package pack.app.host;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import pack.api.Exit;

/** The end of a child: one thread reads its output and waits for it, and others wait for that. */
public final class Ending {
  private static final Executor FOLLOWERS =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());

  private final CompletableFuture<Exit> exit = new CompletableFuture<>();

  /**
   * Starts the thread.
   *
   * @throws IOException if the system allows no more threads
   */
  public Ending(Callable<Exit> follow) throws IOException {
    try {
      FOLLOWERS.execute(() -> {
        try {
          exit.complete(follow.call());
        } catch (Exception | Error e) {
          exit.completeExceptionally(e);
        }
      });
    } catch (OutOfMemoryError e) {
      throw noThread(e);
    }
  }

  /** Starts a thread that is never used again, or throws as the constructor does. */
  public static Thread thread(Runnable work) throws IOException {
    try {
      return Thread.ofPlatform().daemon().start(work);
    } catch (OutOfMemoryError e) {
      throw noThread(e);
    }
  }

  private static IOException noThread(OutOfMemoryError e) {
    return new IOException("the system allows no more threads. Lower -j, or raise ulimit -u.", e);
  }

  /** Whether the child is known to have exited. */
  public boolean isKnown() {
    return exit.state() == Future.State.SUCCESS;
  }

  public Exit await() throws IOException, InterruptedException {
    try {
      return exit.get();
    } catch (ExecutionException e) {
      throw lost(e);
    }
  }

  public Optional<Exit> await(Duration limit) throws IOException, InterruptedException {
    var deadline = new Deadline(limit);
    do {
      try {
        return Optional.of(
            exit.get(TimeUnit.NANOSECONDS.convert(deadline.left()), TimeUnit.NANOSECONDS));
      } catch (TimeoutException _) {
        // Some of that time may have passed with pack stopped.
      } catch (ExecutionException e) {
        throw lost(e);
      }
    } while (!deadline.isPast());
    return Optional.empty();
  }

  /** Waits a moment for the last lines of a killed child. One stuck in a driver may never end. */
  public void linger() {
    boolean interrupted = Thread.interrupted();
    try {
      exit.get(1, TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      interrupted = true;
    } catch (ExecutionException | TimeoutException _) {
      // Whoever awaits the child is told.
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static IOException lost(ExecutionException e) {
    return e.getCause() instanceof IOException cause
        ? cause
        : new IOException("cannot read the output of a process", e.getCause());
  }
}
