import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static pack.openclabc.CLQueue.constant;
import static pack.openclabc.CLQueue.nothing;
import static pack.openclabc.CLQueue.parallel;
import static pack.openclabc.CLQueue.sequence;
import static pack.openclabc.CLQueue.waitFor;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLQueue;
import pack.openclabc.Marker;
import pack.openclabc.Parameter;

/** Constants, parameters, casts and conversions. */
class ValuesTest extends QueueCase {
  @Test
  void aConstantGivesTheSameObjectEachTime() {
    var value = new Object();
    CLQueue<Object> queue = constant(value);
    assertSame(value, queue.invoke());
    assertSame(value, queue.invoke());
  }

  @Test
  void nullIsAResultLikeAnyOther() {
    assertEquals("null", constant((String) null).map(String::valueOf).invoke());
    assertEquals(Arrays.asList(null, null), parallel(List.of(nothing(), nothing())).invoke());
  }

  @Test
  void discardRunsTheQueueAndDropsItsResult() {
    assertNull(step("a").discard().invoke());
    assertTrace("a");
  }

  @Test
  void aParameterTakesItsValueFromEachInvocation() {
    Parameter<Integer> x = Parameter.of("x");
    CLQueue<Integer> square = x.alongside(x, (a, b) -> a * b);
    assertEquals(9, square.invoke(x.is(3)));
    assertEquals(16, square.invoke(x.is(4)));
  }

  @Test
  void aDefaultComesBackAfterAnInvocationReplacedIt() {
    Parameter<String> name = Parameter.of("name", "default");
    assertNull(name.invoke(name.is(null)));
    assertEquals("default", name.invoke());
  }

  @Test
  void aParameterWithoutAValueIsNamedBeforeAnythingRuns() {
    CLQueue<Object> queue = step("a").then(Parameter.of("size"));
    assertRefused(IllegalArgumentException.class, "\"size\" has no value", queue::invoke);
    assertRefused(IllegalArgumentException.class, "\"size\" has no value", queue::invokeAsync);
    assertTrace();
  }

  @Test
  void aParameterCannotHaveTwoValues() {
    Parameter<Integer> x = Parameter.of("x");
    assertRefused(IllegalArgumentException.class, "two values", () -> x.invoke(x.is(1), x.is(2)));
  }

  @Test
  void parametersOfOneNameAreDistinct() {
    Parameter<Integer> first = Parameter.of("x", 0);
    Parameter<Integer> second = Parameter.of("x", 0);
    assertEquals(List.of(0, 7), sequence(List.of(first, second)).invoke(second.is(7)));
  }

  @Test
  void overlappingInvocationsKeepTheirOwnParameters() throws Exception {
    Parameter<Integer> x = Parameter.of("x");
    var go = new Marker("go");
    CLQueue<Integer> queue = waitFor(go).then(x);
    CompletableFuture<Integer> first = queue.invokeAsync(x.is(1));
    CompletableFuture<Integer> second = queue.invokeAsync(x.is(2));
    go.signalNow();
    assertEquals(List.of(1, 2), List.of(result(first), result(second)));
  }

  @Test
  void aCastNarrowsAResult() {
    CLQueue<Object> wide = step("text").cast(Object.class);
    assertEquals(4, wide.cast(String.class).map(String::length).invoke());
  }

  @Test
  void aWrongCastFailsItsBranch() {
    onlyError(ClassCastException.class, errors(step("a").cast(Integer.class).then(step("b"))));
    assertTrace("a");
  }

  @Test
  void aWrongCastOfAConstantIsRefusedAtOnce() {
    assertThrows(ClassCastException.class, () -> constant("a").cast(Integer.class));
  }

  @Test
  void nullPassesAnyCast() {
    assertNull(step("a").discard().cast(Integer.class).invoke());
  }

  @Test
  void aCastToAPrimitiveTypeIsRefused() {
    assertRefused(IllegalArgumentException.class, "wrapper", () -> constant(1).cast(int.class));
  }

  @Test
  void aCastPassesAnErrorOnUnchanged() {
    assertFails(failing("first").cast(Integer.class), "first");
  }

  @Test
  void conversionsApplyInOrder() {
    assertEquals("7!", constant(3).map(x -> x * 2).map(x -> x + 1).map(x -> x + "!").invoke());
  }

  @Test
  void theConversionOfAConstantIsLazyAndRunsEachTime() {
    CLQueue<Boolean> queue = constant("a").map(trace::add);
    assertTrace();
    queue.invoke();
    queue.invoke();
    assertTrace("a", "a");
  }

  @Test
  void aConversionIsSkippedAfterAnError() {
    assertFails(QueueCase.<String>failing("source").map(trace::add), "source");
    assertTrace();
  }

  @Test
  void aConversionThatThrowsFailsItsBranch() {
    onlyError(NumberFormatException.class, errors(constant("x").map(Integer::parseInt)));
  }

  @Test
  void peekSeesTheResultAndPassesItOn() {
    assertEquals("a", constant("a").peek(trace::add).invoke());
    assertTrace("a");
  }
}
