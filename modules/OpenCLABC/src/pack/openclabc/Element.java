package pack.openclabc;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The primitive types that Java and OpenCL C share. Unsigned types use the same bits. */
enum Element {
  BYTE(byte.class, Byte.class, 1, "char uchar"),
  SHORT(short.class, Short.class, 2, "short ushort half"),
  INT(int.class, Integer.class, 4, "int uint"),
  LONG(long.class, Long.class, 8, "long ulong"),
  FLOAT(float.class, Float.class, 4, "float"),
  DOUBLE(double.class, Double.class, 8, "double");

  final Class<?> primitive;
  final Class<?> boxed;
  final int bytes;
  private final String deviceNames;

  Element(Class<?> primitive, Class<?> boxed, int bytes, String deviceNames) {
    this.primitive = primitive;
    this.boxed = boxed;
    this.bytes = bytes;
    this.deviceNames = deviceNames;
  }

  static Optional<Element> find(Predicate<Element> test) {
    return Stream.of(values()).filter(test).findFirst();
  }

  static Element ofArray(Class<?> type) {
    return find(element -> element.primitive == type.componentType())
        .orElseThrow(
            () -> unsupported(type, "byte[], short[], int[], long[], float[] or double[]"));
  }

  static Element ofBoxed(Class<?> type) {
    return find(element -> element.boxed == type)
        .orElseThrow(() -> unsupported(type, "Byte, Short, Integer, Long, Float or Double"));
  }

  /** A view of a primitive array. */
  static MemorySegment view(Object array) {
    return switch (array) {
      case byte[] a -> MemorySegment.ofArray(a);
      case short[] a -> MemorySegment.ofArray(a);
      case int[] a -> MemorySegment.ofArray(a);
      case long[] a -> MemorySegment.ofArray(a);
      case float[] a -> MemorySegment.ofArray(a);
      case double[] a -> MemorySegment.ofArray(a);
      default -> throw unsupported(array.getClass(), "an array of numbers");
    };
  }

  /** What OpenCL C calls it. */
  List<String> deviceNames() {
    return List.of(deviceNames.split(" "));
  }

  Object newArray(int length) {
    return Array.newInstance(primitive, length);
  }

  /** An array of one element, if this type holds the number exactly, signed or unsigned. */
  Optional<Object> single(Number number) {
    boolean whole =
        number instanceof Integer
            || number instanceof Long
            || number instanceof Short
            || number instanceof Byte;
    long bits = number.longValue();
    double real = number.doubleValue();
    boolean fits =
        switch (this) {
          case BYTE, SHORT, INT ->
              whole && bits >= -(1L << (8 * bytes - 1)) && bits < (1L << (8 * bytes));
          case LONG -> whole;
          case FLOAT -> number instanceof Float || (whole && isExact(bits, (float) bits));
          case DOUBLE ->
              number instanceof Double || number instanceof Float || (whole && isExact(bits, real));
        };
    if (!fits) {
      return Optional.empty();
    }
    return Optional.of(
        switch (this) {
          case BYTE -> new byte[] {number.byteValue()};
          case SHORT -> new short[] {number.shortValue()};
          case INT -> new int[] {number.intValue()};
          case LONG -> new long[] {bits};
          case FLOAT -> new float[] {number.floatValue()};
          case DOUBLE -> new double[] {real};
        });
  }

  @Override
  public String toString() {
    return primitive.getName();
  }

  private static boolean isExact(long whole, double converted) {
    // The way back saturates, so it would pass the largest long.
    return whole != Long.MAX_VALUE && (long) converted == whole;
  }

  private static IllegalArgumentException unsupported(Class<?> type, String wanted) {
    return new IllegalArgumentException(
        "A device cannot hold " + type.getSimpleName() + ": use " + wanted);
  }
}
