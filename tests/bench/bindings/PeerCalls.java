package bench;

import java.nio.IntBuffer;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL10;
import org.lwjgl.opencl.CL12;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Raw calls of {@link OpenClCalls}, through other bindings. */
public class PeerCalls {
  /** The first device, found by LWJGL. */
  @State(Scope.Thread)
  public static class Lwjgl {
    private final long device;
    private final IntBuffer cell = BufferUtils.createIntBuffer(1);

    public Lwjgl() {
      PointerBuffer found = PointerBuffer.allocateDirect(1);
      check(CL10.clGetPlatformIDs(found, (int[]) null));
      check(CL10.clGetDeviceIDs(found.get(0), CL10.CL_DEVICE_TYPE_ALL, found, (int[]) null));
      device = found.get(0);
    }
  }

  /** The first device, found by JOCL. */
  @State(Scope.Thread)
  public static class Jocl {
    private final cl_device_id device;

    public Jocl() {
      var platforms = new cl_platform_id[1];
      var devices = new cl_device_id[1];
      check(org.jocl.CL.clGetPlatformIDs(1, platforms, null));
      check(
          org.jocl.CL.clGetDeviceIDs(
              platforms[0], org.jocl.CL.CL_DEVICE_TYPE_ALL, 1, devices, null));
      device = devices[0];
    }
  }

  @Benchmark
  public int lwjglRetain(Lwjgl state) {
    return CL12.clRetainDevice(state.device);
  }

  @Benchmark
  public int lwjglQuery(Lwjgl state) {
    CL10.clGetDeviceInfo(state.device, CL10.CL_DEVICE_MAX_COMPUTE_UNITS, state.cell, null);
    return state.cell.get(0);
  }

  @Benchmark
  public int joclRetain(Jocl state) {
    return org.jocl.CL.clRetainDevice(state.device);
  }

  private static void check(int error) {
    if (error != 0) {
      throw new IllegalStateException("OpenCL error " + error);
    }
  }
}
