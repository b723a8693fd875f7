package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import pack.opencl.CL;

/**
 * A kernel function with its arguments. Each argument is checked against its parameter wherever the
 * driver keeps the declarations, and stays alive for as long as it is set. Threads cannot damage a
 * kernel that they share, but they do replace each other's arguments: give each a {@link #copy}.
 */
public final class Kernel extends Handle implements AutoCloseable {
  private final KernelArguments arguments =
      life.part(KernelArguments.class, () -> new KernelArguments(this));

  // pack:hole members Kernel

  /**
   * Sets all arguments. Only local memory at the end may be left to {@link #setLocalArg}.
   *
   * <table>
   *   <caption>What each parameter takes</caption>
   *   <tr><th>Parameter<th>Argument
   *   <tr><td>A {@code global} or {@code constant} pointer<td>A {@link Buffer}, null, or shared virtual memory
   *   <tr><td>A {@code local} pointer<td>A {@link LocalArg}
   *   <tr><td>A number<td>The Java number of the same kind and size: {@code 2f} for a {@code float}
   *   <tr><td>A vector<td>An array of such numbers
   *   <tr><td>A struct or a typedef<td>A number, an array or a segment of its size
   *   <tr><td>An image, a sampler, a pipe or a queue<td>That object
   * </table>
   *
   * @param values One for each parameter.
   * @return this kernel
   * @throws CLException if their number is wrong, or naming the first that does not fit
   * @throws IllegalArgumentException if one is of a class that no kernel takes
   * @throws IllegalStateException if an object is closed
   */
  public Kernel setArgs(Object... values) {
    for (int i = 0; i < values.length; i++) {
      set(i, values[i]);
    }
    arguments().checkCount(values.length);
    return this;
  }

  /**
   * Sets a {@code char} or a {@code uchar}.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, byte value) {
    arguments().setNumber(index, NumberType.BYTE, Byte.BYTES, value);
  }

  /**
   * Sets a {@code short}, a {@code ushort} or the bits of a {@code half}.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, short value) {
    arguments().setNumber(index, NumberType.SHORT, Short.BYTES, value);
  }

  /**
   * Sets an {@code int} or a {@code uint}.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, int value) {
    arguments().setNumber(index, NumberType.INT, Integer.BYTES, value);
  }

  /**
   * Sets a {@code long} or a {@code ulong}.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, long value) {
    arguments().setNumber(index, NumberType.LONG, Long.BYTES, value);
  }

  /**
   * Sets a {@code float}.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, float value) {
    arguments().setNumber(index, NumberType.FLOAT, Float.BYTES, Float.floatToRawIntBits(value));
  }

  /**
   * Sets a {@code double}.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, double value) {
    arguments()
        .setNumber(index, NumberType.DOUBLE, Double.BYTES, Double.doubleToRawLongBits(value));
  }

  /**
   * Sets a buffer, an image or a pipe, which the kernel keeps until the argument is set again.
   *
   * @param index The parameter's place, from 0.
   * @param memory The argument. For a pointer it may be null.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, Memory memory) {
    arguments().setObject(this, index, memory);
  }

  /**
   * Sets a sampler, which the kernel keeps until the argument is set again.
   *
   * @param index The parameter's place, from 0.
   * @param sampler The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, Sampler sampler) {
    arguments().setObject(this, index, Objects.requireNonNull(sampler));
  }

  /**
   * Sets a device queue, which the kernel keeps until the argument is set again.
   *
   * @param index The parameter's place, from 0.
   * @param queue The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, CommandQueue queue) {
    arguments().setObject(this, index, Objects.requireNonNull(queue));
  }

  /**
   * Sets a vector or a struct from its bytes.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, MemorySegment value) {
    arguments().setBytes(index, value);
  }

  /**
   * Sets a vector or a struct from its bytes.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, byte[] value) {
    setArg(index, MemorySegment.ofArray(value));
  }

  /**
   * Sets a vector or a struct from its elements. A vector of three takes three or four.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, short[] value) {
    setArg(index, MemorySegment.ofArray(value));
  }

  /**
   * Sets a vector or a struct from its elements. A vector of three takes three or four.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, int[] value) {
    setArg(index, MemorySegment.ofArray(value));
  }

  /**
   * Sets a vector or a struct from its elements. A vector of three takes three or four.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, long[] value) {
    setArg(index, MemorySegment.ofArray(value));
  }

  /**
   * Sets a vector or a struct from its elements. A vector of three takes three or four.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, float[] value) {
    setArg(index, MemorySegment.ofArray(value));
  }

  /**
   * Sets a vector or a struct from its elements. A vector of three takes three or four.
   *
   * @param index The parameter's place, from 0.
   * @param value The argument.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setArg(int index, double[] value) {
    setArg(index, MemorySegment.ofArray(value));
  }

  /**
   * Sets how much local memory an argument gets.
   *
   * @param index The parameter's place, from 0.
   * @param bytes The size for each work-group.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setLocalArg(int index, long bytes) {
    arguments().setLocal(index, bytes);
  }

  /**
   * Sets a pointer to shared virtual memory, which the kernel keeps until the argument is set
   * again.
   *
   * @param index The parameter's place, from 0.
   * @param pointer What {@link Context#svmAlloc} gave, or a slice of it.
   * @throws CLException if the parameter takes something else
   * @throws IllegalStateException if an object is closed
   */
  public void setSvmArg(int index, MemorySegment pointer) {
    arguments().setShared(index, pointer);
  }

  /**
   * Names the shared virtual memory that the kernel reaches through pointers inside its arguments.
   *
   * @param pointers The kernel keeps them until this is called again.
   * @throws CLException if the driver reports an error
   * @throws IllegalStateException if this is closed, or the memory is freed
   */
  // describes clSetKernelExecInfo
  public void setSvmPointers(MemorySegment... pointers) {
    // In use outside the lock, since the end of the last use takes that too.
    try (var _ = new Use(this)) {
      arguments.setIndirect(pointers, () -> nameSvmPointers(pointers));
    }
  }

  /**
   * {@return a new kernel with the same arguments, which the caller closes}
   *
   * @throws CLException if the driver reports an error
   * @throws IllegalStateException if this is closed
   */
  // describes clCloneKernel
  public Kernel copy() {
    try (var _ = new Use(this);
        Frame frame = Frame.open()) {
      MemorySegment status = frame.zeros(Integer.BYTES);
      arguments.lock();
      try {
        MemorySegment clone = functions.clCloneKernel(pointer, status);
        Errors.check("clCloneKernel", status.get(ValueLayout.JAVA_INT, 0));
        // It needs the program, and not this kernel.

        var copy = new Kernel(functions, clone, Life.made(clone, life.parent), true);
        arguments.copyTo(copy.arguments);
        if (life.isExposed()) {
          copy.life.expose();
        }
        return copy;
      } finally {
        arguments.unlock();
      }
    }
  }

  /**
   * {@return a local size that gives this many sub-groups, or zeros if there is none}
   *
   * @param device The device that would run it.
   * @param count The number of sub-groups.
   * @param dimensions How many the size has, from 1 to 3.
   * @throws CLException if the driver reports an error
   */
  // describes CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT
  public long[] localSizeForSubGroupCount(Device device, long count, int dimensions) {
    try (var _ = new Use(this);
        Frame frame = Frame.open(this)) {
      MemorySegment sizes = frame.zeros((long) dimensions * Long.BYTES);
      Errors.check(
          "clGetKernelSubGroupInfo",
          "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
          functions.clGetKernelSubGroupInfo(
              pointer,
              device.lend(frame),
              CL.CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT,
              Long.BYTES,
              frame.allocateFrom(ValueLayout.JAVA_LONG, count),
              sizes.byteSize(),
              sizes,
              MemorySegment.NULL));
      return sizes.toArray(ValueLayout.JAVA_LONG);
    }
  }

  KernelArguments arguments() {
    checkOpen();
    return arguments;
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
      case LocalArg local -> setLocalArg(index, local.bytes());
      case MemorySegment shared when SharedMemory.lifeOf(shared) != Life.UNWATCHED ->
          setSvmArg(index, shared);
      case MemorySegment bytes -> setArg(index, bytes);
      case byte[] vector -> setArg(index, vector);
      case short[] vector -> setArg(index, vector);
      case int[] vector -> setArg(index, vector);
      case long[] vector -> setArg(index, vector);
      case float[] vector -> setArg(index, vector);
      case double[] vector -> setArg(index, vector);
      default ->
          throw new IllegalArgumentException(
              "argument %s is a %s, which no kernel takes"
                  .formatted(index, value.getClass().getSimpleName()));
    }
  }
}
