import java.util.Arrays;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;

/** Runs a kernel through OpenCL.dll. */
final class Doubling {
  private Doubling() {}

  public static void main(String[] arguments) {
    int[] data = {1, 2, 3};
    Device device = Device.preferred();
    try (Context context = Context.create(device);
        CommandQueue queue = context.createQueue(device);
        Program program =
            context.buildProgram("kernel void f(global int* x) { x[get_global_id(0)] *= 2; }");
        Kernel kernel = program.createKernel("f");
        Buffer buffer = context.createBuffer(MemFlags.READ_WRITE, data)) {
      queue.launch(kernel.setArgs(buffer), data.length);
      queue.readBuffer(buffer, 0, data);
    }
    System.out.println(device.platform().name() + ": " + Arrays.toString(data));
  }
}
