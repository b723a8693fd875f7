import static pack.openclabc.CLQueue.constant;
import static pack.openclabc.CLQueue.parallel;
import static pack.openclabc.CLQueue.supply;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import pack.openclabc.CLQueue;
import pack.openclabc.Parameter;
import pack.openclabc.QueueException;

/** The ways to combine queues. They work alike for host code, so this needs no device. */
public class QueueTour {
  void main() {
    combining();
    sharing();
    failing();
  }

  static void combining() {
    // region combining
    Parameter<String> text = Parameter.of("text", "lazy queues");
    CLQueue<Integer> length = text.map(String::length);
    CLQueue<Integer> words = text.map(line -> line.split(" ").length);
    CLQueue<String> summary = length.alongside(words, (l, w) -> l + " characters, " + w + " words");

    IO.println(summary.invoke());
    IO.println(summary.invokeAsync(text.is("a b c")).join());
    // endregion
  }

  static void sharing() {
    // region sharing
    var calls = new AtomicInteger();
    CLQueue<Integer> once = supply(calls::incrementAndGet).named("count").multiUse();
    CLQueue<List<Integer>> queue = parallel(List.of(once, once.map(n -> -n)));

    IO.println(queue.invoke());
    IO.println(queue);
    // endregion
  }

  static void failing() {
    // region failing
    CLQueue<Integer> parse = constant("x").map(Integer::parseInt);
    CLQueue<Integer> divide = constant(0).map(n -> 1 / n);
    CLQueue<List<Integer>> queue =
        parallel(List.of(parse, parse.handle(NumberFormatException.class, _ -> 0), divide))
            .peek(_ -> IO.println("Skipped"))
            .thenFinally(CLQueue.run(() -> IO.println("Cleaned up")));

    try {
      queue.invoke();
    } catch (QueueException e) {
      e.errors().forEach(error -> IO.println(error.getClass().getSimpleName()));
    }
    // endregion
  }
}
