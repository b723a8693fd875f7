package pack.openclabc;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pack.openclabc.Step.Keep;

/** Prints a queue as an indented tree. */
final class QueueTree {
  /** Deeper steps are left out: the indentation alone would grow with the square of the depth. */
  private static final int MAX_DEPTH = 100;

  private record Line(CLQueue<?> queue, int depth) {}

  private QueueTree() {}

  static String print(CLQueue<?> root) {
    var text = new StringJoiner("\n");
    var numbers = new HashMap<CLQueue<?>, Integer>();
    var open = new ArrayDeque<>(List.of(new Line(root, 0)));
    while (!open.isEmpty()) {
      Line line = open.pop();
      CLQueue<?> queue = line.queue();
      String indent = "  ".repeat(line.depth());
      if (line.depth() == MAX_DEPTH) {
        text.add(indent + "...");
      } else if (numbers.containsKey(queue)) {
        text.add(indent + "multi-use #" + numbers.get(queue) + ", as above");
      } else {
        if (queue.step instanceof Step.MultiUse) {
          numbers.put(queue, numbers.size() + 1);
        }
        text.add(indent + label(queue.step, numbers.size()));
        members(queue).reversed().forEach(part -> open.push(new Line(part, line.depth() + 1)));
      }
    }
    return text.toString();
  }

  /** A value as one short line. */
  static String show(@Nullable Object value) {
    if (value instanceof String string) {
      return '"' + string.replace("\n", "\\n") + '"';
    }
    if (value != null && value.getClass().isArray()) {
      return value.getClass().componentType().getSimpleName() + "[" + Array.getLength(value) + "]";
    }
    return String.valueOf(value).replace("\n", "\\n");
  }

  private static String label(Step step, int multiUses) {
    return switch (step) {
      case Step.Constant(var value) -> value == null ? "nothing" : "constant " + show(value);
      case Step.Input(var name, var fallback) ->
          "parameter " + name + (fallback == null ? "" : " = " + show(fallback.value()));
      case Step.Host host -> host.label();
      case Step.Cast(var type) -> "cast to " + type.getSimpleName();
      case Step.Sequence(var keep) -> keep == Keep.ALL ? "sequence, all results" : "sequence";
      case Step.Parallel(var keep) -> keep == Keep.ALL ? "parallel, all results" : "parallel";
      case Step.Repeat(int times) -> "repeat x" + times;
      case Step.Until _ -> "repeat until";
      case Step.Choose _ -> "flat map";
      case Step.MultiUse _ -> "multi-use #" + multiUses;
      case Step.Signal(var marker) -> "signal " + marker;
      case Step.Wait(var signals) -> "wait for " + signals;
      case Step.Finally _ -> "try, finally";
      case Step.Handle handle -> "handle " + handle.type().getSimpleName();
      case Step.On(var device) -> "on " + device;
      case Step.Named(var name) -> name;
      case Step.Device device -> device.label().get();
    };
  }

  /** The parts, with a chain of {@code then} or of {@code alongside} laid out flat. */
  private static List<CLQueue<?>> members(CLQueue<?> queue) {
    var members = new ArrayList<CLQueue<?>>();
    var open = new ArrayDeque<>(queue.parts);
    while (!open.isEmpty()) {
      CLQueue<?> part = open.pop();
      if (chains(queue.step) && chains(part.step) && queue.step.getClass().isInstance(part.step)) {
        part.parts.reversed().forEach(open::push);
      } else {
        members.add(part);
      }
    }
    return members;
  }

  private static boolean chains(Step step) {
    return switch (step) {
      case Step.Sequence(var keep) -> keep != Keep.ALL;
      case Step.Parallel(var keep) -> keep != Keep.ALL;
      default -> false;
    };
  }
}
