import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static pack.openclabc.CLQueue.supply;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.function.Executable;
import pack.openclabc.CLQueue;
import pack.openclabc.Parameter;
import pack.openclabc.QueueException;

/** What the tests of queues share: steps that leave a trace, and checks on failures. */
abstract class QueueCase {
  /** Only a guard against a hang. */
  static final long PATIENCE_SECONDS = 50;

  final List<String> trace = new CopyOnWriteArrayList<>();

  /** Notes its name, and gives it as the result. */
  CLQueue<String> step(String name) {
    return supply(() -> {
      trace.add(name);
      return name;
    });
  }

  /** Throws a new exception with this message. */
  static <T> CLQueue<T> failing(String message) {
    return supply(() -> {
      throw new IllegalStateException(message);
    });
  }

  void assertTrace(String... expected) {
    assertEquals(List.of(expected), trace);
  }

  static List<Throwable> errors(CLQueue<?> queue, Parameter.Binding... bindings) {
    return assertThrows(QueueException.class, () -> queue.invoke(bindings)).errors();
  }

  static void assertFails(CLQueue<?> queue, String... messages) {
    assertEquals(List.of(messages), errors(queue).stream().map(Throwable::getMessage).toList());
  }

  static <E extends Throwable> E onlyError(Class<E> type, List<Throwable> errors) {
    assertEquals(1, errors.size(), errors::toString);
    return assertInstanceOf(type, errors.getFirst());
  }

  static void assertRefused(Class<? extends Throwable> type, String part, Executable call) {
    assertContains(assertThrows(type, call).getMessage(), part);
  }

  static void assertContains(String text, String part) {
    assertTrue(text.contains(part), () -> "\"" + part + "\" is not in: " + text);
  }

  static <T> T result(CompletableFuture<T> future) throws Exception {
    return future.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  static void await(CountDownLatch latch) throws InterruptedException {
    assertTrue(latch.await(PATIENCE_SECONDS, TimeUnit.SECONDS));
  }
}
