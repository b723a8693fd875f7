package bench;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import pack.opencl.CL;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.DeviceType;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Platform;
import pack.opencl.typed.Program;

/** Calls in which the driver does next to nothing, so that the binding's own cost shows. */
@State(Scope.Thread)
public class OpenClCalls {
  static final String SOURCE =
      """
      kernel void f(int a) {}
      kernel void g(global float* data, int index, float value) { data[index] = value; }
      """;

  private final Device device = Platform.all().getFirst().devices(DeviceType.ALL).getFirst();
  private final Context context = Context.create(device);
  private final CommandQueue queue = context.createQueue(device);
  private final Program program = context.buildProgram(SOURCE);
  private final Kernel kernel = program.createKernel("f");
  private final Kernel store = program.createKernel("g");
  private final Buffer buffer = context.createBuffer(MemFlags.READ_WRITE, Float.BYTES);
  private final MemorySegment rawDevice = device.segment();

  private final MemorySegment cell = Arena.global().allocate(JAVA_INT);

  /** Retaining a device that is not a sub-device does nothing. */
  @Benchmark
  public int rawRetain() {
    return CL.clRetainDevice(rawDevice);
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

  @Benchmark
  public void typedLaunch() {
    queue.launch(store.setArgs(buffer, 0, 1f), 1);
    queue.finish();
  }
}
