package pack.stages.git.repo;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Hands the failure of another thread to this one. */
public final class Futures {
  private Futures() {}

  /** Starts a thread that no interrupt of this one reaches. */
  static <T> Future<T> start(Callable<T> action) {
    var task = new FutureTask<>(action);
    Thread.ofPlatform().daemon().start(task);
    return task;
  }

  public static <T> T await(Future<T> future) throws IOException, InterruptedException {
    try {
      return future.get();
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case IOException failure -> throw failure;
        case InterruptedException failure -> throw failure;
        case RuntimeException failure -> throw failure;
        case null, default -> throw new IllegalStateException(e);
      }
    }
  }

  /** Returns whether it ended well within the limit. */
  static boolean awaitAtMost(Future<?> future, Duration limit) throws InterruptedException {
    try {
      future.get(limit.toMillis(), TimeUnit.MILLISECONDS);
      return true;
    } catch (ExecutionException | TimeoutException _) {
      return false;
    }
  }

  /** Runs an action to its end on a thread of its own, where no interrupt can cut it short. */
  public static <T> T uninterruptibly(Callable<T> action) throws IOException, InterruptedException {
    var task = new FutureTask<>(action);
    // Unlike get, join waits through an interrupt, and leaves it pending.
    CompletableFuture.runAsync(task, Thread.ofPlatform().daemon()::start).join();
    return await(task);
  }
}
