package bench;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.MemFlags;

/** Writes and reads 64 MB from a {@code float[]} and from native memory, in turns. */
final class ArrayTransfer {
  private static final int LENGTH = 16 << 20;
  private static final int WARM_UP = 3;
  private static final int ROUNDS = 15;

  private ArrayTransfer() {}

  public static void main(String[] arguments) {
    Device device = Device.preferred();
    float[] array = new float[LENGTH];
    try (Arena arena = Arena.ofConfined();
        Context context = Context.create(device);
        CommandQueue queue = context.createQueue(device);
        Buffer buffer = context.createBuffer(MemFlags.READ_WRITE, (long) LENGTH * Float.BYTES)) {
      MemorySegment outside = arena.allocate(buffer.size());
      long[] ours = new long[ROUNDS];
      long[] theirs = new long[ROUNDS];
      for (int round = -WARM_UP; round < ROUNDS; round++) {
        array[LENGTH - 1] = round;
        long start = System.nanoTime();
        queue.writeBuffer(buffer, 0, outside);
        queue.readBuffer(buffer, 0, outside);
        long middle = System.nanoTime();
        queue.writeBuffer(buffer, 0, array);
        array[LENGTH - 1] = Float.NaN;
        queue.readBuffer(buffer, 0, array);
        theirs[Math.max(round, 0)] = middle - start;
        ours[Math.max(round, 0)] = System.nanoTime() - middle;
        if (array[LENGTH - 1] != round) {
          throw new IllegalStateException("the array has not come back");
        }
      }
      System.out.printf(
          "%-44s %7.1f ms / %7.1f ms = %5.2f  (target 1.3)%n",
          "64 MB float[] / native memory",
          median(ours),
          median(theirs),
          median(ours) / median(theirs));
    }
  }

  private static double median(long[] nanoseconds) {
    Arrays.sort(nanoseconds);
    return nanoseconds[nanoseconds.length / 2] / 1e6;
  }
}
