import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.Event;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;
import pack.opencl.typed.SvmCapabilities;

/** What the tests on a real driver share. Building is the slow part, so there is one program. */
abstract class DriverCase {
  static final String SOURCE =
      """
      typedef struct { int first; float second; } pair;
      kernel void copy(global int* to, global int* from) { *to = *from; }
      kernel void divide(global int* data, int by) { *data /= by; }
      kernel void values(global float* out, float real, long wide, float3 vector, pair both,
                         local float* shared) {
        shared[0] = real;
        out[0] = shared[0]; out[1] = wide; out[2] = vector.z; out[3] = both.second;
      }
      #ifdef __IMAGE_SUPPORT__
      kernel void pick(global int4* out, read_only image2d_t image, sampler_t sampler) {
        *out = read_imagei(image, sampler, (int2) (7, 0));
      }
      #endif
      """;

  static final Device DEVICE = Device.preferred();
  static final Context CONTEXT = Context.create(DEVICE);
  static final Program PROGRAM = CONTEXT.buildProgram(SOURCE);

  /** Only a guard against a hang. */
  static final long PATIENCE_SECONDS = 50;

  final CommandQueue queue = CONTEXT.createQueue(DEVICE);

  @AfterEach
  void closeTheQueue() {
    queue.close();
  }

  static Buffer ints(int... values) {
    return CONTEXT.createBuffer(MemFlags.READ_WRITE, values);
  }

  int first(Buffer buffer, Event... after) {
    int[] value = new int[1];
    queue.readBuffer(buffer, 0, value, after);
    return value[0];
  }

  static boolean hasSharedMemory() {
    return DEVICE.platform().version().compareTo("OpenCL 2") > 0
        && DEVICE.svmCapabilities().contains(SvmCapabilities.COARSE_GRAIN_BUFFER);
  }

  static void refused(Class<? extends Throwable> type, String part, Executable call) {
    String message = assertThrows(type, call).getMessage();
    assertTrue(message.contains(part), message);
  }

  static <T> T result(CompletableFuture<T> future) throws Exception {
    return future.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  static boolean isCollected(WeakReference<?> reference) {
    System.gc();
    return reference.get() == null;
  }
}
