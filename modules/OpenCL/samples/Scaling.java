import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;

static final String SOURCE =
    "kernel void scale(global float* data, float factor) { data[get_global_id(0)] *= factor; }";

// region scale
void scale(Device device, float[] data) {
  try (Context context = Context.create(device);
      CommandQueue queue = context.createQueue(device);
      Program program = context.buildProgram(SOURCE);
      Kernel kernel = program.createKernel("scale");
      Buffer buffer = context.createBuffer(MemFlags.READ_WRITE, data)) {
    queue.launch(kernel.setArgs(buffer, 2f), data.length);
    queue.readBuffer(buffer, 0, data);
  }
}

// endregion

void main() {
  float[] data = {1, 2, 3};
  scale(Device.preferred(), data);
  IO.println(Arrays.toString(data));
}
