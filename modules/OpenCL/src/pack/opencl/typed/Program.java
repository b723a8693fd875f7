package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import pack.opencl.CL;

/** Source or binaries, and the kernels that are built from them. */
public final class Program extends Handle implements AutoCloseable {
  // pack:hole members Program

  /**
   * Builds it for some devices, or for all if none is named.
   *
   * @throws BuildException with the compiler's log
   */
  public void build(String options, Device... devices) {
    try {
      buildFor(List.of(devices), options);
    } catch (CLException e) {
      throw explained(e, this);
    }
  }

  /**
   * Starts a build, which the driver may finish before this returns. {@code done} is called once,
   * whether or not the build has succeeded: {@link #buildStatus} says which.
   *
   * @throws BuildException if the driver builds at once, and fails
   */
  public void build(String options, ProgramCallback done, Device... devices) {
    try {
      buildFor(List.of(devices), options, done);
    } catch (CLException e) {
      throw explained(e, this);
    }
  }

  /**
   * Compiles it for {@link Context#linkProgram}.
   *
   * @param headers programs that hold source, by the name under which this one includes them
   * @throws BuildException with the compiler's log
   */
  public void compile(String options, Map<String, Program> headers) {
    try {
      compileWith(options, List.copyOf(headers.values()), headers.keySet().toArray(new String[0]));
    } catch (CLException e) {
      throw explained(e, this);
    }
  }

  /** Sets a boolean constant of an IL program, for the next build. */
  public void setSpecializationConstant(int id, boolean value) {
    setSpecializationConstant(id, (byte) (value ? 1 : 0));
  }

  /** {@return the binary for each of {@link #devices}; an empty one where it is not built} */
  // describes CL_PROGRAM_BINARIES
  public List<byte[]> binaries() {
    long[] sizes = binarySizes();
    try (Frame frame = Frame.open()) {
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
