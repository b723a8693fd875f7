import java.util.Arrays;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;

/** Adds two arrays on the default device. */
public class SimpleAddition {
  // region program
  static final String SOURCE =
      """
      kernel void add(global const int* a, global const int* b, global int* sum) {
        size_t i = get_global_id(0);
        sum[i] = a[i] + b[i];
      }
      """;

  void main() {
    try (CLContext context = CLContext.create()) {
      CLKernel add = CLProgram.build(context, SOURCE).kernel("add");
      CLArray<int[]> a = CLArray.of(context, new int[] {1, 2, 3, 4});
      CLArray<int[]> b = CLArray.of(context, new int[] {10, 20, 30, 40});
      CLArray<int[]> sum = CLArray.allocate(context, int[].class, 4);

      CLQueue<int[]> queue = add.launch(4, a, b, sum).then(sum.read());

      IO.println(Arrays.toString(queue.invoke()));
    }
  }
  // endregion
}
