package bench;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the JMH benchmarks and prints their ratios. The cases differ by less than a shared machine's
 * speed does from one second to the next, so they take turns, and each counts its best iteration.
 */
final class Ratios {
  private static final int ROUNDS = 3;

  private final Map<String, Double> nanoseconds = new HashMap<>();

  /** The argument is a pattern for the benchmarks to run; by default, all. */
  void main(String[] arguments) throws RunnerException {
    var options =
        new OptionsBuilder()
            .include(arguments.length == 0 ? ".*" : arguments[0])
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .warmupIterations(5)
            .warmupTime(TimeValue.milliseconds(150))
            .measurementIterations(30)
            .measurementTime(TimeValue.milliseconds(15))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    for (int round = 0; round < ROUNDS; round++) {
      for (RunResult run : new Runner(options).run()) {
        var result = run.getPrimaryResult();
        nanoseconds.merge(result.getLabel(), result.getStatistics().getMin(), Math::min);
      }
    }
    print("raw clRetainDevice / LWJGL", "rawRetain", "lwjglRetain", "1.02");
    print("raw clRetainDevice / JOCL", "rawRetain", "joclRetain", "none");
    print("raw clGetDeviceInfo / LWJGL", "rawQuery", "lwjglQuery", "1.06");
    print("typed setArg(int) / usual LWJGL", "typedSetArg", "usualSetArg", "1.0");
    print("typed maxComputeUnits / usual LWJGL", "typedQuery", "usualQuery", "1.0");
    print("three arguments, launch, finish / the same", "typedLaunch", "usualLaunch", "1.0");
    print("typed isEnabled / raw with glGetError", "typedIsEnabled", "rawIsEnabled", "1.2");
  }

  private void print(String name, String ours, String theirs, String target) {
    if (!nanoseconds.containsKey(ours) || !nanoseconds.containsKey(theirs)) {
      return;
    }
    double a = nanoseconds.get(ours);
    double b = nanoseconds.get(theirs);
    System.out.printf(
        "%-44s %7.1f ns / %7.1f ns = %5.2f  (target %s)%n", name, a, b, a / b, target);
  }
}
