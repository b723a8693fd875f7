import static java.lang.foreign.ValueLayout.JAVA_INT;

import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.Event;
import pack.opencl.typed.ExecutionStatus;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;

void main() {
  Device device = Device.preferred();
  try (Context context = Context.create(device);
      CommandQueue queue = context.createQueue(device);
      Program program =
          context.buildProgram(
              "kernel void square(global int* a) { a[get_global_id(0)] *= a[get_global_id(0)]; }");
      Kernel square = program.createKernel("square");
      Buffer buffer = context.createBuffer(MemFlags.READ_WRITE, 4L * Integer.BYTES)) {
    square.setArgs(buffer);
    // region chain
    try (Arena arena = Arena.ofShared()) {
      MemorySegment numbers = arena.allocateFrom(JAVA_INT, 1, 2, 3, 4);
      try (Event written = queue.enqueueWriteBuffer(buffer, 0, numbers);
          Event squared = queue.enqueueKernel(square, null, new long[] {4}, null, written);
          Event read = queue.enqueueReadBuffer(buffer, 0, numbers, squared)) {
        read.await();
      }
      IO.println(Arrays.toString(numbers.toArray(JAVA_INT)));
    }
    // endregion

    // region callback
    var done = new CompletableFuture<ExecutionStatus>();
    try (Event marker = queue.enqueueMarker()) {
      marker.onStatus(ExecutionStatus.COMPLETE, (_, status) -> done.complete(status));
      queue.finish();
    }
    IO.println(done.join());
    // endregion
  }
}
