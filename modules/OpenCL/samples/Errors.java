import pack.opencl.typed.BuildException;
import pack.opencl.typed.CLException;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.MemFlags;

void main() {
  Device device = Device.preferred();
  try (Context context = Context.create(device)) {
    // region code
    try {
      context.createBuffer(MemFlags.READ_WRITE, 0).close();
    } catch (CLException e) {
      IO.println(e.function() + " gave " + e.error());
    }
    // endregion

    // region build
    try {
      context.buildProgram("kernel void f(global int* a) { *a = misspelt; }").close();
    } catch (BuildException e) {
      IO.println(e.log());
    }
    // endregion
  }
}
