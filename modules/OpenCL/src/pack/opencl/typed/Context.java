package pack.opencl.typed;

import static java.lang.foreign.MemorySegment.NULL;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/** Devices of one platform, with the memory, programs and queues that they share. */
public final class Context extends Handle implements AutoCloseable {
  /** A context for devices of one platform. {@link Platform#createContext} has more options. */
  public static Context create(Device... devices) {
    return create(List.of(devices));
  }

  /** A context for devices of one platform. {@link Platform#createContext} has more options. */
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
   * @throws BuildException with the compiler's log
   */
  public Program buildProgram(String source) {
    return buildProgram(source, "");
  }

  /**
   * Creates a program from source and builds it for every device, with the compiler's options.
   *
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

  /** Creates a program from one binary for each device. It still has to be built. */
  public Program createProgramWithBinary(List<? extends Device> devices, List<byte[]> binaries) {
    Frame.checkLength("binaries", binaries.size(), devices.size());
    try (Frame frame = Frame.open()) {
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
              segment(), devices.size(), handles(frame, devices), lengths, pointers, NULL, status);
      Errors.check("clCreateProgramWithBinary", status.get(ValueLayout.JAVA_INT, 0));
      return new Program(functions, program, true);
    }
  }

  /**
   * Links compiled programs and libraries into a new program.
   *
   * @throws BuildException with the linker's log
   */
  public Program linkProgram(String options, Program... parts) {
    try (Frame frame = Frame.open()) {
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment inputs = handles(frame, List.of(parts));
      MemorySegment linked =
          functions.clLinkProgram(
              segment(), 0, NULL, frame.text(options), parts.length, inputs, NULL, NULL, status);
      var error = new ErrorCode(status.get(ValueLayout.JAVA_INT, 0));
      if (error.equals(ErrorCode.SUCCESS)) {
        return new Program(functions, linked, true);
      }
      // A failed link may still make a program, to hold the log.
      try (Program failed = linked.address() == 0 ? null : new Program(functions, linked, true)) {
        throw Program.explained(new CLException("clLinkProgram", error), failed);
      }
    }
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
      array.setAtIndex(ValueLayout.ADDRESS, i, objects.get(i).segment());
    }
    return array;
  }
}
