import static org.junit.jupiter.api.Assertions.assertEquals;
import static pack.openclabc.CLQueue.constant;
import static pack.openclabc.CLQueue.waitFor;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLQueue;
import pack.openclabc.Marker;

/** {@code thenFinally} and {@code handle}. */
class RecoveryTest extends QueueCase {
  @Test
  void finallyRunsAfterSuccessAndKeepsTheResult() {
    assertEquals("a", step("a").thenFinally(step("b")).invoke());
    assertTrace("a", "b");
  }

  @Test
  void finallyRunsAfterAFailureAndKeepsTheError() {
    assertFails(failing("x").thenFinally(step("a")).then(step("b")), "x");
    assertTrace("a");
  }

  @Test
  void errorsOfBodyAndCleanupAreBothKeptInOrder() {
    assertFails(failing("x").thenFinally(failing("y")).thenFinally(failing("z")), "x", "y", "z");
  }

  @Test
  void finallyIsSkippedWithItsBodyAfterAnEarlierError() {
    assertFails(failing("x").then(step("a").thenFinally(step("b"))), "x");
    assertTrace();
  }

  @Test
  void finallyWaitsForTheSiblingsOfAFailedBranch() {
    var failed = new Marker("failed");
    CLQueue<?> body =
        failing("x").thenFinally(failed.signal()).alongside(waitFor(failed).then(step("a")));
    assertFails(body.thenFinally(step("b")), "x");
    assertTrace("a", "b");
  }

  @Test
  void aSignalInFinallyIsARealOne() {
    var done = new Marker("done");
    assertFails(failing("x").thenFinally(done.signal()).alongside(waitFor(done)), "x");
  }

  @Test
  void aHandlerGivesTheResultAndWhatFollowsRuns() {
    CLQueue<String> queue = QueueCase.<String>failing("x");
    assertEquals(
        "xa",
        queue
            .handle(Exception.class, Exception::getMessage)
            .then(step("a"), String::concat)
            .invoke());
  }

  @Test
  void aHandlerIsNotCalledWithoutAnError() {
    assertEquals("a", step("a").handle(Throwable.class, _ -> "handled").invoke());
  }

  @Test
  void aHandlerLeavesErrorsOfOtherTypes() {
    CLQueue<Object> queue =
        constant(0)
            .map(x -> 1 / x)
            .alongside(failing("x"))
            .handle(ArithmeticException.class, _ -> 0);
    assertFails(queue, "x");
  }

  @Test
  void aHandlerSeesEachErrorInOrder() {
    CLQueue<Object> both = failing("x").alongside(failing("y"));
    both.handle(Exception.class, error -> trace.add(error.getMessage())).invoke();
    assertTrace("x", "y");
  }

  @Test
  void aHandlerThatThrowsReplacesTheError() {
    CLQueue<Object> queue =
        failing("x")
            .handle(
                Exception.class,
                error -> {
                  throw new IOException("after " + error.getMessage());
                });
    assertFails(queue, "after x");
  }

  @Test
  void aHandlerDoesNotSeeErrorsBeforeItsQueue() {
    assertFails(failing("x").then(step("a").handle(Throwable.class, _ -> "handled")), "x");
  }

  @Test
  void aHandlerDoesNotSeeErrorsBesideItsQueue() {
    assertFails(failing("x").alongside(failing("y").handle(Throwable.class, _ -> null)), "x");
  }

  @Test
  void aHandlerInACleanupDoesNotSeeTheErrorOfTheBody() {
    assertFails(failing("x").thenFinally(failing("y").handle(Throwable.class, _ -> null)), "x");
  }
}
