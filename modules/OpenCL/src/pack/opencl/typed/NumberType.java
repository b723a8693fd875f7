package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Locale;

/** The numbers that Java and OpenCL C share. An unsigned type takes the same bits. */
enum NumberType {
  BYTE(1, "char uchar"),
  SHORT(2, "short ushort half"),
  INT(4, "int uint"),
  LONG(8, "long ulong"),
  FLOAT(4, "float"),
  DOUBLE(8, "double");

  final int bytes;
  private final String deviceNames;

  NumberType(int bytes, String deviceNames) {
    this.bytes = bytes;
    this.deviceNames = deviceNames;
  }

  /** Null for a struct or a typedef. */
  static NumberType named(String inKernel) {
    for (NumberType type : values()) {
      if (List.of(type.deviceNames.split(" ")).contains(inKernel)) {
        return type;
      }
    }
    return null;
  }

  /** The type of an array's elements; null for plain bytes, which may stand for any value. */
  static NumberType inArray(MemorySegment value) {
    return switch (value.heapBase().orElse(value)) {
      case short[] _ -> SHORT;
      case int[] _ -> INT;
      case long[] _ -> LONG;
      case float[] _ -> FLOAT;
      case double[] _ -> DOUBLE;
      default -> null;
    };
  }

  String withArticle() {
    return (this == INT ? "an " : "a ") + name().toLowerCase(Locale.ROOT);
  }
}
