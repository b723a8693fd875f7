package bench;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import pack.opencl.CL;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.DeviceType;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.Platform;

/** Calls in which the driver does next to nothing, so that the binding's own cost shows. */
@State(Scope.Thread)
public class OpenClCalls {
  private final Device device = Platform.all().getFirst().devices(DeviceType.ALL).getFirst();
  private final Context context = Context.create(device);
  private final CommandQueue queue = context.createQueue(device);
  private final Kernel kernel = context.buildProgram("kernel void f(int a) {}").createKernel("f");
  private final MemorySegment rawDevice = device.segment();
  private final MemorySegment rawQueue = queue.segment();
  private final MemorySegment rawKernel = kernel.segment();
  private final MemorySegment cell = Arena.global().allocate(JAVA_INT);

  /** Retaining a device that is not a sub-device does nothing. */
  @Benchmark
  public int rawRetain() {
    return CL.clRetainDevice(rawDevice);
  }

  @Benchmark
  public int rawFlush() {
    return CL.clFlush(rawQueue);
  }

  @Benchmark
  public void typedFlush() {
    queue.flush();
  }

  @Benchmark
  public int rawSetArg() {
    cell.set(JAVA_INT, 0, 7);
    return CL.clSetKernelArg(rawKernel, 0, Integer.BYTES, cell);
  }

  @Benchmark
  public void typedSetArg() {
    kernel.setArg(0, 7);
  }

  @Benchmark
  public int rawQuery() {
    CL.clGetDeviceInfo(
        rawDevice, CL.CL_DEVICE_MAX_COMPUTE_UNITS, Integer.BYTES, cell, MemorySegment.NULL);
    return cell.get(JAVA_INT, 0);
  }

  @Benchmark
  public int typedQuery() {
    return device.maxComputeUnits();
  }
}
