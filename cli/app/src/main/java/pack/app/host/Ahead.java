package pack.app.host;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Work that another thread begins, so that it is done by the time that it is needed. */
public final class Ahead<T> {
  private final FutureTask<T> task;

  private Ahead(Supplier<T> work) {
    task = new FutureTask<>(work::get);
  }

  public static <T> Ahead<T> start(Supplier<T> work) {
    var ahead = new Ahead<>(work);
    try {
      Thread.ofPlatform().daemon().start(ahead.task);
    } catch (OutOfMemoryError _) {
      // With no thread to spare, it is done when it is needed.
    }
    return ahead;
  }

  /** Its result. */
  public T get() throws InterruptedException {
    task.run();
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(e.getCause());
    }
  }
}
