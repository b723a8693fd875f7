package pack.app.host;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import pack.api.Command.Pipe;
import pack.api.Exit;
import pack.api.Processes;

/** A child process: one thread reads its output and waits for it, and any other may end it. */
public final class Running implements Processes.Child {
  private static final Executor FOLLOWERS =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());

  private final CompletableFuture<Exit> exit = new CompletableFuture<>();
  private final Map<Pipe, Closeable> pipes;
  private final Consumer<Running> end;
  private boolean closed;

  /**
   * Starts the thread.
   *
   * @param follow returns when the child has exited
   * @param pipes pack's streams for those that the command pipes
   * @param end ends whatever is left of the child and of its descendants
   * @throws IOException if the system allows no more threads
   */
  public Running(Callable<Exit> follow, Map<Pipe, Closeable> pipes, Consumer<Running> end)
      throws IOException {
    this.pipes = pipes;
    this.end = end;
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
  public boolean hasExited() {
    return exit.state() == Future.State.SUCCESS;
  }

  @Override
  public Exit await() throws IOException, InterruptedException {
    try {
      return exit.get();
    } catch (ExecutionException e) {
      throw lost(e);
    }
  }

  @Override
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

  @Override
  public long nanoTime() {
    return Host.current().nanoTime();
  }

  @Override
  public OutputStream stdin() {
    return pipes.get(Pipe.STDIN) instanceof OutputStream to ? to : Processes.Child.super.stdin();
  }

  @Override
  public InputStream stdout() {
    return pipes.get(Pipe.STDOUT) instanceof InputStream in ? in : Processes.Child.super.stdout();
  }

  @Override
  public InputStream stderr() {
    return pipes.get(Pipe.STDERR) instanceof InputStream in ? in : Processes.Child.super.stderr();
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      end.accept(this);
    }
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
