import static org.junit.jupiter.api.Assertions.assertEquals;
import static pack.openclabc.CLQueue.parallel;
import static pack.openclabc.CLQueue.sequence;
import static pack.openclabc.CLQueue.supply;
import static pack.openclabc.CLQueue.waitFor;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLQueue;
import pack.openclabc.Marker;
import pack.openclabc.SkippedSignalException;

class MultiUseTest extends QueueCase {
  @Test
  void itRunsOnceForReferencesInASequence() {
    CLQueue<String> once = step("a").multiUse();
    assertEquals(List.of("a", "b", "a"), sequence(List.of(once, step("b"), once)).invoke());
    assertTrace("a", "b");
  }

  @Test
  void itRunsOnceForManyParallelReferences() {
    CLQueue<Object> once = supply(Object::new).multiUse();
    assertEquals(1, Set.copyOf(parallel(Collections.nCopies(50, once)).invoke()).size());
  }

  @Test
  void itRunsAgainInTheNextInvocation() {
    CLQueue<Integer> once = supply(new AtomicInteger()::incrementAndGet).multiUse();
    CLQueue<Integer> twice = once.then(once, Integer::sum);
    assertEquals(List.of(2, 4), List.of(twice.invoke(), twice.invoke()));
  }

  @Test
  void itRunsOnceInALoop() {
    step("setup").multiUse().then(step("a")).repeat(2).invoke();
    assertTrace("setup", "a", "a");
  }

  @Test
  void itComesAfterWhatPrecedesItsFirstReference() {
    CLQueue<String> once = step("b").multiUse();
    step("a").then(once.alongside(once)).invoke();
    assertTrace("a", "b");
  }

  @Test
  void oneReferenceMayDiscardOrCastTheResult() {
    CLQueue<String> once = step("a").multiUse();
    assertEquals("a", once.discard().then(once.cast(Object.class)).then(once).invoke());
  }

  @Test
  void twoMultiUsesOfOneQueueAreDistinct() {
    CLQueue<String> a = step("a");
    a.multiUse().then(a.multiUse()).invoke();
    assertTrace("a", "a");
  }

  @Test
  void oneMayBeInsideAnother() {
    CLQueue<String> inner = step("a").multiUse();
    CLQueue<String> outer = inner.then(inner, String::concat).multiUse();
    assertEquals(List.of("aa", "a", "aa"), parallel(List.of(outer, inner, outer)).invoke());
    assertTrace("a");
  }

  @Test
  void itsErrorsFailEveryUserAndAreReportedOnce() {
    CLQueue<Object> once = failing("x").alongside(failing("y")).multiUse();
    assertFails(once.then(step("a")).alongside(once.then(step("b"))), "x", "y");
    assertTrace();
  }

  @Test
  void handlingItsErrorInOnePlaceLeavesItInTheOthers() {
    CLQueue<Object> once = failing("x").multiUse();
    assertFails(once.handle(Exception.class, _ -> "ok").then(step("a")).then(once), "x");
    assertTrace("a");
  }

  @Test
  void aSkippedReferenceDoesNotFailTheOthers() {
    CLQueue<String> once = step("a").multiUse();
    assertFails(failing("x").then(once).thenFinally(once.then(step("b"))), "x");
    assertTrace("a", "b");
  }

  @Test
  void itsSignalIsSentOnce() {
    var marker = new Marker("marker");
    var second = new Marker("second");
    CLQueue<Void> once = marker.signal().multiUse();
    // The skipped signal ends the last wait, unless a second real one does.
    CLQueue<Object> skip = failing("x").thenSignal(second).handle(Exception.class, _ -> null);
    CLQueue<?> queue = once.then(once).then(skip).thenWait(marker).thenWait(marker.or(second));
    onlyError(SkippedSignalException.class, errors(queue));
  }

  @Test
  void itsWaitTakesOneSignalForAllUsers() {
    var marker = new Marker("marker");
    CLQueue<String> once = waitFor(marker).then(step("a")).multiUse();
    assertEquals("a", marker.signal().alongside(once).alongside(once).invoke());
  }
}
