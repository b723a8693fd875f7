package pack.openclabc;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one node of a queue does. The node's operands are the queue's parts. */
sealed interface Step {
  /** Gives a fixed value. */
  record Constant(@Nullable Object value) implements Step {}

  /** Gives the value of the parameter that the node is. */
  record Input(String name, @Nullable Constant fallback) implements Step {}

  /** Waits for the device, then turns the result of the step before it into a new one. */
  record Host(String label, HostFunction<@Nullable Object, ?> function) implements Step {}

  /** Checks the type of the result of the step before it. */
  record Cast(Class<?> type) implements Step {}

  /** Runs the parts one after another. */
  record Sequence(Keep keep) implements Step {}

  /** Runs the parts side by side. */
  record Parallel(Keep keep) implements Step {}

  /** Runs its part a number of times. */
  record Repeat(int times) implements Step {}

  /** Runs its part until a condition holds for its result. */
  record Until(HostFunction<@Nullable Object, Boolean> condition) implements Step {}

  /** Waits for the device, then runs the queue that the result of the step before it selects. */
  record Choose(HostFunction<@Nullable Object, ? extends CLQueue<?>> function) implements Step {}

  /** Runs its part at most once in an invocation. */
  record MultiUse() implements Step {}

  /** Signals a marker. */
  record Signal(Marker marker) implements Step {}

  /** Waits for signals. */
  record Wait(Signals signals) implements Step {}

  /** Runs its second part whether or not the first one failed. */
  record Finally() implements Step {}

  /** Replaces errors of its part with a result. */
  record Handle(Class<? extends Throwable> type, HostFunction<Throwable, ?> handler)
      implements Step {}

  /** Sends the commands of its part to a chosen device. */
  record On(CLDevice device) implements Step {}

  /** Gives its part a heading in the printed tree. */
  record Named(String name) implements Step {}

  /** Runs its parts in order, and enqueues one device command made from their results. */
  record Device(Supplier<String> label, CLContext context, DeviceCommand command) implements Step {}

  /** Which results of its parts a node passes on. */
  enum Keep {
    FIRST,
    LAST,
    ALL;

    @Nullable Object of(List<@Nullable Object> results) {
      return switch (this) {
        case FIRST -> results.getFirst();
        case LAST -> results.getLast();
        case ALL -> Collections.unmodifiableList(results);
      };
    }
  }
}
