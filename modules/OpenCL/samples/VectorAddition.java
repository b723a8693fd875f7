import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;

// region main
void main() {
  String source =
      """
      kernel void add(global float* a, global const float* b) {
        size_t i = get_global_id(0);
        a[i] += b[i];
      }
      """;
  float[] a = {1, 2, 3, 4};
  float[] b = {10, 20, 30, 40};
  Device device = Device.preferred();
  try (Context context = Context.create(device);
      CommandQueue queue = context.createQueue(device);
      Program program = context.buildProgram(source);
      Kernel add = program.createKernel("add");
      Buffer sums = context.createBuffer(MemFlags.READ_WRITE, a);
      Buffer terms = context.createBuffer(MemFlags.READ_ONLY, b)) {
    add.setArgs(sums, terms);
    queue.launch(add, a.length);
    queue.readBuffer(sums, 0, a);
  }
  IO.println(Arrays.toString(a));
}
// endregion
