import static pack.openclabc.CLQueue.nothing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.HostArray;

/** Times OpenCLABC and {@link ByHand} in turns, and prints the ratio of their medians. */
public class Overhead {
  static final String SOURCE =
      "kernel void increment(global float* data) { data[get_global_id(0)] += 1; }";
  static final int FLOATS = 1 << 20;
  static final int KERNELS = 1000;
  static final int STEPS = 100_000;
  static final Duration WARM_UP = Duration.ofSeconds(4);
  static final Duration MEASURE = Duration.ofSeconds(8);

  void main() {
    try (CLContext context = CLContext.create()) {
      IO.println(context.device().name() + ": OpenCLABC / by hand");
      CLKernel increment = CLProgram.build(context, SOURCE).kernel("increment");
      roundTrips(increment);
      chains(increment);
    }
  }

  static void roundTrips(CLKernel increment) {
    var data = new float[FLOATS];
    Arrays.fill(data, 2);
    var byHand = new ByHand(SOURCE, data);
    CLArray<float[]> array = CLArray.of(increment.program().context(), data);
    CLQueue<Void> launch = increment.launch(FLOATS, array);

    HostArray<float[]> output = HostArray.allocate(float[].class, FLOATS);
    CLQueue<?> direct = array.write(HostArray.of(data)).then(launch).then(array.readInto(output));
    compare("round trip of 1M floats, native memory", "1.05", direct::invoke, byHand::roundTrip);
    checkSame(output.toArray(), byHand.contents());

    var ours = new float[FLOATS];
    var theirs = new float[FLOATS];
    CLQueue<?> copied = array.write(data).then(launch).then(array.readInto(ours));
    compare(
        "round trip of 1M floats, Java arrays",
        "1.05",
        copied::invoke,
        () -> byHand.roundTrip(data, theirs));
    checkSame(ours, theirs);
  }

  static void chains(CLKernel increment) {
    var byHand = new ByHand(SOURCE, new float[1]);
    CLArray<float[]> array = CLArray.of(increment.program().context(), new float[1]);
    CLQueue<Void> built = chain(increment, array, KERNELS);
    compare("chain of 1,000 tiny kernels", "1.3", built::invoke, () -> byHand.chain(KERNELS));
    compare(
        "the same, built anew each time",
        "none",
        () -> chain(increment, array, KERNELS).invoke(),
        () -> byHand.chain(KERNELS));
    checkSame(array.read().invoke(), byHand.contents());

    CLQueue<float[]> whole = array.fill(0).then(chain(increment, array, STEPS)).then(array.read());
    long start = System.nanoTime();
    checkSame(whole.invoke(), new float[] {STEPS});
    print("%-40s %8.0f ms  (target: no stack overflow)", "chain of 100,000 kernels", since(start));
  }

  static CLQueue<Void> chain(CLKernel increment, CLArray<float[]> array, int kernels) {
    CLQueue<Void> queue = nothing();
    for (int i = 0; i < kernels; i++) {
      queue = queue.then(increment.launch(1, array));
    }
    return queue;
  }

  static void compare(String name, String target, Runnable ours, Runnable byHand) {
    medians(WARM_UP, ours, byHand);
    double[] ms = medians(MEASURE, ours, byHand);
    print(
        "%-40s %8.3f ms / %.3f ms = %.2f  (target %s)", name, ms[0], ms[1], ms[0] / ms[1], target);
  }

  /** Runs each equally often. Who goes first changes, so neither always has the warmer caches. */
  static double[] medians(Duration duration, Runnable... both) {
    List<List<Double>> times = List.of(new ArrayList<>(), new ArrayList<>());
    for (long start = System.nanoTime(); since(start) < duration.toMillis(); ) {
      for (int side : new int[] {0, 1, 1, 0}) {
        long before = System.nanoTime();
        both[side].run();
        times.get(side).add(since(before));
      }
    }
    times.forEach(Collections::sort);
    return times.stream().mapToDouble(sorted -> sorted.get(sorted.size() / 2)).toArray();
  }

  static double since(long start) {
    return (System.nanoTime() - start) / 1e6;
  }

  static void checkSame(float[] ours, float[] expected) {
    if (!Arrays.equals(ours, expected)) {
      throw new AssertionError("The results differ: " + ours[0] + " and " + expected[0]);
    }
  }

  static void print(String format, Object... values) {
    IO.println(String.format(Locale.ROOT, format, values));
  }
}
