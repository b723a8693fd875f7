import pack.opencl.typed.Buffer;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;

static final String SOURCE =
    """
    kernel void each(global long* out, char a, short b, int c, long d, float e, int4 f,
                     local int* shared) {
      shared[get_local_id(0)] = get_global_id(0);
      barrier(CLK_LOCAL_MEM_FENCE);
      if (get_local_id(0) == 0) {
        out[0] = a, out[1] = b, out[2] = c, out[3] = d, out[4] = e * 4, out[5] = f.w;
        out[6] = shared[0] * 100 + shared[1];
      }
    }
    """;

void main() {
  long[] seen = new long[7];
  try (var rig = new TypedRig();
      Program program = rig.context.buildProgram(SOURCE);
      Kernel kernel = program.createKernel("each");
      Buffer out = rig.context.createBuffer(MemFlags.WRITE_ONLY, seen)) {
    TypedRig.refused("a long for a char", () -> kernel.setArgs(out, 1L));
    kernel.setArgs(out, (byte) -1, (short) -300, -70_000, 1L << 40, 1.25f, new int[] {1, 2, 3, 4});
    kernel.setLocalArg(7, 2 * Integer.BYTES);
    rig.queue.launch(kernel, new long[] {10}, new long[] {2}, new long[] {2});
    rig.queue.readBuffer(out, 0, seen);
    IO.println(kernel.functionName() + " has " + kernel.numArgs() + ": " + Arrays.toString(seen));
  }
}
