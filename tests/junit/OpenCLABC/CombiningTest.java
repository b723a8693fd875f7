import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static pack.openclabc.CLQueue.constant;
import static pack.openclabc.CLQueue.nothing;
import static pack.openclabc.CLQueue.parallel;
import static pack.openclabc.CLQueue.sequence;
import static pack.openclabc.CLQueue.supply;
import static pack.openclabc.CLQueue.waitFor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLQueue;
import pack.openclabc.Marker;
import pack.openclabc.Parameter;

/** Sequences, parallel branches and lists, and how errors spread through them. */
class CombiningTest extends QueueCase {
  private static final int LONG = 100_000;

  @Test
  void aSequenceRunsInOrderAndGivesTheLastResult() {
    assertEquals("c", step("a").then(step("b").then(step("c"))).invoke());
    assertTrace("a", "b", "c");
  }

  @Test
  void extendingAQueueLeavesItUnchanged() {
    CLQueue<String> start = step("a").then(step("b"));
    start.then(step("c")).invoke();
    start.invoke();
    assertTrace("a", "b", "c", "a", "b");
  }

  @Test
  void parallelBranchesReallyOverlap() {
    var all = new CyclicBarrier(8);
    CLQueue<Integer> meet = supply(() -> all.await(PATIENCE_SECONDS, TimeUnit.SECONDS));
    assertEquals(8, Set.copyOf(parallel(Collections.nCopies(8, meet)).invoke()).size());
  }

  @Test
  void whatFollowsAForkComesAfterBothBranches() {
    var second = new Marker("second");
    waitFor(second)
        .then(step("a"))
        .alongside(step("b").thenSignal(second))
        .then(step("c"))
        .invoke();
    assertTrace("b", "a", "c");
  }

  @Test
  void alongsideGivesTheResultOfItsArgument() {
    assertEquals("b", step("a").alongside(step("b")).invoke());
  }

  @Test
  void aCombinerTakesBothResultsInOrder() {
    assertEquals("ab", step("a").then(step("b"), String::concat).invoke());
    assertEquals("a2", step("a").alongside(constant(2), (a, b) -> a + b).invoke());
  }

  @Test
  void aSequenceOfAListGivesAllResults() {
    assertEquals(List.of("a", "b"), sequence(List.of(step("a"), step("b"))).invoke());
    assertTrace("a", "b");
  }

  @Test
  void parallelResultsAreInListOrderWhoeverEndsFirst() {
    var done = new Marker("done");
    CLQueue<String> late = waitFor(done).then(step("late"));
    assertEquals(
        List.of("late", "early"), parallel(List.of(late, step("early").thenSignal(done))).invoke());
  }

  @Test
  void listsOfNoneAndOfOneCombineToo() {
    assertEquals(List.of(), sequence(List.of()).invoke());
    assertEquals(List.of(), parallel(List.of()).invoke());
    assertEquals(List.of(1), parallel(List.of(constant(1))).invoke());
  }

  @Test
  void aListIsCopiedWhenItIsCombined() {
    var list = new ArrayList<>(List.of(step("a")));
    CLQueue<List<String>> queue = sequence(list);
    list.add(step("b"));
    assertEquals(List.of("a"), queue.invoke());
  }

  @Test
  void aQueueThatIsReferredToTwiceRunsTwice() {
    CLQueue<String> a = step("a");
    a.then(a).alongside(a).invoke();
    assertTrace("a", "a", "a");
  }

  @Test
  void repeatGivesTheLastResult() {
    assertEquals(5, supply(new AtomicInteger()::incrementAndGet).repeat(5).invoke());
    assertThrows(IllegalArgumentException.class, () -> nothing().repeat(0));
  }

  @Test
  void repeatStopsAtTheFirstError() {
    assertFails(step("a").then(failing("x")).repeat(Integer.MAX_VALUE), "x");
    assertTrace("a");
  }

  @Test
  void aFailureSkipsItsSuccessors() {
    assertFails(sequence(List.of(step("a"), failing("x"), step("b"), failing("y"))), "x");
    assertTrace("a");
  }

  @Test
  void aFailureLeavesItsSiblingsRunningToTheirEnd() {
    var failed = new Marker("failed");
    CLQueue<String> sibling = waitFor(failed).then(step("a")).then(step("b"));
    assertFails(failing("x").thenFinally(failed.signal()).alongside(sibling).then(step("c")), "x");
    assertTrace("a", "b");
  }

  @Test
  void errorsArriveTogetherInTheOrderOfTheirBranches() {
    var failed = new Marker("failed");
    CLQueue<Object> last = failing("c").thenFinally(failed.signal());
    assertFails(
        waitFor(failed).then(failing("a")).alongside(failing("b").alongside(last)), "a", "b", "c");
  }

  @Test
  void anErrorBeforeAForkSkipsAllItsBranches() {
    assertFails(failing("x").then(step("a").alongside(failing("y"))), "x");
    assertTrace();
  }

  @Test
  void aCombinerIsSkippedIfEitherSideFailed() {
    assertFails(step("a").alongside(failing("x"), (a, _) -> trace.add(a + "!")), "x");
    assertTrace("a");
  }

  @Test
  void aLongChainDoesNotOverflowTheStackWhicheverWayItLeans() {
    var count = new AtomicInteger();
    CLQueue<Integer> one = supply(count::incrementAndGet);
    CLQueue<Integer> left = one;
    CLQueue<Integer> right = one;
    for (int i = 1; i < LONG; i++) {
      left = left.then(one);
      right = one.then(right);
    }
    assertEquals(2 * LONG, left.then(right).invoke());
    assertEquals(LONG + 1, left.toString().lines().count());
  }

  @Test
  void deeplyNestedScopesDoNotOverflowTheStack() {
    Parameter<Integer> start = Parameter.of("start");
    CLQueue<Integer> queue = start;
    for (int i = 0; i < LONG / 4; i++) {
      queue = queue.map(x -> x + 1).multiUse().thenFinally(nothing()).handle(Error.class, _ -> 0);
    }
    assertEquals(LONG / 4, queue.invoke(start.is(0)));
    assertEquals(1, errors(failing("x").then(queue), start.is(0)).size());
  }

  @Test
  void thousandsOfNestedForksAllRun() {
    var count = new AtomicInteger();
    CLQueue<Void> queue = nothing();
    for (int i = 0; i < 2000; i++) {
      queue = queue.alongside(CLQueue.run(count::incrementAndGet));
    }
    queue.invoke();
    assertEquals(2000, count.get());
  }
}
