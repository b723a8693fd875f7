import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static pack.opencl.CL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * The work on the raw bindings, as lean as OpenCL allows: one in-order queue, no events, arguments
 * set once, and all memory made beforehand.
 */
final class ByHand {
  private final Arena arena = Arena.ofAuto();
  private final MemorySegment status = arena.allocate(JAVA_INT);
  private final MemorySegment size;
  private final MemorySegment input;
  private final MemorySegment output;
  private final MemorySegment queue;
  private final MemorySegment buffer;
  private final MemorySegment kernel;

  ByHand(String source, float[] data) {
    MemorySegment platform = arena.allocate(ADDRESS);
    MemorySegment device = arena.allocate(ADDRESS);
    check(clGetPlatformIDs(1, platform, NULL));
    check(clGetDeviceIDs(platform.get(ADDRESS, 0), CL_DEVICE_TYPE_ALL, 1, device, NULL));
    MemorySegment context = made(clCreateContext(NULL, 1, device, NULL, NULL, status));
    queue = made(clCreateCommandQueue(context, device.get(ADDRESS, 0), 0, status));
    MemorySegment text = arena.allocateFrom(ADDRESS, arena.allocateFrom(source));
    MemorySegment program = made(clCreateProgramWithSource(context, 1, text, NULL, status));
    check(clBuildProgram(program, 1, device, NULL, NULL, NULL));
    kernel = made(clCreateKernel(program, arena.allocateFrom("increment"), status));

    size = arena.allocateFrom(JAVA_LONG, data.length);
    long bytes = (long) data.length * Float.BYTES;
    input = arena.allocate(bytes, 128).copyFrom(MemorySegment.ofArray(data));
    output = arena.allocate(bytes, 128);
    buffer = made(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, bytes, input, status));
    check(clSetKernelArg(kernel, 0, ADDRESS.byteSize(), arena.allocateFrom(ADDRESS, buffer)));
  }

  void roundTrip() {
    check(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, input.byteSize(), input, 0, NULL, NULL));
    launch();
    read();
  }

  void roundTrip(float[] from, float[] to) {
    MemorySegment.copy(from, 0, input, JAVA_FLOAT, 0, from.length);
    roundTrip();
    MemorySegment.copy(output, JAVA_FLOAT, 0, to, 0, to.length);
  }

  void chain(int kernels) {
    for (int i = 0; i < kernels; i++) {
      launch();
    }
    check(clFinish(queue));
  }

  float[] contents() {
    read();
    return output.toArray(JAVA_FLOAT);
  }

  private void launch() {
    check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, size, NULL, 0, NULL, NULL));
  }

  private void read() {
    check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, output.byteSize(), output, 0, NULL, NULL));
  }

  private MemorySegment made(MemorySegment handle) {
    check(status.get(JAVA_INT, 0));
    return handle;
  }

  private static void check(int code) {
    if (code != CL_SUCCESS) {
      throw new IllegalStateException("OpenCL error " + code);
    }
  }
}
