import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static pack.openclabc.CLQueue.constant;
import static pack.openclabc.CLQueue.nothing;
import static pack.openclabc.CLQueue.parallel;
import static pack.openclabc.CLQueue.sequence;
import static pack.openclabc.CLQueue.waitFor;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLQueue;
import pack.openclabc.Marker;
import pack.openclabc.QueueException;
import pack.openclabc.Signals;
import pack.openclabc.SkippedSignalException;

/** Signals and waits. */
class MarkerTest extends QueueCase {
  private final Marker a = new Marker("a");
  private final Marker b = new Marker("b");
  private final Marker c = new Marker("c");

  /**
   * Whether a wait would end, after the queue has run. It needs no clock: an "or" takes the first.
   */
  private static boolean isReady(CLQueue<?> before, Signals signals) {
    var otherwise = new Marker("otherwise");
    CLQueue<Object> skip = failing("x").thenSignal(otherwise).handle(Exception.class, _ -> null);
    CLQueue<Boolean> probe =
        waitFor(signals.or(otherwise))
            .then(constant(true))
            .handle(SkippedSignalException.class, _ -> false);
    return before.then(skip).then(probe).invoke();
  }

  private static CLQueue<?> send(Marker... markers) {
    return sequence(Stream.of(markers).map(Marker::signal).toList());
  }

  @Test
  void waitsOrderParallelBranches() {
    CLQueue<?> left = step("1").thenSignal(a).thenWait(b).then(step("3")).thenSignal(c);
    CLQueue<?> right = waitFor(a).then(step("2")).thenSignal(b).thenWait(c).then(step("4"));
    right.alongside(left).invoke();
    assertTrace("1", "2", "3", "4");
  }

  @Test
  void signalAndWaitKeepTheResultBeforeThem() {
    assertEquals("x", step("x").thenSignal(a).thenWait(a).invoke());
    assertNull(step("x").then(a.signal()).invoke());
  }

  @Test
  void aSignalIsKeptUntilTheWaitIsReached() {
    assertTrue(isReady(send(a), a));
    assertFalse(isReady(send(b), a));
  }

  @Test
  void aWaitUsesItsSignalUp() {
    assertFalse(isReady(send(a).thenWait(a), a));
    assertTrue(isReady(send(a, a).thenWait(a), a));
  }

  @Test
  void aCountedWaitNeedsThatManySignals() {
    assertFalse(isReady(send(a, a), a.times(3)));
    assertTrue(isReady(send(a, a, a), a.times(3)));
  }

  @Test
  void andNeedsBoth() {
    assertFalse(isReady(send(a, a), a.and(b)));
    assertTrue(isReady(send(b, a), a.and(b)));
  }

  @Test
  void aMarkerThatIsInAnAndTwiceCountsTwice() {
    assertFalse(isReady(send(a), a.and(a)));
    assertTrue(isReady(send(a, a), a.and(a)));
  }

  @Test
  void orNeedsEither() {
    assertTrue(isReady(send(b), a.or(b)));
    assertFalse(isReady(send(c), a.or(b)));
  }

  @Test
  void orTakesOnlyItsFirstReadyAlternative() {
    CLQueue<?> before = send(b, a).thenWait(a.or(b));
    assertFalse(isReady(before, a));
    assertTrue(isReady(before, b));
  }

  @Test
  void anAlternativeThatIsPartlyMetTakesNothing() {
    assertTrue(isReady(send(a, c).thenWait(a.and(b).or(c)), a));
  }

  @Test
  void aWaitFindsTheOnlyChoiceThatMeetsIt() {
    assertTrue(isReady(send(a, b), a.or(b).and(a)));
  }

  @Test
  void manyCompetingAlternativesAreDecidedWithoutTryingThemAll() {
    Signals sixty = Signals.all(Collections.nCopies(60, a.or(b)));
    assertFalse(isReady(a.signal().repeat(30).then(b.signal().repeat(29)), sixty));
    assertTrue(isReady(send(a, b).repeat(30), sixty));
  }

  @Test
  void aWaitMayCombineHundredsOfMarkers() {
    List<Marker> markers = IntStream.range(0, 300).mapToObj(i -> new Marker("m" + i)).toList();
    CLQueue<?> signals = parallel(markers.stream().map(Marker::signal).toList());
    assertEquals("x", signals.alongside(waitFor(Signals.all(markers)).then(step("x"))).invoke());
  }

  @Test
  void emptyWaitsAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> a.times(0));
    assertThrows(IllegalArgumentException.class, () -> Signals.any(List.of()));
  }

  @Test
  void aWaitThatIsNestedTooDeepIsRefused() {
    Stream<Signals> deeper = Stream.iterate((Signals) a, signals -> signals.or(b).and(c));
    assertRefused(IllegalArgumentException.class, "100 deep", () -> deeper.limit(52).toList());
  }

  @Test
  void aSignalReachesEveryInvocationThatWaits() throws Exception {
    CompletableFuture<String> first = waitFor(a).then(constant("1")).invokeAsync();
    CompletableFuture<String> second = waitFor(a).then(constant("2")).invokeAsync();
    a.signal().invoke();
    assertEquals("12", result(first) + result(second));
  }

  @Test
  void invocationsCanTakeTurns() throws Exception {
    CompletableFuture<?> pong = waitFor(a).then(step("pong")).thenSignal(b).repeat(2).invokeAsync();
    step("ping").thenSignal(a).thenWait(b).repeat(2).invoke();
    result(pong);
    assertTrace("ping", "pong", "ping", "pong");
  }

  @Test
  void aSignalIsNotKeptForLaterInvocations() {
    assertTrue(isReady(send(a, a), a));
    a.signalNow();
    assertFalse(isReady(nothing(), a));
  }

  @Test
  void aSkippedSignalFailsItsWaitWithTheCause() {
    List<Throwable> errors =
        errors(failing("x").thenSignal(a).alongside(waitFor(a).then(step("after"))));
    var skipped = onlyError(SkippedSignalException.class, errors.subList(1, errors.size()));
    assertSame(errors.getFirst(), skipped.getCause());
    assertContains(skipped.getMessage(), "signal of a was skipped");
    assertTrace();
  }

  @Test
  void aSkippedSignalEndsAWaitInAnotherInvocation() {
    CompletableFuture<Void> waiting = waitFor(a).invokeAsync();
    assertFails(failing("x").thenSignal(a), "x");
    Throwable cause = assertThrows(ExecutionException.class, () -> result(waiting)).getCause();
    onlyError(SkippedSignalException.class, ((QueueException) cause).errors());
  }

  @Test
  void aFailureTravelsAlongAChainOfWaits() {
    CLQueue<?> queue =
        parallel(List.of(failing("x").thenSignal(a), waitFor(a).thenSignal(b), waitFor(b)));
    assertEquals(3, errors(queue).size());
  }

  @Test
  void signalsAreSkippedHoweverDeepTheyLie() {
    CLQueue<?> deep =
        a.signal().repeat(2).alongside(b.signal().multiUse()).thenFinally(c.signal()).repeat(2);
    CLQueue<?> waiting = waitFor(Signals.all(List.of(a.times(4), b, c.times(2))));
    assertEquals(4, errors(failing("x").then(deep).alongside(waiting)).size());
  }

  @Test
  void theRoundsThatALoopDoesNotReachSkipTheirSignals() {
    CLQueue<?> loop = a.signal().then(failing("x")).repeat(3);
    assertEquals(2, errors(loop.alongside(waitFor(a.times(3)))).size());
  }

  @Test
  void endlessLoopsSkipTheirSignalsAtOnce() {
    CLQueue<?> loop = failing("x").thenSignal(a);
    for (int depth = 0; depth < 4; depth++) {
      loop = loop.repeat(Integer.MAX_VALUE);
    }
    assertEquals(2, errors(loop.alongside(waitFor(a.times(Integer.MAX_VALUE)))).size());
  }

  @Test
  void eachSkippedSignalEndsOneWaitWithItsOwnCause() {
    CLQueue<?> skips =
        failing("x")
            .then(a.signal().repeat(2))
            .thenFinally(failing("y").thenSignal(a))
            .handle(Exception.class, _ -> null);
    CLQueue<String> cause =
        waitFor(a)
            .then(constant("sent"))
            .handle(SkippedSignalException.class, e -> e.getCause().getMessage());
    assertEquals(
        List.of("x", "x", "y"), skips.then(sequence(Collections.nCopies(3, cause))).invoke());
  }

  @Test
  void aRealSignalIsPreferredToASkippedOne() {
    CLQueue<?> queue = failing("x").thenSignal(a).thenFinally(send(b).thenWait(a.or(b)));
    assertFails(queue, "x");
  }
}
