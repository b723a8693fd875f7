package pack.app.pipeline;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Orders things after their prerequisites, and otherwise as they were declared. */
public final class Order {
  private Order() {}

  /**
   * Orders the numbers below {@code count}. It keeps its own stack, since chains can be long.
   *
   * @param onCycle is given each cycle, with its first member again at the end; if it returns, the
   *     edge that closed the cycle is ignored
   */
  public static int[] of(
      int count, IntFunction<int[]> prerequisites, Consumer<List<Integer>> onCycle) {
    int[] order = new int[count];
    int[] stack = new int[count];
    int[] next = new int[count];
    int[][] edges = new int[count][];
    boolean[] done = new boolean[count];
    int size = 0;
    for (int start = 0; start < count; start++) {
      int depth = done[start] ? 0 : 1;
      stack[0] = start;
      while (depth > 0) {
        int node = stack[depth - 1];
        if (edges[node] == null) {
          edges[node] = prerequisites.apply(node);
        }
        if (next[node] == edges[node].length) {
          done[node] = true;
          order[size++] = node;
          depth--;
          continue;
        }
        int other = edges[node][next[node]++];
        if (edges[other] == null) {
          stack[depth++] = other;
        } else if (!done[other]) {
          IntStream path = Arrays.stream(stack, 0, depth).dropWhile(member -> member != other);
          onCycle.accept(IntStream.concat(path, IntStream.of(other)).boxed().toList());
        }
      }
    }
    return order;
  }
}
