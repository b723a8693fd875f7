import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.BuildException;
import pack.opencl.typed.CLException;
import pack.opencl.typed.ErrorCode;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;

class ProgramTest extends Recorded {
  private static final String SOURCE = "kernel void f(global int* a, float b, local int* c) {}";

  @Test
  void aFailedBuildCarriesItsLogAndLeavesNoProgram() {
    BuildException e =
        refused(
            BuildException.class,
            "clBuildProgram failed with CL_BUILD_PROGRAM_FAILURE (-11)\n#error больше",
            () -> context.buildProgram("#error больше", "-w"));
    assertEquals("#error больше", e.log());
    assertEquals(ErrorCode.BUILD_PROGRAM_FAILURE, e.error());
    assertEquals(
        "clBuildProgram(program1, NULL, \"-cl-kernel-arg-info -w\", NULL)", calls().get(1));
  }

  @Test
  void argumentsHaveTheirOwnSizes() {
    String source =
        "kernel void f(global int* a, float b, short c, long d, odd e, local int* f) {}";
    try (Program program = context.buildProgram(source);
        Kernel kernel = program.createKernel("f");
        Buffer buffer = context.createBuffer(MemFlags.NONE, 4)) {
      kernel.setArg(0, (Buffer) null);
      assertEquals("clSetKernelArg(kernel1, 0, 8, NULL)", calls().getLast());
      kernel.setArgs(buffer, 1f, (short) -2, 1L << 40, new byte[] {1, 2, 3});
      called(
          "clSetKernelArg(kernel1, 0, 8, mem1)",
          "clSetKernelArg(kernel1, 1, 4, [00 00 80 3F])",
          "clSetKernelArg(kernel1, 2, 2, [FE FF])",
          "clSetKernelArg(kernel1, 3, 8, [00 00 00 00 00 01 00 00])",
          "clSetKernelArg(kernel1, 4, 3, [01 02 03])");
      refused(CLException.class, "argument 5 of f is not set", () -> queue.launch(kernel, 1));
      calls();
      kernel.segment(); // From here on a raw call may have set it.
      queue.launch(kernel, 8, 4);
      queue.enqueueKernel(kernel, new long[] {1}, new long[] {8}, new long[] {2}).close();
      called(
          "clEnqueueNDRangeKernel(queue1, kernel1, NULL, [8 4], NULL, NULL)",
          "clEnqueueNDRangeKernel(queue1, kernel1, [1], [8], [2], NULL)",
          "clReleaseEvent(event1)");
      kernel.setLocalArg(5, 64);
      called("clSetKernelArg(kernel1, 5, 64, NULL)");
      refused(CLException.class, "(-49) for argument 6", () -> kernel.setArg(6, 1));
      refused(IllegalArgumentException.class, "1 is a String", () -> kernel.setArgs(buffer, "1"));
      refused(
          IllegalArgumentException.class,
          "local has 1 elements, not 2",
          () -> queue.launch(kernel, null, new long[] {8, 4}, new long[] {2}));
    }
  }

  @Test
  void kernelsAreListedClonedAndAskedAboutSubGroups() {
    try (Program program = context.buildProgram(SOURCE)) {
      calls();
      try (Kernel kernel = program.createKernels().getFirst();
          Kernel copy = kernel.copy()) {
        assertEquals(32, copy.maxSubGroupSizeForNdrange(device, 8, 4));
        called(
            "clCreateKernelsInProgram(program1, 0, NULL)",
            "clCreateKernelsInProgram(program1, 1, ptr)",
            "clCloneKernel(kernel1)",
            "clGetKernelSubGroupInfo(kernel2, device1, 0x2033, [8 4], 8, ptr)");
      }
    }
  }

  @Test
  void aBooleanConstantIsOneByte() {
    try (Program program = context.createProgram(SOURCE)) {
      program.setSpecializationConstant(3, true);
      program.setSpecializationConstant(4, 258);
      called(
          "clCreateProgramWithSource(context1, 1)",
          "clSetProgramSpecializationConstant(program1, 3, [01])",
          "clSetProgramSpecializationConstant(program1, 4, [02 01 00 00])");
    }
  }

  @Test
  void binariesGoOutAndComeBack() {
    try (Program built = context.buildProgram(SOURCE);
        Program loaded = context.createProgramWithBinary(List.of(device), built.binaries())) {
      assertEquals("clCreateProgramWithBinary(context1, [device1], [54])", calls().getLast());
      assertEquals(SOURCE, new String(loaded.binaries().getFirst(), UTF_8));
    }
  }
}
