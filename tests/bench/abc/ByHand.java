import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static pack.opencl.CL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import pack.openclabc.CLArray;
import pack.openclabc.HostArray;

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

  /** It uses the same memory as its rival, whose place alone changes a copy's time by percents. */
  ByHand(CLArray<float[]> array, HostArray<float[]> from, HostArray<float[]> to) {
    MemorySegment context = array.memory().context().handle().segment();
    MemorySegment device = array.memory().context().device().handle().segment();
    buffer = array.memory().handle().segment();
    input = from.segment();
    output = to.segment();
    size = arena.allocateFrom(JAVA_LONG, array.length());

    queue = made(clCreateCommandQueue(context, device, 0, status));
    MemorySegment text = arena.allocateFrom(ADDRESS, arena.allocateFrom(Overhead.SOURCE));
    MemorySegment program = made(clCreateProgramWithSource(context, 1, text, NULL, status));
    check(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
    kernel = made(clCreateKernel(program, arena.allocateFrom("increment"), status));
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

  /** As OpenCLABC does it: each kernel waits for the event before, and each status is checked. */
  void chainWithEvents(int kernels) {
    try (Arena local = Arena.ofConfined()) {
      MemorySegment events = local.allocate(ADDRESS, kernels);
      MemorySegment before = NULL;
      for (int i = 0; i < kernels; i++) {
        MemorySegment own = events.asSlice(i * ADDRESS.byteSize(), ADDRESS);
        check(
            clEnqueueNDRangeKernel(
                queue, kernel, 1, NULL, size, NULL, Math.min(i, 1), before, own));
        before = own;
      }
      check(clWaitForEvents(1, before));
      for (int i = 0; i < kernels; i++) {
        MemorySegment event = events.getAtIndex(ADDRESS, i);
        check(
            clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, Integer.BYTES, status, NULL));
        check(status.get(JAVA_INT, 0));
        check(clReleaseEvent(event));
      }
    }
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
