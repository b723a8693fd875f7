package pack.stages.bindings.typed;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.raw.Carrier;
import pack.stages.bindings.source.Code;

/**
 * Emits the interfaces of callbacks. Each C type of callback has one function pointer, which is
 * never freed; the driver hands it a key, and that finds the program's lambda.
 */
final class CallbackSource {
  private static final String INTERFACE =
      """
      /**
       * A callback. The driver may call it on any thread, and what it throws goes to that thread's
       * uncaught-exception handler.
       */
      @FunctionalInterface
      public interface $name$ {
        $comment$
        void call($parameters$);
      }
      """;

  private static final String POINTER =
      """

      static final class $holder$ {
        static final MemorySegment POINTER =
            $raw$.allocate(
                Arena.global(),
                ($arguments$) -> {
                  if (Callbacks.find($key$) instanceof $raw$ found) {
                    found.call($arguments$);
                  }
                });
      }
      """;

  private final Vocabulary vocabulary;
  private final Map<String, String> interfaces = new TreeMap<>();
  private final Set<String> pointers = new TreeSet<>();

  CallbackSource(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** The source of each type that the methods so far need, by its name. */
  Map<String, String> types() {
    var types = new TreeMap<>(interfaces);
    if (!pointers.isEmpty()) {
      types.put(
          "Upcalls",
          "/** The function pointers, each made when it is first needed. */\n"
              + "final class Upcalls {\n  private Upcalls() {}\n"
              + (Code.indent(String.join("", pointers), 2) + "}\n"));
    }
    return types;
  }

  /** The code for the function pointer of a C type. */
  String pointer(CType type) {
    Function function = function(type);
    String raw = vocabulary.api.name(function.name());
    String holder = "Of_" + raw;
    String key = "a" + (function.params().size() - 1);
    Code code = Code.with("holder", holder).and("raw", raw).and("key", key);
    pointers.add(code.and("arguments", arguments(function)).fill(POINTER));
    return "Upcalls." + holder + ".POINTER";
  }

  /** The code for a raw callback that calls the typed one. */
  String adapter(Slot.Callback callback, CType type) {
    Function function = function(type);
    var parameters = new StringJoiner(", ");
    var values = new StringJoiner(", ");
    var comment = new Comment("Called by the driver.");
    components(callback, type)
        .forEach((index, component) -> {
          parameters.add(component.toString());
          comment.param(component.name(), "What the driver reports.");
          values.add(component.type().kind().fromRaw("a" + index, Kind.Origin.BORROWED));
        });
    String name = callback.type();
    if (!callback.isRunnable()) {
      Code code = Code.with("name", name).and("parameters", parameters).and("comment", comment);
      interfaces.put(name, code.fill(INTERFACE));
    }
    String call = callback.name() + (callback.isRunnable() ? ".run()" : ".call(" + values + ")");
    return "(%s) (%s) -> %s"
        .formatted(vocabulary.api.name(function.name()), arguments(function), call);
  }

  /** The parameters of the typed callback, by their places among those of the raw one. */
  Map<Integer, Component> components(Slot.Callback callback, CType type) {
    Function function = function(type);
    List<String> items =
        callback.isRunnable()
            ? List.of()
            : Vocabulary.items(
                requireNonNull(vocabulary.tables.callbacks().get(callback.type())).value());
    if (items.size() >= function.params().size()) {
      throw new Absent(function.name() + " has too few parameters for " + callback.type());
    }
    var components = new TreeMap<Integer, Component>();
    for (int i = 0; i < items.size(); i++) {
      if (!items.get(i).equals("_")) {
        Carrier carrier = Carrier.of(vocabulary.api.scalar(function.params().get(i).type()));
        components.put(i, Component.parse(items.get(i), vocabulary, carrier));
      }
    }
    return components;
  }

  private Function function(CType type) {
    Function function = vocabulary.api.types().callback(type).orElseThrow();
    if (!vocabulary.api.has(function.name())
        || function.params().isEmpty()
        || vocabulary.argument(function.params().getLast().type()) != Carrier.POINTER
        || Carrier.of(vocabulary.api.scalar(function.result().type())) != Carrier.VOID) {
      throw new Absent(function.name() + " has a result, or does not end in the user's pointer");
    }
    return function;
  }

  private static String arguments(Function function) {
    return IntStream.range(0, function.params().size())
        .mapToObj(i -> "a" + i)
        .collect(joining(", "));
  }
}
