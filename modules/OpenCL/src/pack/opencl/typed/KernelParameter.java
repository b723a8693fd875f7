package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import pack.opencl.CL;
import pack.opencl.MissingFunctionException;

/**
 * What one parameter of a kernel takes.
 *
 * @param declaration as in the source, or empty if the driver does not tell
 * @param type as the driver spells it
 * @param number that of a number or of a vector's elements, or else null
 * @param width 1 for a number
 */
record KernelParameter(String declaration, Sort sort, String type, NumberType number, int width) {
  /** The kinds of parameter. */
  enum Sort {
    BUFFER("a Buffer or null"),
    LOCAL("a LocalArg"),
    IMAGE("an Image"),
    PIPE("a Pipe"),
    SAMPLER("a Sampler"),
    QUEUE("a CommandQueue"),
    VALUE("a number or the bytes of a value"),
    /** The driver keeps no declarations. {@link #probed} learns a little. */
    UNKNOWN("anything"),
    /** Probed: one of the first two. */
    POINTER("a Buffer, null or a LocalArg"),
    /** Probed: one of the others. */
    NO_POINTER("no pointer");

    private final String wanted;

    Sort(String wanted) {
      this.wanted = wanted;
    }

    /** That of an argument. The type is that of a memory object, and null for any other. */
    static Sort of(Handle object, MemObjectType type) {
      if (type == null) {
        return object instanceof Sampler ? SAMPLER : QUEUE;
      }
      return type.equals(MemObjectType.BUFFER)
          ? BUFFER
          : type.equals(MemObjectType.PIPE) ? PIPE : IMAGE;
    }

    boolean admits(Sort given) {
      boolean pointer = given == BUFFER || given == LOCAL;
      return switch (this) {
        case UNKNOWN -> true;
        case POINTER -> pointer;
        case NO_POINTER -> !pointer;
        default -> this == given;
      };
    }
  }

  static KernelParameter of(Kernel kernel, int index) {
    String type;
    try {
      type = kernel.argTypeName(index).replace("unsigned ", "u").replace(" *", "*").strip();
    } catch (MissingFunctionException e) {
      return undeclared(Sort.UNKNOWN);
    } catch (CLException e) {
      if (!e.error().equals(ErrorCode.KERNEL_ARG_INFO_NOT_AVAILABLE)) {
        throw e;
      }
      return undeclared(Sort.UNKNOWN);
    }
    int space = kernel.argAddressQualifier(index).value();
    Sort sort = sort(kernel, index, type, space);
    int digits = type.length();
    while (digits > 0 && Character.isDigit(type.charAt(digits - 1))) {
      digits--;
    }
    // A typedef may be called float32.
    int width =
        switch (type.substring(digits)) {
          case "" -> 1;
          case "2", "3", "4", "8", "16" -> Integer.parseInt(type.substring(digits));
          default -> 0;
        };
    NumberType number =
        sort == Sort.VALUE && width > 0 ? NumberType.named(type.substring(0, digits)) : null;
    String qualifier =
        switch (sort) {
          case LOCAL -> "local ";
          case PIPE -> "pipe ";
          case BUFFER -> space == CL.CL_KERNEL_ARG_ADDRESS_CONSTANT ? "constant " : "global ";
          default -> "";
        };
    return new KernelParameter(
        qualifier + type + " " + kernel.argName(index), sort, type, number, width);
  }

  /**
   * Offers the driver a null pointer, which only a pointer takes. That is enough to keep a number
   * from being followed as a handle.
   */
  static KernelParameter probed(Kernel kernel, int index) {
    return undeclared(
        switch (kernel.functions.clSetKernelArg(
            kernel.pointer, index, Long.BYTES, MemorySegment.NULL)) {
          case CL.CL_SUCCESS -> Sort.POINTER;
          case CL.CL_INVALID_SAMPLER -> Sort.SAMPLER;
          default -> Sort.NO_POINTER;
        });
  }

  /** The bytes of its value. A vector of three has the size of four. */
  long bytes() {
    return (long) number.bytes * (width == 3 ? 4 : width);
  }

  boolean takesNumber(NumberType given) {
    return number == null || (number == given && width == 1);
  }

  /** {@code element} is that of an array, or null for plain bytes. */
  boolean takesBytes(NumberType element, long given) {
    return number == null
        || ((element == null || element == number)
            && (given == bytes() || given == (long) width * number.bytes));
  }

  /** Whether an image of this type fits. For a typedef, any does. */
  boolean takesImage(MemObjectType given) {
    return switch (type) {
      case "image1d_t" -> given.equals(MemObjectType.IMAGE1D);
      case "image1d_buffer_t" -> given.equals(MemObjectType.IMAGE1D_BUFFER);
      case "image1d_array_t" -> given.equals(MemObjectType.IMAGE1D_ARRAY);
      case "image2d_t", "image2d_depth_t" -> given.equals(MemObjectType.IMAGE2D);
      case "image2d_array_t", "image2d_array_depth_t" -> given.equals(MemObjectType.IMAGE2D_ARRAY);
      case "image3d_t" -> given.equals(MemObjectType.IMAGE3D);
      default -> true;
    };
  }

  /** Refuses an argument, with the code that a driver gives, or would give if it looked. */
  CLException mismatch(Kernel kernel, int index, long bytes, String given) {
    long size = number != null ? bytes() : sort == Sort.BUFFER ? Long.BYTES : bytes;
    String subject =
        (declaration.isEmpty() ? "" : "\"" + declaration + "\" of ") + kernel.functionName();
    String wanted =
        number == null ? sort.wanted : number.withArticle() + (width == 1 ? "" : "[" + width + "]");
    return new CLException(
        "clSetKernelArg",
        size == bytes ? ErrorCode.INVALID_ARG_VALUE : ErrorCode.INVALID_ARG_SIZE,
        ": %s takes %s, not %s, as argument %s".formatted(subject, wanted, given, index));
  }

  private static KernelParameter undeclared(Sort sort) {
    return new KernelParameter("", sort, "", null, 0);
  }

  private static Sort sort(Kernel kernel, int index, String type, int space) {
    if (space == CL.CL_KERNEL_ARG_ADDRESS_LOCAL) {
      return Sort.LOCAL;
    } else if (type.equals("sampler_t")) {
      return Sort.SAMPLER;
    } else if (type.equals("queue_t")) {
      return Sort.QUEUE;
    } else if (type.endsWith("*")) {
      return Sort.BUFFER;
    } else if (type.startsWith("image") && type.endsWith("_t")) {
      return Sort.IMAGE;
    } else if (space == CL.CL_KERNEL_ARG_ADDRESS_PRIVATE) {
      return Sort.VALUE;
    } else if (kernel.argTypeQualifier(index).contains(KernelArgTypeQualifier.PIPE)) {
      return Sort.PIPE;
    }
    return kernel.argAccessQualifier(index).equals(KernelArgAccessQualifier.NONE)
        ? Sort.BUFFER
        : Sort.IMAGE;
  }
}
