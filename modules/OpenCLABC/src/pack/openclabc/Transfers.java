package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.Buffer;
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
  record HostSide(MemorySegment bytes, boolean direct, Object result) {}

  @FunctionalInterface
  private interface BufferCommand {
    Enqueued enqueue(CommandQueue queue, Buffer buffer, Event[] after, List<@Nullable Object> data);
  }

  /** Writes what a queue gives, once the function has checked it. */
  static CLQueue<@Nullable Void> write(
      Supplier<String> label,
      CLMemory memory,
      long offset,
      CLQueue<?> source,
      Function<Object, HostSide> check) {
    Staging staging = memory.context().staging;
    return step(
        label,
        memory,
        List.of(source),
        (queue, buffer, after, data) -> {
          HostSide host =
              check.apply(
                  requireNonNull(data.getFirst(), () -> label.get() + ": the data is null"));
          MemorySegment bytes = host.bytes();
          if (bytes.byteSize() == 0) {
            return new Enqueued(queue.enqueueMarker(after));
          }
          if (host.direct()) {
            Event event = queue.enqueueWriteBuffer(buffer, offset, bytes, after);
            return new Enqueued(event, null, bytes, null, null);
          }
          MemorySegment block = staging.take(bytes.byteSize());
          MemorySegment copy = block.asSlice(0, bytes.byteSize()).copyFrom(bytes);
          Event event = queue.enqueueWriteBuffer(buffer, offset, copy, after);
          return new Enqueued(event, null, block, null, () -> staging.giveBack(block));
        });
  }

  /** Reads into what the supplier gives each time. */
  static <T> CLQueue<T> read(
      Supplier<String> label, CLMemory memory, long offset, Supplier<HostSide> target) {
    Staging staging = memory.context().staging;
    return step(
        label,
        memory,
        List.of(),
        (queue, buffer, after, _) -> {
          HostSide host = target.get();
          MemorySegment bytes = host.bytes();
          if (bytes.byteSize() == 0) {
            return new Enqueued(
                queue.enqueueMarker(after), host.result(), MemorySegment.NULL, null, null);
          }
          if (host.direct()) {
            Event event = queue.enqueueReadBuffer(buffer, offset, bytes, after);
            return new Enqueued(event, host.result(), bytes, bytes, null);
          }
          MemorySegment block = staging.take(bytes.byteSize());
          MemorySegment copy = block.asSlice(0, bytes.byteSize());
          Event event = queue.enqueueReadBuffer(buffer, offset, copy, after);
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
        memory,
        List.of(),
        (queue, buffer, after, _) ->
            new Enqueued(
                size == 0
                    ? queue.enqueueMarker(after)
                    : queue.enqueueFillBuffer(buffer, pattern, offset, size, after)));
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
    target.lifetime.checkOpen();
    return step(
        label,
        source,
        List.of(),
        (queue, buffer, after, _) ->
            target.lifetime.during(() ->
                new Enqueued(
                    size == 0
                        ? queue.enqueueMarker(after)
                        : queue.enqueueCopyBuffer(buffer, target.buffer, from, to, size, after))));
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

  private static <T extends @Nullable Object> CLQueue<T> step(
      Supplier<String> label, CLMemory memory, List<CLQueue<?>> parts, BufferCommand command) {
    memory.lifetime.checkOpen();
    DeviceCommand guarded =
        (CommandQueue queue, Event[] after, List<@Nullable Object> data) ->
            memory.lifetime.during(() -> command.enqueue(queue, memory.buffer, after, data));
    return new CLQueue<>(new Step.Device(label, memory.context(), guarded), parts);
  }
}
