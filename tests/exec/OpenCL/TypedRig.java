import java.util.Arrays;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.DeviceType;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Platform;
import pack.opencl.typed.QueueProperties;

/** A context and a queue on the device under test, through the typed layer. */
final class TypedRig implements AutoCloseable {
  final Device device = device();
  final Context context = Context.create(device);
  final CommandQueue queue = context.createQueue(device, QueueProperties.PROFILING_ENABLE);

  static Device device() {
    return Platform.all()
        .get(Rig.setting("PACK_PLATFORM_INDEX"))
        .devices(DeviceType.ALL)
        .get(Rig.setting("PACK_DEVICE_INDEX"));
  }

  /** Prints the kind of exception that an action throws. */
  static void refused(String what, Runnable action) {
    try {
      action.run();
      IO.println(what + ": allowed");
    } catch (RuntimeException e) {
      IO.println(what + ": " + e.getClass().getSimpleName() + ": " + e.getMessage());
    }
  }

  Buffer ints(int... values) {
    return context.createBuffer(MemFlags.READ_WRITE, values);
  }

  String show(Buffer buffer) {
    int[] values = new int[(int) buffer.size() / Integer.BYTES];
    queue.readBuffer(buffer, 0, values);
    return Arrays.toString(values);
  }

  @Override
  public void close() {
    try (context;
        queue) {
      queue.finish();
    }
  }
}
