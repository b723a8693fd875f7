package pack.openclabc;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;

/**
 * Numbers in native host memory, which a driver reads and writes in place. That saves the copy that
 * each transfer of a Java array needs. The garbage collector frees it, so it cannot vanish under a
 * command, and it needs no closing.
 *
 * @param <A> the Java array that it mirrors, as for {@link CLArray}
 */
public final class HostArray<A> {
  private final Class<A> type;
  private final Element element;
  private final int length;
  private final MemorySegment segment;

  private HostArray(Class<A> type, int length) {
    this.type = type;
    this.length = length;
    element = Element.ofArray(type);
    segment = Staging.allocate((long) length * element.bytes);
  }

  /**
   * {@return a new array of zeros}
   *
   * @param <A> the Java array type
   * @param type such as {@code float[].class}
   * @param length the number of elements
   */
  public static <A> HostArray<A> allocate(Class<A> type, int length) {
    if (length < 0) {
      throw new IllegalArgumentException("A host array cannot have " + length + " elements");
    }
    return new HostArray<>(type, length);
  }

  /**
   * {@return a new array that holds a copy of a Java array}
   *
   * @param <A> the Java array type
   * @param data the elements
   */
  public static <A> HostArray<A> of(A data) {
    MemorySegment bytes = Element.view(data);
    var array = new HostArray<>(typeOf(data), Array.getLength(data));
    array.segment.copyFrom(bytes);
    return array;
  }

  /** {@return the number of elements} */
  public int length() {
    return length;
  }

  /** {@return its memory, for reading and writing elements in place} */
  public MemorySegment segment() {
    return segment;
  }

  /** {@return a copy as a Java array} */
  public A toArray() {
    Object array = element.newArray(length);
    Element.view(array).copyFrom(segment);
    return type.cast(array);
  }

  @Override
  public String toString() {
    return "HostArray[" + length + " x " + element + "]";
  }

  /** Right for primitive arrays and their wrappers, which have no subtypes. */
  @SuppressWarnings("unchecked")
  static <T> Class<T> typeOf(T value) {
    return (Class<T>) value.getClass();
  }
}
