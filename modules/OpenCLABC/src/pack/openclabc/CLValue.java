package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;
import pack.openclabc.Transfers.DeviceSide;
import pack.openclabc.Transfers.HostSide;

/**
 * One number on the devices of a context, which a kernel takes as a pointer.
 *
 * @param <T> {@code Byte}, {@code Short}, {@code Integer}, {@code Long}, {@code Float} or {@code
 *     Double}
 */
public final class CLValue<T extends Number> implements AutoCloseable {
  final Element element;
  private final Class<T> type;
  private final CLMemory memory;

  private CLValue(CLContext context, Class<T> type, T initial) {
    this.type = type;
    element = Element.ofBoxed(type);
    memory = CLMemory.of(context, single(initial).bytes());
  }

  /**
   * {@return a new value}
   *
   * @param <T> the type of the number
   * @param context its context
   * @param initial what it holds at first
   */
  public static <T extends Number> CLValue<T> of(CLContext context, T initial) {
    return new CLValue<>(context, HostArray.typeOf(initial), initial);
  }

  /** {@return its bytes; closing either closes both} */
  public CLMemory memory() {
    return memory;
  }

  /**
   * {@return a queue that replaces the number}
   *
   * @param value the new number
   */
  public CLQueue<@Nullable Void> write(T value) {
    return write(CLQueue.constant(requireNonNull(value)));
  }

  /**
   * {@return a queue that runs another and replaces the number with its result}
   *
   * @param value gives the new number
   */
  public CLQueue<@Nullable Void> write(CLQueue<? extends T> value) {
    return Transfers.write(() -> "write " + this, DeviceSide.of(memory, 0), value, this::single);
  }

  /** {@return a queue that reads the number, and waits for it on the host} */
  public CLQueue<T> read() {
    CLQueue<Object> array =
        Transfers.read(
            () -> "read " + this,
            DeviceSide.of(memory, 0),
            () -> HostSide.ofArray(element.newArray(1)));
    return array.host("take the number", single -> type.cast(Array.get(single, 0)));
  }

  /** Closes its {@linkplain CLMemory#close memory}. */
  @Override
  public void close() {
    memory.close();
  }

  @Override
  public String toString() {
    return "CLValue[" + element + "]";
  }

  private HostSide single(Object number) {
    return HostSide.ofArray(element.single(type.cast(number)).orElseThrow());
  }
}
