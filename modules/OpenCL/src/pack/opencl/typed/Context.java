package pack.opencl.typed;

import static java.lang.foreign.MemorySegment.NULL;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/** Devices of one platform, with the memory, programs and queues that they share. */
public final class Context extends Handle implements AutoCloseable {
  {
    life.part(Gates.class, () -> new Gates(functions, pointer));
  }

  /**
   * Creates a context. {@link Platform#createContext} has more options.
   *
   * @param devices At least one, all of one platform.
   * @return the new context, which the caller closes
   * @throws IllegalArgumentException if there is no device, or they are of several platforms
   * @throws CLException if the driver reports an error
   */
  public static Context create(Device... devices) {
    return create(List.of(devices));
  }

  /**
   * Creates a context. {@link Platform#createContext} has more options.
   *
   * @param devices At least one, all of one platform.
   * @return the new context, which the caller closes
   * @throws IllegalArgumentException if there is no device, or they are of several platforms
   * @throws CLException if the driver reports an error
   */
  public static Context create(List<? extends Device> devices) {
    if (devices.isEmpty()) {
      throw new IllegalArgumentException("a context needs a device");
    }
    for (Device device : devices) {
      // One driver would be handed another's object.
      if (!device.platform().equals(devices.getFirst().platform())) {
        throw new IllegalArgumentException("the devices of a context must be of one platform");
      }
    }
    return devices.getFirst().platform().createContext(devices);
  }

  // pack:hole members Context

  /**
   * Creates a program from source and builds it for every device.
   *
   * @param source OpenCL C.
   * @return the new program, which the caller closes
   * @throws BuildException with the compiler's log
   */
  public Program buildProgram(String source) {
    return buildProgram(source, "");
  }

  /**
   * Creates a program from source and builds it for every device, with the compiler's options.
   *
   * @param source OpenCL C.
   * @param options For the compiler, such as {@code -D SIZE=16}.
   * @return the new program, which the caller closes
   * @throws BuildException with the compiler's log
   */
  public Program buildProgram(String source, String options) {
    Program program = createProgram(source);
    try {
      program.build(options);
      return program;
    } catch (RuntimeException e) {
      program.close();
      throw e;
    }
  }

  /**
   * Creates a program from binaries. It still has to be built.
   *
   * @param devices Some of the context's devices.
   * @param binaries One for each device, as {@link Program#binaries} gave them.
   * @return the new program, which the caller closes
   * @throws CLException if the driver reports an error
   */
  public Program createProgramWithBinary(List<? extends Device> devices, List<byte[]> binaries) {
    Frame.checkLength("binaries", binaries.size(), devices.size());
    try (var _ = new Use(this);
        Frame frame = Frame.open(this)) {
      MemorySegment lengths = frame.allocate(ValueLayout.JAVA_LONG, binaries.size());
      MemorySegment pointers = frame.allocate(ValueLayout.ADDRESS, binaries.size());
      for (int i = 0; i < binaries.size(); i++) {
        lengths.setAtIndex(ValueLayout.JAVA_LONG, i, binaries.get(i).length);
        pointers.setAtIndex(
            ValueLayout.ADDRESS, i, frame.copyOf(MemorySegment.ofArray(binaries.get(i))));
      }
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment program =
          functions.clCreateProgramWithBinary(
              pointer, devices.size(), handles(frame, devices), lengths, pointers, NULL, status);
      Errors.check("clCreateProgramWithBinary", status.get(ValueLayout.JAVA_INT, 0));
      return new Program(functions, program, Life.made(program, life), true);
    }
  }

  /**
   * Links compiled programs and libraries into a new program.
   *
   * @param options For the linker.
   * @param parts What {@link Program#compile} has compiled, and libraries.
   * @return the new program, which the caller closes
   * @throws BuildException with the linker's log
   */
  public Program linkProgram(String options, Program... parts) {
    try (var _ = new Use(this);
        Frame frame = Frame.open(this)) {
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment inputs = handles(frame, List.of(parts));
      MemorySegment linked =
          functions.clLinkProgram(
              pointer, 0, NULL, frame.text(options), parts.length, inputs, NULL, NULL, status);
      var error = new ErrorCode(status.get(ValueLayout.JAVA_INT, 0));
      if (error.equals(ErrorCode.SUCCESS)) {
        return new Program(functions, linked, Life.made(linked, life), true);
      }
      // A failed link may still make a program, to hold the log.
      try (Program failed = linked.address() == 0 ? null : new Program(functions, linked, true)) {
        throw Program.explained(new CLException("clLinkProgram", error), failed);
      }
    }
  }

  /**
   * Allocates shared virtual memory. The context lives until that is freed.
   *
   * @param flags How it will be used.
   * @param size Its bytes.
   * @param alignment In bytes, or 0 for that of the largest type.
   * @return the memory, which throws once {@link #svmFree} has freed it
   * @throws CLException if the devices cannot give it
   */
  // describes clSVMAlloc
  public MemorySegment svmAlloc(MemFlags flags, long size, int alignment) {
    try (var _ = new Use(this)) {
      return SharedMemory.watch(this, svmAllocate(flags, size, alignment));
    }
  }

  /**
   * Frees shared virtual memory. Its segments throw from now on, and the driver gets it back when
   * no command or kernel has it any more.
   *
   * @param memory What {@link #svmAlloc} gave.
   * @throws IllegalArgumentException if it is not an allocation of this context
   * @throws IllegalStateException if it is freed already
   */
  public void svmFree(MemorySegment memory) {
    if (SharedMemory.isRaw(memory)) {
      svmRelease(memory);
    } else {
      SharedMemory.free(this, memory);
    }
  }

  /** Has a new context keep its sub-devices, which are in use now. */
  void need(List<? extends Device> devices) {
    devices.forEach(device -> life.need(device.life));
  }

  /**
   * Lets go of the error callback with the context. Before OpenCL 3.0 nothing says when that is.
   */
  void removeWhenDestroyed(MemorySegment key) {
    if (functions.isAvailable("clSetContextDestructorCallback")) {
      try {
        onDestroy(() -> Callbacks.remove(key));
      } catch (CLException refused) {
        return; // the callback then stays, as on an older platform
      }
    }
  }

  static MemorySegment handles(Frame frame, List<? extends Handle> objects) {
    MemorySegment array = frame.allocate(ValueLayout.ADDRESS, objects.size());
    for (int i = 0; i < objects.size(); i++) {
      array.setAtIndex(ValueLayout.ADDRESS, i, objects.get(i).lend(frame));
    }
    return array;
  }
}
