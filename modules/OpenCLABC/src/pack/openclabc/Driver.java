package pack.openclabc;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.Platform;

/** How a platform's driver has to be called. */
enum Driver {
  /** It is thread-safe, as OpenCL demands. */
  CONFORMING,

  /**
   * In rusticl an event holds those that it waited for, and frees them by recursion: some thousands
   * in a row overflow the stack. So the host ends a chain before that, by waiting for it.
   */
  RUSTICL,

  /**
   * Oclgrind has no locks, and runs commands on the thread that waits for them, recursing once for
   * each that is pending. So it gets one call at a time, and each command is flushed at once.
   */
  SIMULATOR;

  private static final Semaphore BLOCKED_THREADS = new Semaphore(64);
  private static final ExecutorService WAITERS =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().name("OpenCLABC waiter").daemon().factory());

  static Driver of(Platform platform) {
    return switch (platform.name()) {
      case "Oclgrind" -> SIMULATOR;
      case "rusticl" -> RUSTICL;
      default -> CONFORMING;
    };
  }

  /** Whether a command may wait for the last event of a chain this long. */
  boolean canExtend(long chainLength) {
    return this != RUSTICL || chainLength < 500;
  }

  <T extends @Nullable Object> T call(Supplier<T> call) {
    if (this != SIMULATOR) {
      return call.get();
    }
    synchronized (SIMULATOR) {
      return call.get();
    }
  }

  void run(Runnable call) {
    call(() -> {
      call.run();
      return null;
    });
  }

  /** Makes a call that blocks. On a virtual thread it would keep other branches off the carrier. */
  void block(Runnable call) {
    if (!Thread.currentThread().isVirtual()) {
      run(call);
      return;
    }
    BLOCKED_THREADS.acquireUninterruptibly();
    try {
      CompletableFuture.runAsync(() -> run(call), WAITERS).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      BLOCKED_THREADS.release();
    }
  }
}
