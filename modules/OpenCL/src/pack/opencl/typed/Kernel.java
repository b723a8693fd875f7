package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import pack.opencl.CL;

/** A kernel function with its arguments. Only one thread at a time may set those. */
public final class Kernel extends Handle implements AutoCloseable {
  // pack:hole members Kernel

  /**
   * Sets the arguments from the first on. Each is what a {@code setArg} takes: a number of the
   * argument's own size, a memory object or null, a sampler, a queue, or the bytes of a value as an
   * array or a segment. Shared virtual memory goes through {@link #setSvmArg}.
   *
   * @return this kernel
   */
  public Kernel setArgs(Object... values) {
    for (int i = 0; i < values.length; i++) {
      try {
        set(i, values[i]);
      } catch (CLException e) {
        throw new CLException(e.function(), e.error(), " for argument " + i);
      }
    }
    return this;
  }

  /**
   * A local size that gives this many sub-groups, or zeros if there is none.
   *
   * @param dimensions how many the size has, from 1 to 3
   */
  // describes CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT
  public long[] localSizeForSubGroupCount(Device device, long count, int dimensions) {
    try (Frame frame = Frame.open()) {
      MemorySegment sizes = frame.zeros((long) dimensions * Long.BYTES);
      Errors.check(
          "clGetKernelSubGroupInfo",
          "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
          functions.clGetKernelSubGroupInfo(
              segment(),
              device.segment(),
              CL.CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT,
              Long.BYTES,
              frame.allocateFrom(ValueLayout.JAVA_LONG, count),
              sizes.byteSize(),
              sizes,
              MemorySegment.NULL));
      return sizes.toArray(ValueLayout.JAVA_LONG);
    }
  }

  private void set(int index, Object value) {
    switch (value) {
      case null -> setArg(index, (Memory) null);
      case Memory memory -> setArg(index, memory);
      case Integer number -> setArg(index, number.intValue());
      case Float number -> setArg(index, number.floatValue());
      case Long number -> setArg(index, number.longValue());
      case Double number -> setArg(index, number.doubleValue());
      case Short number -> setArg(index, number.shortValue());
      case Byte number -> setArg(index, number.byteValue());
      case Sampler sampler -> setArg(index, sampler);
      case CommandQueue queue -> setArg(index, queue);
      case MemorySegment bytes -> setArg(index, bytes);
      case byte[] vector -> setArg(index, vector);
      case short[] vector -> setArg(index, vector);
      case int[] vector -> setArg(index, vector);
      case long[] vector -> setArg(index, vector);
      case float[] vector -> setArg(index, vector);
      case double[] vector -> setArg(index, vector);
      default ->
          throw new IllegalArgumentException(
              "argument "
                  + index
                  + " is a "
                  + value.getClass().getSimpleName()
                  + ", which no kernel takes");
    }
  }
}
