package bench;

import java.nio.IntBuffer;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL10;
import org.lwjgl.opencl.CL12;
import org.lwjgl.system.MemoryStack;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * The calls of {@link OpenClCalls} through other bindings. "Usual" is with the stack and a check.
 */
public class PeerCalls {
  /** The first device, found by LWJGL. */
  @State(Scope.Thread)
  public static class Lwjgl {
    private final long device;
    private final long queue;
    private final long kernel;
    private final long store;
    private final long buffer;
    private final IntBuffer cell = BufferUtils.createIntBuffer(1);

    public Lwjgl() {
      PointerBuffer found = PointerBuffer.allocateDirect(1);
      check(CL10.clGetPlatformIDs(found, (int[]) null));
      check(CL10.clGetDeviceIDs(found.get(0), CL10.CL_DEVICE_TYPE_ALL, found, (int[]) null));
      device = found.get(0);
      long context = CL10.clCreateContext(null, device, null, 0, cell);
      queue = CL10.clCreateCommandQueue(context, device, 0, cell);
      long program = CL10.clCreateProgramWithSource(context, OpenClCalls.SOURCE, cell);
      check(CL10.clBuildProgram(program, device, "", null, 0));
      kernel = CL10.clCreateKernel(program, "f", cell);
      store = CL10.clCreateKernel(program, "g", cell);
      buffer = CL10.clCreateBuffer(context, CL10.CL_MEM_READ_WRITE, Float.BYTES, cell);
      check(cell.get(0));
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
  public int usualQuery(Lwjgl state) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer units = stack.mallocInt(1);
      check(CL10.clGetDeviceInfo(state.device, CL10.CL_DEVICE_MAX_COMPUTE_UNITS, units, null));
      return units.get(0);
    }
  }

  /** The methods such as {@code clSetKernelArg1i} use the stack themselves. */
  @Benchmark
  public void usualSetArg(Lwjgl state) {
    check(CL10.clSetKernelArg1i(state.kernel, 0, 7));
  }

  @Benchmark
  public void usualLaunch(Lwjgl state) {
    check(CL10.clSetKernelArg1p(state.store, 0, state.buffer));
    check(CL10.clSetKernelArg1i(state.store, 1, 0));
    check(CL10.clSetKernelArg1f(state.store, 2, 1f));
    try (MemoryStack stack = MemoryStack.stackPush()) {
      check(
          CL10.clEnqueueNDRangeKernel(
              state.queue, state.store, 1, null, stack.pointers(1), null, null, null));
    }
    check(CL10.clFinish(state.queue));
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
