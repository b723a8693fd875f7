import pack.opencl.typed.Buffer;
import pack.opencl.typed.CLException;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.LocalArg;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;

// region sum
static final String SOURCE =
    """
    kernel void sum(global float* data, float scale, local float* part) {
      size_t i = get_local_id(0);
      part[i] = scale * data[i];
      for (size_t gap = get_local_size(0) / 2; gap > 0; gap /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (i < gap) part[i] += part[i + gap];
      }
      if (i == 0) data[0] = part[0];
    }
    """;

float sum(CommandQueue queue, Kernel kernel, Buffer data, int length) {
  long[] oneGroup = {length};
  kernel.setArgs(data, 2f, new LocalArg((long) length * Float.BYTES));
  queue.launch(kernel, null, oneGroup, oneGroup);
  float[] result = new float[1];
  queue.readBuffer(data, 0, result);
  return result[0];
}

// endregion

void main() {
  Device device = Device.preferred();
  try (Context context = Context.create(device);
      CommandQueue queue = context.createQueue(device);
      Program program = context.buildProgram(SOURCE);
      Kernel kernel = program.createKernel("sum");
      Buffer data = context.createBuffer(MemFlags.READ_WRITE, new float[] {1, 2, 3, 4})) {
    IO.println(sum(queue, kernel, data, 4));
    // region mistake
    try {
      kernel.setArgs(data, 2, new LocalArg(16));
    } catch (CLException e) {
      IO.println(e.getMessage());
    }
    // endregion
  }
}
