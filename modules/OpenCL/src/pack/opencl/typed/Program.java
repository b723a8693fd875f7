package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import pack.opencl.CL;

/** Source or binaries, and the kernels that are built from them. */
public final class Program extends Handle implements AutoCloseable {
  /** Makes a driver keep the declarations that a kernel's arguments are checked against. */
  private static final String ARGUMENT_INFO = "-cl-kernel-arg-info";

  /** Whether the options of the last build have that one without the program's asking. */
  private static final class Options implements Life.Part {
    volatile boolean extended;
  }

  private final Options lastOptions = life.part(Options.class, Options::new);

  // pack:hole members Program

  /**
   * Builds it for some devices, or for all if none is named.
   *
   * @param options For the compiler, such as {@code -D SIZE=16}.
   * @param devices Some of the context's devices, or none for all.
   * @throws BuildException with the compiler's log
   */
  public void build(String options, Device... devices) {
    try {
      buildFor(List.of(devices), extended(options));
    } catch (CLException e) {
      throw explained(e, this);
    }
  }

  /**
   * Starts a build, which the driver may finish before this returns. {@code done} is called once,
   * whether or not the build has succeeded: {@link #buildStatus} says which.
   *
   * @param options For the compiler, such as {@code -D SIZE=16}.
   * @param done It gets this program as a borrowed one.
   * @param devices Some of the context's devices, or none for all.
   * @throws BuildException if the driver builds at once, and fails
   */
  public void build(String options, ProgramCallback done, Device... devices) {
    Objects.requireNonNull(done, "callback");
    var use = new Use(this);
    try {
      buildFor(
          List.of(devices),
          extended(options),
          program -> {
            try (use) {
              done.call(program);
            }
          });
    } catch (RuntimeException e) {
      use.close();
      throw e instanceof CLException failure ? explained(failure, this) : e;
    }
  }

  /**
   * Compiles it for {@link Context#linkProgram}.
   *
   * @param options For the compiler, such as {@code -D SIZE=16}.
   * @param headers Programs that hold source, by the name under which this one includes them.
   * @throws BuildException with the compiler's log
   */
  public void compile(String options, Map<String, Program> headers) {
    try {
      compileWith(
          extended(options),
          List.copyOf(headers.values()),
          headers.keySet().toArray(new String[0]));
    } catch (CLException e) {
      throw explained(e, this);
    }
  }

  /**
   * Sets a boolean constant of an IL program, for the next build.
   *
   * @param id The constant's number.
   * @param value Its value.
   * @throws CLException if the driver reports an error
   */
  public void setSpecializationConstant(int id, boolean value) {
    setSpecializationConstant(id, (byte) (value ? 1 : 0));
  }

  /**
   * {@return the options that the last build or compilation for a device was given}
   *
   * @param device One of {@link #devices}.
   * @throws CLException if the driver reports an error
   */
  // describes CL_PROGRAM_BUILD_OPTIONS
  public String buildOptions(Device device) {
    String reported = reportedOptions(device);
    return lastOptions.extended ? reported.replaceFirst(ARGUMENT_INFO + " ?", "") : reported;
  }

  /**
   * {@return the bytes of any query, such as a vendor's}
   *
   * @param query Its enumerant.
   * @throws CLException if the driver reports an error
   * @throws IllegalArgumentException for {@code CL_PROGRAM_BINARIES}, which {@link #binaries}
   *     answers
   */
  public byte[] info(int query) {
    if (query == CL.CL_PROGRAM_BINARIES) {
      throw new IllegalArgumentException(
          "CL_PROGRAM_BINARIES writes through pointers: call binaries()");
    }
    return anyInfo(query);
  }

  /** {@return the binary for each of {@link #devices}; an empty one where it is not built} */
  // describes CL_PROGRAM_BINARIES
  public List<byte[]> binaries() {
    long[] sizes = binarySizes();
    try (var _ = new Use(this);
        Frame frame = Frame.open()) {
      var blocks = new ArrayList<MemorySegment>();
      MemorySegment pointers = frame.allocate(ValueLayout.ADDRESS, sizes.length);
      for (int i = 0; i < sizes.length; i++) {
        blocks.add(frame.zeros(sizes[i]));
        pointers.setAtIndex(ValueLayout.ADDRESS, i, blocks.get(i));
      }
      Errors.check(
          "clGetProgramInfo",
          "CL_PROGRAM_BINARIES",
          functions.clGetProgramInfo(
              segment(),
              CL.CL_PROGRAM_BINARIES,
              pointers.byteSize(),
              pointers,
              MemorySegment.NULL));
      return blocks.stream().map(block -> block.toArray(ValueLayout.JAVA_BYTE)).toList();
    }
  }

  /** The failure with the log, if it is one that leaves a log. The program may be null. */
  static CLException explained(CLException failure, Program program) {
    return switch (failure.error().value()) {
      case CL.CL_BUILD_PROGRAM_FAILURE,
          CL.CL_COMPILE_PROGRAM_FAILURE,
          CL.CL_LINK_PROGRAM_FAILURE,
          CL.CL_INVALID_BUILD_OPTIONS,
          CL.CL_INVALID_COMPILER_OPTIONS,
          CL.CL_INVALID_LINKER_OPTIONS ->
          new BuildException(
              failure.function(), failure.error(), program == null ? "" : program.logs());
      default -> failure;
    };
  }

  private String extended(String options) {
    // The option came with OpenCL 1.2, as that command did.
    boolean wanted =
        !options.contains(ARGUMENT_INFO) && functions.isAvailable("clGetKernelArgInfo");
    lastOptions.extended = wanted;
    return wanted ? ARGUMENT_INFO + (options.isEmpty() ? "" : " ") + options : options;
  }

  private String logs() {
    var devicesByLog = new LinkedHashMap<String, String>();
    try {
      for (Device device : devices()) {
        devicesByLog.merge(buildLog(device).strip(), device.name(), (a, b) -> a + ", " + b);
      }
    } catch (CLException e) {
      devicesByLog.put("The log cannot be read: " + e.getMessage(), "?");
    }
    devicesByLog.remove("");
    var text = new StringJoiner("\n");
    devicesByLog.forEach(
        (log, names) -> text.add(devicesByLog.size() > 1 ? names + ":\n" + log : log));
    return text.toString();
  }
}
