package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import pack.stages.bindings.source.Code;

/** Emits a typed method, and its overloads that take arrays in place of memory. */
final class MethodSource {
  private static final List<String> ELEMENTS =
      List.of("byte", "short", "int", "long", "float", "double");

  private final Signature signature;
  private final Vocabulary vocabulary;
  private final Arguments arguments;
  private final Invocation invocation;
  private final Returning returning;

  MethodSource(Signature signature, Vocabulary vocabulary, CallbackSource callbacks) {
    this.signature = signature;
    this.vocabulary = vocabulary;
    arguments = new Arguments(signature, vocabulary, callbacks);
    invocation = new Invocation(signature, vocabulary, arguments);
    returning = new Returning(signature);
  }

  String name() {
    return signature.name();
  }

  String resultType() {
    return returning.type;
  }

  boolean hasParameters() {
    return !arguments.parameters.isEmpty();
  }

  /** What tells it from an overload. */
  String erasure() {
    var types = new StringJoiner(", ", signature.name() + "(", ")");
    for (Arguments.Parameter parameter : arguments.parameters) {
      types.add(
          parameter.type().startsWith("List<") ? "List" : parameter.type().replace("...", "[]"));
    }
    return types.toString();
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
    if (!then.isEmpty() && !returning.value.isEmpty()) {
      guarded.add(
          returning.type + " result = " + returning.value + ";\n" + then + "\nreturn result;");
    } else if (!then.isEmpty()) {
      guarded.add(then);
    } else if (!returning.value.isEmpty()) {
      guarded.add("return " + returning.value + ";");
    }
    if (arguments.onFailure.isEmpty()) {
      lines.addAll(guarded);
    } else {
      lines.add("try {\n" + block(guarded) + "} catch (RuntimeException e) {");
      lines.add(block(arguments.onFailure) + "  throw e;\n}");
    }
    String body = String.join("\n", lines);
    if (body.contains("frame.") || body.contains("(frame)")) {
      body = "try (Frame frame = Frame.open()) {\n" + Code.indent(body, 2) + "}";
    }
    if (signature.isStatic() && body.contains("(functions, ")) {
      body = "var functions = " + vocabulary.registry.name() + ".functions();\n" + body;
    }
    String first = signature.extras().first();
    return first.isEmpty() ? body : first + "\n" + body;
  }

  private static String block(List<String> statements) {
    return Code.indent(String.join("\n", statements), 2);
  }

  private String overload(String memory, String element) {
    var parameters = new ArrayList<Arguments.Parameter>();
    var passed = new StringJoiner(", ", signature.name() + "(", ");\n}\n");
    for (Arguments.Parameter parameter : arguments.parameters) {
      boolean isArray = parameter.name().equals(memory);
      parameters.add(isArray ? new Arguments.Parameter(element + "[]", memory) : parameter);
      passed.add(isArray ? "MemorySegment.ofArray(" + memory + ")" : parameter.name());
    }
    return comment() + head(parameters) + (returning.value.isEmpty() ? "  " : "  return ") + passed;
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

  private String head(List<Arguments.Parameter> parameters) {
    var list = new StringJoiner(", ", "(", ") {\n");
    parameters.forEach(parameter -> list.add(parameter.toString()));
    return (signature.extras().internal() ? "" : "public ")
        + (signature.isStatic() ? "static " : "")
        + (returning.type + " " + signature.name() + list);
  }
}
