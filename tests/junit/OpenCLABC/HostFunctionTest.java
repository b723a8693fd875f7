import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static pack.openclabc.CLQueue.supply;
import static pack.openclabc.CLQueue.waitFor;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLQueue;
import pack.openclabc.Marker;
import pack.openclabc.QueueException;

/** Host code, and the two ways to invoke a queue. */
class HostFunctionTest extends QueueCase {
  @Test
  void buildingRunsNothing() {
    CLQueue<String> queue = step("a").alongside(step("b")).multiUse().thenFinally(step("c"));
    assertFalse(queue.toString().isEmpty());
    assertTrace();
  }

  @Test
  void aHostFunctionRunsAnewInEachInvocation() {
    CLQueue<Integer> next = supply(new AtomicInteger()::incrementAndGet);
    assertEquals(List.of(1, 2), List.of(next.invoke(), next.invoke()));
  }

  @Test
  void anActionHasNoResultEvenAfterAStepWithOne() {
    assertNull(step("a").then(CLQueue.run(() -> trace.add("b"))).invoke());
    assertTrace("a", "b");
  }

  @Test
  void invokeRunsASequenceOnTheCallingThread() {
    assertSame(Thread.currentThread(), step("a").then(supply(Thread::currentThread)).invoke());
  }

  @Test
  void invokeAsyncReturnsBeforeTheQueueHasFinished() throws Exception {
    var go = new CountDownLatch(1);
    CompletableFuture<String> future = CLQueue.run(() -> await(go)).then(step("a")).invokeAsync();
    assertFalse(future.isDone());
    go.countDown();
    assertEquals("a", result(future));
  }

  @Test
  void aFutureFailsWithAllErrors() {
    CompletableFuture<Object> future = failing("a").alongside(failing("b")).invokeAsync();
    Throwable cause = assertThrows(CompletionException.class, future::join).getCause();
    assertEquals(2, assertInstanceOf(QueueException.class, cause).errors().size());
  }

  @Test
  void aCheckedExceptionArrivesAsItWasThrown() {
    var thrown = new IOException("disk");
    CLQueue<Void> queue =
        CLQueue.run(() -> {
          throw thrown;
        });
    assertEquals(List.of(thrown), errors(queue));
  }

  @Test
  void anErrorInABranchIsReportedLikeAnException() {
    CLQueue<Void> asserting = CLQueue.run(() -> assertEquals(1, 2));
    onlyError(AssertionError.class, errors(step("a").alongside(asserting)));
  }

  @Test
  void aStackTraceShowsEveryError() {
    CLQueue<Object> queue = failing("left").alongside(failing("right"));
    QueueException thrown = assertThrows(QueueException.class, queue::invoke);
    assertEquals("left", thrown.getCause().getMessage());
    assertEquals("right", thrown.getSuppressed()[0].getMessage());
    assertContains(thrown.getMessage(), "2 errors:\n  java.lang.IllegalStateException: left\n");
  }

  @Test
  void hostCodeMayInvokeAnotherQueue() {
    assertEquals("inner", supply(() -> step("x").alongside(step("inner")).invoke()).invoke());
  }

  @Test
  void aQueueWorksAgainAfterItFailed() {
    CLQueue<Integer> queue = supply(new AtomicInteger()::getAndIncrement).map(x -> 6 / x);
    onlyError(ArithmeticException.class, errors(queue));
    assertEquals(6, queue.invoke());
  }

  @Test
  void cancellingSkipsTheRestButRunsCleanups() throws Exception {
    var started = new CountDownLatch(1);
    var cleaned = new CountDownLatch(1);
    CompletableFuture<String> future =
        CLQueue.run(started::countDown)
            .thenWait(new Marker("never"))
            .then(step("rest"))
            .handle(Throwable.class, _ -> step("handled").invoke())
            .thenFinally(step("x").alongside(CLQueue.run(cleaned::countDown)))
            .invokeAsync();
    await(started);
    future.cancel(false);
    await(cleaned);
    assertEquals(List.of(), trace.stream().filter(name -> !name.equals("x")).toList());
  }

  @Test
  void anInterruptEndsABlockingInvocationAndStaysSet() {
    Thread caller = Thread.currentThread();
    CLQueue<Void> queue = waitFor(new Marker("never")).alongside(CLQueue.run(caller::interrupt));
    List<Throwable> errors = errors(queue);
    assertTrue(Thread.interrupted());
    onlyError(CancellationException.class, errors);
  }
}
