package pack.openclabc;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Event;

/** Makes the one {@code clEnqueue} call of a step, without blocking. */
@FunctionalInterface
interface DeviceCommand {
  /**
   * A command that the driver has accepted.
   *
   * @param host the native memory that the driver uses, which stays reachable through this
   * @param fills host memory that holds the command's output only once it is settled
   * @param completion run once it has succeeded
   */
  record Enqueued(
      Event event,
      @Nullable Object result,
      MemorySegment host,
      @Nullable MemorySegment fills,
      @Nullable Runnable completion) {
    Enqueued(Event event) {
      this(event, null, MemorySegment.NULL, null, null);
    }

    /** With one more thing to do once it has succeeded. */
    Enqueued andThen(Runnable more) {
      Runnable first = completion;
      return new Enqueued(
          event,
          result,
          host,
          fills,
          first == null
              ? more
              : () -> {
                first.run();
                more.run();
              });
    }
  }

  Enqueued enqueue(CommandQueue queue, Event[] after, List<@Nullable Object> operands);
}
