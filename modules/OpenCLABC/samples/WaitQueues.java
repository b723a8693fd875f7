import static pack.openclabc.CLQueue.waitFor;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLQueue;
import pack.openclabc.CLValue;
import pack.openclabc.Marker;

/** Orders branches and invocations with markers, where sequence and parallel cannot. */
public class WaitQueues {
  void main() {
    try (CLContext context = CLContext.create()) {
      acrossBranches(context);
      acrossInvocations(context);
    }
  }

  static void acrossBranches(CLContext context) {
    // region branches
    CLArray<int[]> data = CLArray.allocate(context, int[].class, 4);
    var half = new Marker("half");

    CLQueue<?> low = data.fill(1, 0, 2).thenSignal(half);
    CLQueue<int[]> high = waitFor(half).then(data.fill(2, 2, 2)).then(data.read());

    IO.println(Arrays.toString(low.alongside(high).invoke()));
    // endregion
  }

  static void acrossInvocations(CLContext context) {
    // region invocations
    CLValue<Integer> counter = CLValue.of(context, 0);
    var counted = new Marker("counted");
    var stop = new Marker("stop");

    CompletableFuture<Integer> watcher =
        waitFor(counted.times(3).or(stop)).then(counter.read()).invokeAsync();

    counter.write(counter.read().map(n -> n + 1)).thenSignal(counted).repeat(3).invoke();
    IO.println("The watcher saw " + watcher.join());
    // endregion
  }
}
