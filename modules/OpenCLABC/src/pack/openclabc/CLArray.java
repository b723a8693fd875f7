package pack.openclabc;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;
import pack.openclabc.Transfers.DeviceSide;
import pack.openclabc.Transfers.HostSide;

/**
 * Numbers on the devices of a context. Indexes and counts are in elements, and a range that is
 * outside the array is an {@link IndexOutOfBoundsException} when the queue is built.
 *
 * @param <A> the Java array that it mirrors: {@code byte[]}, {@code short[]}, {@code int[]}, {@code
 *     long[]}, {@code float[]} or {@code double[]}
 */
public final class CLArray<A> implements AutoCloseable {
  final Element element;
  private final CLMemory memory;
  private final Class<A> type;
  private final int length;

  CLArray(CLMemory memory, Class<A> type) {
    this.memory = memory;
    this.type = type;
    element = Element.ofArray(type);
    long count = memory.size() / element.bytes;
    if (memory.size() % element.bytes != 0 || count > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(memory + " is not the size of any " + element + "[]");
    }
    length = (int) count;
  }

  /**
   * {@return a new array, with undefined contents}
   *
   * @param <A> the Java array type
   * @param context its context
   * @param type such as {@code float[].class}
   * @param length at least 1
   */
  public static <A> CLArray<A> allocate(CLContext context, Class<A> type, int length) {
    checkLength(length);
    return CLMemory.allocate(context, (long) length * Element.ofArray(type).bytes).as(type);
  }

  /**
   * {@return a new array that holds a copy of a Java array}
   *
   * @param <A> the Java array type
   * @param context its context
   * @param data at least one element
   */
  public static <A> CLArray<A> of(CLContext context, A data) {
    Class<A> type = HostArray.typeOf(data);
    checkLength(Array.getLength(data));
    return CLMemory.of(context, Element.view(data)).as(type);
  }

  /** {@return the number of elements} */
  public int length() {
    return length;
  }

  /** {@return its bytes; closing either closes both} */
  public CLMemory memory() {
    return memory;
  }

  /**
   * {@return a part of this array, which shares its elements and is closed with it}
   *
   * @param from an index whose offset in bytes is a multiple of {@link CLMemory#sliceAlignment}
   * @param count at least 1
   */
  public CLArray<A> slice(int from, int count) {
    check(from, count);
    return memory.slice(bytes(from), bytes(count)).as(type);
  }

  /**
   * {@return a queue that replaces all elements} The data is copied each time the step is reached.
   *
   * @param data of the same length
   */
  public CLQueue<@Nullable Void> write(A data) {
    checkSameLength(Array.getLength(data));
    return write(CLQueue.constant(data));
  }

  /**
   * {@return a queue that runs another and replaces all elements with its result}
   *
   * @param data gives an array of the same length
   */
  public CLQueue<@Nullable Void> write(CLQueue<? extends A> data) {
    return Transfers.write(() -> "write " + this, DeviceSide.of(memory, 0), data, this::whole);
  }

  /**
   * {@return a queue that replaces all elements, with no copy on the host}
   *
   * @param data of the same length; leave it unchanged until the command has finished
   */
  public CLQueue<@Nullable Void> write(HostArray<A> data) {
    HostSide host = whole(data);
    return Transfers.write(
        () -> "write " + this, DeviceSide.of(memory, 0), CLQueue.constant(data), _ -> host);
  }

  /**
   * {@return a queue that replaces some elements} The data is copied each time the step is reached.
   *
   * @param to the index of the first
   * @param data the new elements
   */
  public CLQueue<@Nullable Void> write(int to, A data) {
    int count = Array.getLength(type.cast(data));
    check(to, count);
    var host = HostSide.ofArray(data);
    return Transfers.write(
        () -> "write " + part(to, count),
        DeviceSide.of(memory, bytes(to)),
        CLQueue.constant(data),
        _ -> host);
  }

  /** {@return a queue that reads all elements into a new Java array} */
  public CLQueue<A> read() {
    return read(0, length);
  }

  /**
   * {@return a queue that reads some elements into a new Java array}
   *
   * @param from the index of the first
   * @param count how many
   */
  public CLQueue<A> read(int from, int count) {
    check(from, count);
    return Transfers.read(
        () -> "read " + part(from, count),
        DeviceSide.of(memory, bytes(from)),
        () -> HostSide.ofArray(element.newArray(count)));
  }

  /**
   * {@return a queue that reads all elements into a given Java array, and gives that array}
   *
   * @param target of the same length
   */
  public CLQueue<A> readInto(A target) {
    HostSide host = whole(target);
    return Transfers.read(() -> "read " + this, DeviceSide.of(memory, 0), () -> host);
  }

  /**
   * {@return a queue that reads all elements with no copy on the host, and gives the target}
   *
   * @param target of the same length
   */
  public CLQueue<HostArray<A>> readInto(HostArray<A> target) {
    HostSide host = whole(target);
    return Transfers.read(() -> "read " + this, DeviceSide.of(memory, 0), () -> host);
  }

  /**
   * {@return a queue that sets all elements to one value}
   *
   * @param value a number that the element type holds exactly
   */
  public CLQueue<@Nullable Void> fill(Number value) {
    return fill(value, 0, length);
  }

  /**
   * {@return a queue that sets some elements to one value}
   *
   * @param value a number that the element type holds exactly
   * @param from the index of the first
   * @param count how many
   */
  public CLQueue<@Nullable Void> fill(Number value, int from, int count) {
    check(from, count);
    Object pattern =
        element
            .single(value)
            .orElseThrow(() ->
                new IllegalArgumentException(
                    this + " cannot hold " + ArgumentCheck.describe(value)));
    return Transfers.fill(
        () -> "fill " + part(from, count) + " with " + value,
        memory,
        Element.view(pattern),
        bytes(from),
        bytes(count));
  }

  /**
   * {@return a queue that copies all elements to the start of another array, on the device}
   *
   * @param target in the same context
   */
  public CLQueue<@Nullable Void> copyTo(CLArray<A> target) {
    return copyTo(0, target, 0, length);
  }

  /**
   * {@return a queue that copies elements on the device}
   *
   * @param from the index of the first to copy
   * @param target in the same context; it may be this array if the ranges do not overlap
   * @param to the index that it goes to
   * @param count how many
   */
  public CLQueue<@Nullable Void> copyTo(int from, CLArray<A> target, int to, int count) {
    check(from, count);
    target.check(to, count);
    return Transfers.copy(
        () -> "copy " + part(from, count) + " to " + target.part(to, count),
        memory,
        bytes(from),
        target.memory,
        bytes(to),
        bytes(count));
  }

  /** Closes its {@linkplain CLMemory#close memory}. */
  @Override
  public void close() {
    memory.close();
  }

  @Override
  public String toString() {
    return "CLArray[" + length + " x " + element + "]";
  }

  private HostSide whole(Object data) {
    if (data instanceof HostArray<?> host) {
      checkSameLength(host.length());
      return new HostSide(host.segment(), true, host);
    }
    checkSameLength(Array.getLength(type.cast(data)));
    return HostSide.ofArray(data);
  }

  private String part(int from, int count) {
    return this + Transfers.range(from, count, length);
  }

  private long bytes(int count) {
    return (long) count * element.bytes;
  }

  private void check(int from, int count) {
    Transfers.checkRange(from, count, length, this);
  }

  private void checkSameLength(int other) {
    if (other != length) {
      throw new IllegalArgumentException(this + " does not match a host array of length " + other);
    }
  }

  private static void checkLength(int length) {
    if (length < 1) {
      throw new IllegalArgumentException("A device array needs at least 1 element, not " + length);
    }
  }
}
