import java.util.Arrays;
import java.util.stream.IntStream;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.CLValue;

/** Loops until the device reports that it is done, and then reads as much as it has found. */
public class Collatz {
  static final String SOURCE =
      """
      kernel void advance(global int* numbers, global int* steps, global int* running) {
        size_t i = get_global_id(0);
        int n = numbers[i];
        if (n != 1) {
          numbers[i] = n % 2 == 0 ? n / 2 : 3 * n + 1;
          steps[i]++;
          atomic_inc(running);
        }
      }
      kernel void collect(global int* steps, int least, global int* found, global int* count) {
        size_t i = get_global_id(0);
        if (steps[i] >= least) found[atomic_inc(count)] = i + 1;
      }
      """;

  void main() {
    try (CLContext context = CLContext.create()) {
      CLProgram program = CLProgram.build(context, SOURCE);
      CLArray<int[]> numbers = CLArray.of(context, IntStream.rangeClosed(1, 32).toArray());
      CLArray<int[]> steps = CLArray.of(context, new int[32]);
      CLArray<int[]> found = CLArray.allocate(context, int[].class, 32);
      CLValue<Integer> running = CLValue.of(context, 0);
      CLValue<Integer> count = CLValue.of(context, 0);

      // region loop
      CLQueue<Integer> untilAllAreOne =
          running
              .write(0)
              .then(program.kernel("advance").launch(32, numbers, steps, running).repeat(16))
              .then(running.read())
              .repeatUntil(left -> left == 0);
      // endregion

      // region choice
      CLQueue<int[]> slowest =
          program
              .kernel("collect")
              .launch(32, steps, 100, found, count)
              .then(count.read())
              .flatMap(n -> found.read(0, n));
      // endregion

      int[] starts = untilAllAreOne.then(slowest).invoke();
      Arrays.sort(starts);
      IO.println("100 steps or more: " + Arrays.toString(starts));
    }
  }
}
