package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Event;
import pack.openclabc.DeviceCommand.Enqueued;

/** The commands on device memory, in bytes. Labels are what a printed queue shows for them. */
final class Transfers {
  private Transfers() {}

  /**
   * Host memory at one end of a transfer.
   *
   * @param direct whether the driver may use it as it is; if not, it may move or be freed at any
   *     time, and is copied
   * @param result what a read into it gives
   */
  record HostSide(MemorySegment bytes, boolean direct, Object result) {
    static HostSide ofArray(Object array) {
      return new HostSide(Element.view(array), false, array);
    }
  }

  /** The device's end of a transfer: a part of a buffer or of an image. */
  record DeviceSide(CLContext context, Lifetime lifetime, Move write, Move read) {
    static DeviceSide of(CLMemory memory, long offset) {
      return new DeviceSide(
          memory.context(),
          memory.lifetime,
          (queue, host, after) -> queue.enqueueWriteBuffer(memory.buffer, offset, host, after),
          (queue, host, after) -> queue.enqueueReadBuffer(memory.buffer, offset, host, after));
    }
  }

  @FunctionalInterface
  interface Move {
    Event enqueue(CommandQueue queue, MemorySegment host, Event[] after);
  }

  /** Writes what a queue gives, once the function has checked it. */
  static CLQueue<@Nullable Void> write(
      Supplier<String> label,
      DeviceSide target,
      CLQueue<?> source,
      Function<Object, HostSide> check) {
    Staging staging = target.context().staging;
    return step(
        label,
        target.context(),
        List.of(target.lifetime()),
        List.of(source),
        (queue, after, data) -> {
          HostSide host =
              check.apply(
                  requireNonNull(data.getFirst(), () -> label.get() + ": the data is null"));
          MemorySegment bytes = host.bytes();
          if (bytes.byteSize() == 0) {
            return new Enqueued(queue.enqueueMarker(after));
          }
          if (host.direct()) {
            return new Enqueued(
                target.write().enqueue(queue, bytes, after), null, bytes, null, null);
          }
          MemorySegment block = staging.take(bytes.byteSize());
          MemorySegment copy = block.asSlice(0, bytes.byteSize()).copyFrom(bytes);
          Event event = target.write().enqueue(queue, copy, after);
          return new Enqueued(event, null, block, null, () -> staging.giveBack(block));
        });
  }

  /** Reads into what the supplier gives each time. */
  static <T> CLQueue<T> read(Supplier<String> label, DeviceSide source, Supplier<HostSide> target) {
    Staging staging = source.context().staging;
    return step(
        label,
        source.context(),
        List.of(source.lifetime()),
        List.of(),
        (queue, after, _) -> {
          HostSide host = target.get();
          MemorySegment bytes = host.bytes();
          if (bytes.byteSize() == 0) {
            return new Enqueued(
                queue.enqueueMarker(after), host.result(), MemorySegment.NULL, null, null);
          }
          if (host.direct()) {
            Event event = source.read().enqueue(queue, bytes, after);
            return new Enqueued(event, host.result(), bytes, bytes, null);
          }
          MemorySegment block = staging.take(bytes.byteSize());
          MemorySegment copy = block.asSlice(0, bytes.byteSize());
          Event event = source.read().enqueue(queue, copy, after);
          Runnable deliver =
              () -> {
                bytes.copyFrom(copy);
                staging.giveBack(block);
              };
          return new Enqueued(event, host.result(), block, bytes, deliver);
        });
  }

  static CLQueue<@Nullable Void> fill(
      Supplier<String> label, CLMemory memory, MemorySegment pattern, long offset, long size) {
    return step(
        label,
        memory.context(),
        List.of(memory.lifetime),
        (queue, after) ->
            size == 0
                ? queue.enqueueMarker(after)
                : queue.enqueueFillBuffer(memory.buffer, pattern, offset, size, after));
  }

  static CLQueue<@Nullable Void> copy(
      Supplier<String> label, CLMemory source, long from, CLMemory target, long to, long size) {
    if (source.context() != target.context()) {
      throw new IllegalArgumentException(label.get() + ": they are in different contexts");
    }
    if (source.root() == target.root()
        && Math.abs(source.offset() + from - target.offset() - to) < size) {
      throw new IllegalArgumentException(label.get() + ": the two ranges overlap");
    }
    return step(
        label,
        source.context(),
        List.of(source.lifetime, target.lifetime),
        (queue, after) ->
            size == 0
                ? queue.enqueueMarker(after)
                : queue.enqueueCopyBuffer(source.buffer, target.buffer, from, to, size, after));
  }

  /** A range as labels show it: nothing for the whole. */
  static String range(long from, long count, long whole) {
    return count == whole ? "" : " [" + from + ", " + (from + count) + ")";
  }

  static void checkRange(long from, long count, long whole, Object owner) {
    if (from < 0 || count < 0 || from > whole - count) {
      throw new IndexOutOfBoundsException(
          "The range [" + from + ", " + (from + count) + ") is outside " + owner);
    }
  }

  /** A command that has no host memory. */
  static CLQueue<@Nullable Void> step(
      Supplier<String> label,
      CLContext context,
      List<Lifetime> used,
      BiFunction<CommandQueue, Event[], Event> command) {
    return step(
        label,
        context,
        used,
        List.of(),
        (queue, after, _) -> new Enqueued(command.apply(queue, after)));
  }

  private static <T extends @Nullable Object> CLQueue<T> step(
      Supplier<String> label,
      CLContext context,
      List<Lifetime> used,
      List<CLQueue<?>> parts,
      DeviceCommand command) {
    used.forEach(Lifetime::checkOpen);
    DeviceCommand guarded =
        (CommandQueue queue, Event[] after, List<@Nullable Object> data) ->
            Lifetime.during(used, () -> command.enqueue(queue, after, data));
    return new CLQueue<>(new Step.Device(label, context, guarded), parts);
  }
}
