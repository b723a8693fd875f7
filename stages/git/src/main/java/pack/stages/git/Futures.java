package pack.stages.git;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Hands the failure of another thread to this one. */
final class Futures {
  private Futures() {}

  static <T> T await(Future<T> future) throws IOException, InterruptedException {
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

  /** Runs an action to its end on a thread of its own, where no interrupt can cut it short. */
  static <T> T uninterruptibly(Callable<T> action) throws IOException, InterruptedException {
    var task = new FutureTask<>(action);
    Thread.ofPlatform().start(task);
    boolean interrupted = false;
    try {
      while (!task.isDone()) {
        try {
          return await(task);
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
      return await(task);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
