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
    String body = guarded(String.join("\n", lines));
    if (signature.isStatic() && makesObjects()) {
      body = "var functions = " + vocabulary.registry.name() + ".functions();\n" + body;
    }
    String first = signature.extras().first();
    return first.isEmpty() ? body : first + "\n" + body;
  }

  /** Keeps the receiver in use, and the frame and the table's own resource open, around a body. */
  private String guarded(String body) {
    var resources = new ArrayList<String>();
    if (!signature.extras().with().isEmpty()) {
      resources.add(signature.extras().with());
    }
    if (signature.needsFrame()) {
      resources.add("Frame frame = Frame.open(" + (signature.isStatic() ? ")" : "this)"));
    }
    String opening = resources.isEmpty() ? "try" : "try (" + String.join("; ", resources) + ")";
    String block = opening + " {\n" + Code.indent(body, 2) + "}";
    if (signature.isStatic()) {
      return resources.isEmpty() ? body : block;
    }
    return "beginUse();\n" + block + " finally {\n  endUse();\n}";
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
    return new MethodComment(signature, vocabulary).emit(arguments.parameters);
  }

  private String head(List<Component> parameters) {
    var list = new StringJoiner(", ", "(", ") {\n");
    parameters.forEach(parameter -> list.add(parameter.toString()));
    return (signature.extras().internal() ? "" : "public ")
        + (signature.isStatic() ? "static " : "")
        + (returning.type + " " + signature.name() + list);
  }
}
