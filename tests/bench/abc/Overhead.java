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
  static final Duration WARM_UP = Duration.ofSeconds(2);
  static final Duration MEASURE = Duration.ofSeconds(4);

  void main() {
    try (CLContext context = CLContext.create()) {
      IO.println(context.device().name() + ": OpenCLABC / by hand");
      CLKernel increment = CLProgram.build(context, SOURCE).kernel("increment");
      warmUp(increment);
      roundTrips(increment);
      chains(increment);
    }
  }

  /** Large round trips are too slow to make the calls that the JIT needs, so small ones do. */
  static void warmUp(CLKernel increment) {
    var data = new float[64];
    CLArray<float[]> array = CLArray.of(increment.program().context(), data);
    HostArray<float[]> host = HostArray.of(data);
    var byHand = new ByHand(array, host, host);
    CLQueue<Void> launch = increment.launch(data.length, array);
    CLQueue<?> direct = array.write(host).then(launch).then(array.readInto(host));
    CLQueue<?> copied = array.write(data).then(launch).then(array.readInto(data));
    for (int i = 0; i < 15_000; i++) {
      direct.invoke();
      copied.invoke();
      byHand.roundTrip(data, data);
    }
  }

  static void roundTrips(CLKernel increment) {
    var data = new float[FLOATS];
    Arrays.fill(data, 2);
    CLArray<float[]> array = CLArray.of(increment.program().context(), data);
    HostArray<float[]> input = HostArray.of(data);
    HostArray<float[]> output = HostArray.allocate(float[].class, FLOATS);
    var byHand = new ByHand(array, input, output);
    CLQueue<Void> launch = increment.launch(FLOATS, array);

    CLQueue<?> direct = array.write(input).then(launch).then(array.readInto(output));
    for (Runnable side : List.<Runnable>of(direct::invoke, byHand::roundTrip)) {
      output.segment().fill((byte) 0);
      side.run();
      checkAll(3, output.toArray());
    }
    compare("round trip of 1M floats, native memory", "1.05", direct::invoke, byHand::roundTrip);

    var result = new float[FLOATS];
    CLQueue<float[]> copied = array.write(data).then(launch).then(array.readInto(result));
    checkAll(3, copied.invoke());
    compare(
        "round trip of 1M floats, Java arrays",
        "1.05",
        copied::invoke,
        () -> byHand.roundTrip(data, result));
  }

  static void chains(CLKernel increment) {
    CLArray<float[]> array = CLArray.of(increment.program().context(), new float[1]);
    HostArray<float[]> unused = HostArray.of(new float[1]);
    var byHand = new ByHand(array, unused, unused);
    CLQueue<Void> built = chain(increment, array, KERNELS);
    Runnable plain = () -> byHand.chain(KERNELS);
    Runnable withEvents = () -> byHand.chainWithEvents(KERNELS);
    for (Runnable side : List.of(built::invoke, plain, withEvents)) {
      array.fill(0).invoke();
      side.run();
      checkAll(KERNELS, array.read().invoke());
    }
    compare("chain of 1,000 tiny kernels", "1.3", built::invoke, plain);
    compare("the same, by hand with events", "1.3", built::invoke, withEvents);
    compare(
        "the chain, built anew each time",
        "none",
        () -> chain(increment, array, KERNELS).invoke(),
        plain);

    CLQueue<float[]> whole = array.fill(0).then(chain(increment, array, STEPS)).then(array.read());
    long start = System.nanoTime();
    checkAll(STEPS, whole.invoke());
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

  static void checkAll(float expected, float[] values) {
    for (float value : values) {
      if (value != expected) {
        throw new AssertionError("The result is " + value + ", not " + expected);
      }
    }
  }

  static void print(String format, Object... values) {
    IO.println(String.format(Locale.ROOT, format, values));
  }
}
