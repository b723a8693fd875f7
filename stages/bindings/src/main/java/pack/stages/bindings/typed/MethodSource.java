package pack.stages.bindings.typed;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import pack.stages.bindings.raw.Carrier;
import pack.stages.bindings.source.Code;

/** Emits a typed method, and its overloads that take arrays in place of memory. */
final class MethodSource {
  private static final List<Carrier> ELEMENTS =
      List.of(
          Carrier.BYTE, Carrier.SHORT, Carrier.INT, Carrier.LONG, Carrier.FLOAT, Carrier.DOUBLE);

  private final Signature signature;
  private final Vocabulary vocabulary;
  private final Arguments arguments;
  private final Invocation invocation;
  private final Returning returning;
  private final CallbackSource callbacks;

  MethodSource(Signature signature, Vocabulary vocabulary, CallbackSource callbacks) {
    this.signature = signature;
    this.vocabulary = vocabulary;
    this.callbacks = callbacks;
    arguments = new Arguments(signature, vocabulary, callbacks);
    invocation = new Invocation(signature, vocabulary, arguments);
    returning = new Returning(signature);
  }

  /** What tells it from an overload. */
  String erasure() {
    return arguments.parameters.stream()
        .map(it -> it.type().erasure())
        .collect(joining(", ", signature.name() + "(", ")"));
  }

  String emit() {
    var text = new StringBuilder(returning.record);
    text.append(comment()).append(head(arguments.parameters));
    text.append(Code.indent(body(), 2)).append("}\n");
    List<Slot.Memory> copied =
        signature.all(Slot.Memory.class).stream().filter(m -> m.use() != Slot.Use.KEPT).toList();
    if (copied.size() == 1 && !signature.extras().internal()) {
      ELEMENTS.forEach(element -> text.append(overload(copied.getFirst().name(), element)));
    }
    return text.toString();
  }

  private String body() {
    var lines = new ArrayList<>(arguments.before);
    var guarded = new ArrayList<>(invocation.statements);
    guarded.addAll(arguments.after);
    guarded.addAll(returning.statements);
    String then = signature.extras().then();
    if (!then.isEmpty() && !signature.results().isEmpty()) {
      guarded.add(
          returning.type + " result = " + returning.value + ";\n" + then + "\nreturn result;");
    } else if (!then.isEmpty()) {
      guarded.add(then);
    } else if (!signature.results().isEmpty()) {
      guarded.add("return " + returning.value + ";");
    }
    if (signature.has(Slot.Callback.class)) {
      lines.add(
          "try {\n"
              + Code.indent(String.join("\n", guarded), 2)
              + "} catch (RuntimeException e) {");
      lines.add("  Callbacks.remove(key);\n  throw e;\n}");
    } else {
      lines.addAll(guarded);
    }
    String body = String.join("\n", lines);
    if (signature.needsFrame()) {
      body = "try (Frame frame = Frame.open()) {\n" + Code.indent(body, 2) + "}";
    }
    if (signature.isStatic() && makesObjects()) {
      body = "var functions = " + vocabulary.registry.name() + ".functions();\n" + body;
    }
    String first = signature.extras().first();
    return first.isEmpty() ? body : first + "\n" + body;
  }

  private boolean makesObjects() {
    Stream<Type> heard =
        signature.all(Slot.Callback.class).stream()
            .flatMap(it -> callbacks.components(it, signature.typeOf(it)).values().stream())
            .map(Component::type);
    return Stream.concat(signature.results().stream(), heard)
        .anyMatch(type -> type.kind() instanceof Kind.Reference);
  }

  private String overload(String memory, Carrier element) {
    var array = new Component(Type.many(new Kind.Plain(element), Type.Form.ARRAY), memory);
    var parameters = new ArrayList<Component>();
    var passed = new StringJoiner(", ", signature.name() + "(", ");\n}\n");
    for (Component parameter : arguments.parameters) {
      boolean isArray = parameter.name().equals(memory);
      parameters.add(isArray ? array : parameter);
      passed.add(isArray ? "MemorySegment.ofArray(" + memory + ")" : parameter.name());
    }
    return comment()
        + head(parameters)
        + (signature.results().isEmpty() ? "  " : "  return ")
        + passed;
  }

  private String comment() {
    String raw = vocabulary.registry.name() + "#" + vocabulary.api.name(signature.command().name());
    boolean isQuery = !signature.describes().equals(signature.command().name());
    var text = new StringJoiner(" ");
    if (!signature.extras().doc().isEmpty()) {
      text.add(signature.extras().doc().strip().replace("*/", "*&#47;"));
    }
    text.add(
        isQuery
            ? "Asks {@link " + raw + "} for {@code " + signature.describes() + "}."
            : "Calls {@link " + raw + "}.");
    for (Slot slot : signature.slots()) {
      switch (slot) {
        case Slot.In in when in.type().optional() -> text.add(code(in.name()) + " may be null.");
        case Slot.Callback it when it.optional() -> text.add(code(it.name()) + " may be null.");
        case Slot.Offset(String name) ->
            text.add(code(name) + " is an offset in the bound buffer.");
        case Slot.Memory(Slot.Use use, String name) when use == Slot.Use.KEPT ->
            text.add(code(name) + " must be native memory that outlives the driver's use of it.");
        default -> {}
      }
    }
    boolean described = signature.extras().doc().isEmpty() && !signature.extras().internal();
    return "\n/** "
        + text
        + " */\n"
        + (described ? "// describes " + signature.describes() + "\n" : "");
  }

  private static String code(String name) {
    return "{@code " + name + "}";
  }

  private String head(List<Component> parameters) {
    var list = new StringJoiner(", ", "(", ") {\n");
    parameters.forEach(parameter -> list.add(parameter.toString()));
    return (signature.extras().internal() ? "" : "public ")
        + (signature.isStatic() ? "static " : "")
        + (returning.type + " " + signature.name() + list);
  }
}
