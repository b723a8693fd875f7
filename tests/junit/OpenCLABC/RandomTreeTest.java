import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static pack.openclabc.CLQueue.constant;
import static pack.openclabc.CLQueue.sequence;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLArray;
import pack.openclabc.CLQueue;
import pack.openclabc.Parameter;

/**
 * Random queues against a model that runs the same tree by plain recursion on one thread. Branches
 * that run side by side get different arrays, so the model's order is as good as any.
 */
class RandomTreeTest extends DeviceCase {
  private static final int TREES = 100;
  private static final int ARRAYS = 4;

  /** What the model has done so far. */
  private static final class Model {
    final int[] cells = new int[ARRAYS];
    final List<Integer> calls = new ArrayList<>();
    final Map<Object, Result> shared = new HashMap<>();
  }

  /** A value, or the messages of errors. */
  private record Result(int value, List<String> errors) {
    Result(int value) {
      this(value, List.of());
    }

    boolean failed() {
      return !errors.isEmpty();
    }

    Result with(Result other, int combined) {
      return new Result(
          combined, Stream.concat(errors.stream(), other.errors.stream()).distinct().toList());
    }
  }

  /** One tree, as a queue and as the model's function. */
  private record Tree(CLQueue<Integer> queue, Function<Model, Result> model) {
    Result run(Model state) {
      return model.apply(state);
    }
  }

  private final List<CLArray<int[]>> arrays =
      Stream.generate(() -> ints(new int[N])).limit(ARRAYS).toList();
  private final List<Integer> calls = Collections.synchronizedList(new ArrayList<>());
  private final List<Tree> shared = new ArrayList<>();
  private final Parameter<Integer> input = Parameter.of("input");
  private Random random = new Random(0);
  private int nextId;

  @Test
  void randomQueuesBehaveLikeTheSequentialModel() {
    int failures = 0;
    for (int seed = 0; seed < TREES; seed++) {
      random = new Random(seed * 0x9E3779B97F4A7C15L);
      shared.clear();
      calls.clear();
      Tree tree = tree(5, 0, ARRAYS);
      String shown = "seed " + seed + ":\n" + tree.queue();
      var model = new Model();
      Result expected = tree.run(model);

      sequence(arrays.stream().map(array -> array.fill(0)).toList()).invoke();
      if (expected.failed()) {
        failures++;
        List<Throwable> errors = errors(tree.queue(), input.is(7));
        assertEquals(expected.errors(), errors.stream().map(Throwable::getMessage).toList(), shown);
      } else {
        assertEquals(expected.value(), tree.queue().invoke(input.is(7)), shown);
      }
      assertEquals(model.calls.stream().sorted().toList(), calls.stream().sorted().toList(), shown);
      assertArrayEquals(
          model.cells, arrays.stream().mapToInt(a -> a.read().invoke()[0]).toArray(), shown);
    }
    assertTrue(failures > TREES / 10 && failures < TREES * 9 / 10, failures + " trees failed");
  }

  /** A tree that may use the arrays in [from, to). */
  private Tree tree(int depth, int from, int to) {
    if (depth == 0) {
      return leaf(from, to);
    }
    int kind = random.nextInt(12);
    if (kind < 3) {
      int middle = random.nextInt(from, to + 1);
      return fork(tree(depth - 1, from, middle), tree(depth - 1, middle, to));
    }
    if (kind == 3) {
      return multiUse(depth);
    }
    Tree first = tree(depth - 1, from, to);
    return switch (kind) {
      case 4 -> handle(first);
      case 5 -> thenFinally(first, tree(depth - 1, from, to));
      case 6 -> from < to ? kernel(first, random.nextInt(from, to)) : first;
      case 7 ->
          new Tree(first.queue().map(x -> x * 3), m -> chain(first.run(m), x -> new Result(x * 3)));
      case 8 -> new Tree(first.queue().repeat(2), m -> chain(first.run(m), _ -> first.run(m)));
      default -> {
        Tree next = tree(depth - 1, from, to);
        yield new Tree(
            first.queue().then(next.queue()), m -> chain(first.run(m), _ -> next.run(m)));
      }
    };
  }

  private Tree leaf(int from, int to) {
    int id = nextId++;
    int kind = random.nextInt(from < to ? 16 : 7);
    if (kind == 0) {
      return new Tree(failing("error " + id), _ -> new Result(0, List.of("error " + id)));
    }
    if (kind < 3) {
      return new Tree(input, _ -> new Result(7));
    }
    if (kind < 7) {
      return new Tree(constant(id).peek(calls::add), m -> new Result(m.calls.add(id) ? id : 0));
    }
    int cell = random.nextInt(from, to);
    if (kind < 9) {
      return new Tree(arrays.get(cell).read().map(a -> a[0]), m -> new Result(m.cells[cell]));
    }
    if (kind < 11) {
      int source = random.nextInt(from, to);
      return new Tree(
          arrays.get(cell).write(arrays.get(source).read()).then(constant(id)),
          m -> {
            m.cells[cell] = m.cells[source];
            return new Result(id);
          });
    }
    return kernel(new Tree(constant(id), _ -> new Result(id)), cell);
  }

  private Tree kernel(Tree addend, int cell) {
    return new Tree(
        affine(arrays.get(cell), 31, addend.queue()).then(constant(1)),
        m ->
            chain(
                addend.run(m),
                x -> {
                  m.cells[cell] = m.cells[cell] * 31 + x;
                  return new Result(1);
                }));
  }

  /** With or without a combiner: only without one does the device go on past the join. */
  private Tree fork(Tree left, Tree right) {
    boolean combines = random.nextBoolean();
    return new Tree(
        combines
            ? left.queue().alongside(right.queue(), (a, b) -> a - b)
            : left.queue().alongside(right.queue()),
        m -> {
          Result a = left.run(m);
          Result b = right.run(m);
          return a.with(b, combines ? a.value() - b.value() : b.value());
        });
  }

  /** Any branch may refer to it, so it uses no array. */
  private Tree multiUse(int depth) {
    if (!shared.isEmpty() && random.nextBoolean()) {
      return shared.get(random.nextInt(shared.size()));
    }
    Tree body = tree(depth - 1, 0, 0);
    shared.add(
        new Tree(
            body.queue().multiUse(),
            m -> {
              if (!m.shared.containsKey(body)) {
                m.shared.put(body, body.run(m));
              }
              return m.shared.get(body);
            }));
    return shared.getLast();
  }

  private static Tree handle(Tree body) {
    return new Tree(
        body.queue().handle(IllegalStateException.class, error -> error.getMessage().hashCode()),
        m -> {
          Result result = body.run(m);
          return result.failed() ? new Result(result.errors().getLast().hashCode()) : result;
        });
  }

  private static Tree thenFinally(Tree body, Tree cleanup) {
    return new Tree(
        body.queue().thenFinally(cleanup.queue()),
        m -> {
          Result result = body.run(m);
          return result.with(cleanup.run(m), result.value());
        });
  }

  private static Result chain(Result first, Function<Integer, Result> next) {
    return first.failed() ? first : next.apply(first.value());
  }
}
