package pack.openclabc;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an invocation has to know before its first step.
 *
 * @param arguments the value of each parameter in the queue
 * @param awaited the markers to listen to
 * @param signalled the markers that the queue signals
 * @param chooses whether it has a {@code flatMap}, whose queue may have any marker or parameter
 */
record Survey(
    Map<CLQueue<?>, @Nullable Object> arguments,
    Set<Marker> awaited,
    Set<Marker> signalled,
    boolean chooses) {
  private static final Survey EMPTY = new Survey(new HashMap<>(), Set.of(), Set.of(), false);

  static Survey of(CLQueue<?> root, Parameter.Binding[] bindings) {
    return root.linked || bindings.length > 0 ? search(root, bindings) : EMPTY;
  }

  private static Survey search(CLQueue<?> root, Parameter.Binding[] bindings) {
    var arguments = new HashMap<CLQueue<?>, @Nullable Object>();
    for (Parameter.Binding binding : bindings) {
      if (arguments.containsKey(binding.parameter)) {
        throw new IllegalArgumentException(
            "Parameter \"" + binding.parameter.name() + "\" is given two values");
      }
      arguments.put(binding.parameter, binding.value);
    }
    var awaited = new HashSet<Marker>();
    var signalled = new HashSet<Marker>();
    boolean chooses = false;
    var seen = new HashSet<CLQueue<?>>();
    var open = new ArrayDeque<CLQueue<?>>(List.of(root));
    while (!open.isEmpty()) {
      CLQueue<?> queue = open.pop();
      if (queue.linked && seen.add(queue)) {
        chooses |= queue.step instanceof Step.Choose;
        if (queue.step instanceof Step.Signal(var marker)) {
          signalled.add(marker);
        } else if (queue.step instanceof Step.Wait(var signals)) {
          signals.markers().forEach(awaited::add);
        } else if (queue.step instanceof Step.Input input && !arguments.containsKey(queue)) {
          arguments.put(queue, fallback(input));
        }
        queue.parts.reversed().forEach(open::push);
      }
    }
    return new Survey(arguments, awaited, signalled, chooses);
  }

  /** The value of a parameter, which may be in a queue that was chosen later. */
  @Nullable Object argument(CLQueue<?> parameter) {
    return arguments.containsKey(parameter)
        ? arguments.get(parameter)
        : fallback((Step.Input) parameter.step);
  }

  private static @Nullable Object fallback(Step.Input input) {
    if (input.fallback() == null) {
      throw new IllegalArgumentException(
          "Parameter \"" + input.name() + "\" has no value: pass one to invoke with is(...)");
    }
    return input.fallback().value();
  }
}
