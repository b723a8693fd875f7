import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLQueue;
import pack.openclabc.Marker;
import pack.openclabc.Parameter;
import pack.openclabc.SkippedSignalException;

/** Queues that a result selects, and loops that a result ends. */
class ChoosingTest extends QueueCase {
  private static CLQueue<Integer> countdown(int from) {
    return CLQueue.supply(() -> from)
        .flatMap(n -> n == 0 ? CLQueue.constant(-1) : countdown(n - 1));
  }

  @Test
  void theChosenQueueRunsInItsPlaceAndGivesTheResult() {
    assertEquals("ab", step("a").flatMap(a -> step(a + "b")).thenFinally(step("c")).invoke());
    assertTrace("a", "ab", "c");
  }

  @Test
  void choicesNestToAnyDepth() {
    assertEquals(-1, countdown(100_000).invoke());
  }

  @Test
  void aChosenQueueHasTheInvocationsParameters() {
    Parameter<String> given = Parameter.of("given");
    CLQueue<String> queue =
        step("a").flatMap(_ -> given.then(Parameter.of("other", "!"), String::concat));
    assertEquals("x!", queue.invoke(given.is("x")));
    assertContains(errors(queue).getFirst().getMessage(), "\"given\" has no value");
  }

  @Test
  void aChosenQueueHearsASignalFromBeforeTheChoice() {
    var marker = new Marker("early");
    assertEquals(
        "b", step("a").thenSignal(marker).flatMap(_ -> step("b").thenWait(marker)).invoke());
  }

  @Test
  void aWaitForASignalOfAQueueThatIsNeverChosenEnds() {
    var marker = new Marker("chosen");
    CLQueue<?> skipped = failing("no").flatMap(_ -> marker.signal());
    CLQueue<?> undecided = step("a").flatMap(_ -> null);
    for (CLQueue<?> queue : List.of(skipped, undecided)) {
      assertInstanceOf(
          SkippedSignalException.class, errors(queue.alongside(CLQueue.waitFor(marker))).getLast());
    }
  }

  @Test
  void aLoopRunsAtLeastOnceAndGivesTheResultThatEndsIt() {
    var rounds = new AtomicInteger();
    CLQueue<Integer> round = CLQueue.supply(rounds::incrementAndGet);
    assertEquals(1, round.repeatUntil(_ -> true).invoke());
    assertEquals(100_000, round.repeatUntil(n -> n == 100_000).invoke());
  }

  @Test
  void anErrorEndsALoopAndTheWaitsForItsLaterRounds() {
    var marker = new Marker("round");
    CLQueue<?> loop =
        step("a")
            .thenSignal(marker)
            .repeatUntil(_ -> {
              throw new IllegalStateException("no");
            });
    List<Throwable> errors = errors(loop.alongside(CLQueue.waitFor(marker.times(5))));
    assertEquals("no", errors.getFirst().getMessage());
    assertInstanceOf(SkippedSignalException.class, errors.getLast());
    assertTrace("a");
  }

  @Test
  void anInterruptEndsAnEndlessLoop() {
    assertFails(
        CLQueue.run(Thread.currentThread()::interrupt).repeatUntil(_ -> false),
        "The invocation was cancelled");
    assertTrue(Thread.interrupted());
  }

  @Test
  void bothArePrinted() {
    assertEquals(
        "sequence\n  repeat until\n    host function\n  flat map",
        step("a").repeatUntil(_ -> true).flatMap(this::step).toString());
  }
}
