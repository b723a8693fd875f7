import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static pack.opencl.CL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** A small test that shares nothing with the next: its own context, program and buffer. */
final class Scaling {
  private Scaling() {}

  public static void main(String[] arguments) {
    check(Integer.parseInt(arguments[0]));
  }

  static void check(int factor) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment slot = arena.allocate(ADDRESS);
      clGetPlatformIDs(1, slot, NULL);
      clGetDeviceIDs(slot.get(ADDRESS, 0), CL_DEVICE_TYPE_ALL, 1, slot, NULL);
      MemorySegment context = clCreateContext(NULL, 1, slot, NULL, NULL, NULL);
      MemorySegment queue = clCreateCommandQueue(context, slot.get(ADDRESS, 0), 0, NULL);
      String source = "kernel void scale(global int *x) { x[get_global_id(0)] *= " + factor + "; }";
      slot.set(ADDRESS, 0, arena.allocateFrom(source));
      MemorySegment program = clCreateProgramWithSource(context, 1, slot, NULL, NULL);
      clBuildProgram(program, 0, NULL, NULL, NULL, NULL);
      MemorySegment kernel = clCreateKernel(program, arena.allocateFrom("scale"), NULL);
      MemorySegment data = arena.allocateFrom(JAVA_INT, 1, 2, 3);
      MemorySegment buffer =
          clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, data.byteSize(), data, NULL);
      clSetKernelArg(kernel, 0, ADDRESS.byteSize(), arena.allocateFrom(ADDRESS, buffer));
      MemorySegment size = arena.allocateFrom(JAVA_LONG, 3);
      clEnqueueNDRangeKernel(queue, kernel, 1, NULL, size, NULL, 0, NULL, NULL);
      clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, data.byteSize(), data, 0, NULL, NULL);
      clReleaseMemObject(buffer);
      clReleaseKernel(kernel);
      clReleaseProgram(program);
      clReleaseCommandQueue(queue);
      clReleaseContext(context);
      int[] result = data.toArray(JAVA_INT);
      if (!Arrays.equals(result, new int[] {factor, 2 * factor, 3 * factor})) {
        throw new AssertionError(Arrays.toString(result));
      }
    }
  }
}
