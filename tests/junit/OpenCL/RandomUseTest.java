import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/**
 * No sequence of typed calls crashes the JVM, reads freed memory or leaks a buffer. A seed fixes
 * each thread's choices, though not how the threads interleave. RANDOM_USE_SEEDS asks for more.
 */
class RandomUseTest extends DriverCase {
  private static final int SEEDS =
      Integer.parseInt(System.getenv().getOrDefault("RANDOM_USE_SEEDS", "4"));
  private static final int THREADS = 3;
  private static final int STEPS = 300;

  /** Oclgrind has no locks, so there the threads take turns. */
  private static final boolean THREAD_SAFE = !DEVICE.platform().name().equals("Oclgrind");

  @Test
  void randomCallsOfSeveralThreadsEndWellOrInAnException() throws Exception {
    for (int seed = 1; seed <= SEEDS; seed++) {
      var use = new RandomUse();
      var threads = new ArrayList<CompletableFuture<Void>>();
      for (int thread = 0; thread < THREADS; thread++) {
        var random = new Random(1000L * seed + thread);
        threads.add(
            CompletableFuture.runAsync(
                () -> steps(use, random), task -> Thread.ofPlatform().daemon().start(task)));
      }
      for (CompletableFuture<Void> thread : threads) {
        assertDoesNotThrow(() -> result(thread), "seed " + seed);
      }
      use.closeAll();
      assertTrue(use.succeeded.get() > STEPS && use.refused.get() > 0, "seed " + seed);
      long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
      while (use.buffersAlive.get() > 0 && System.nanoTime() < deadline) {
        Thread.sleep(1);
      }
      assertEquals(0, use.buffersAlive.get(), "buffers that seed " + seed + " leaves");
    }
  }

  private static void steps(RandomUse use, Random random) {
    for (int step = 0; step < STEPS; step++) {
      synchronized (THREAD_SAFE ? random : use) {
        use.step(random);
      }
    }
  }
}
