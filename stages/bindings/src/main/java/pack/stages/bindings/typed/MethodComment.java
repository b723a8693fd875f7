package pack.stages.bindings.typed;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes a typed method's doc comment, and the mark by which Descriptions finds more to say. */
record MethodComment(Signature signature, Vocabulary vocabulary) {
  String emit(List<Component> parameters) {
    var comment = new Comment(summary());
    var mark = new StringJoiner(" ", "// describes ", "\n").add(signature.describes());
    for (Component parameter : parameters) {
      Slot slot = signature.slotOf(parameter.name());
      String inC = signature.paramOf(slot).name();
      String passed = "Passed as {@code " + (signature.typeOf(slot) + " " + inC).strip() + "}.";
      comment.param(parameter.name(), passed + remarks(slot));
      if (!signature.isQuery() && !inC.isEmpty()) {
        mark.add(parameter.name() + "=" + inC);
      }
    }
    if (!signature.results().isEmpty()) {
      comment.tag("return", result());
    }
    Optional<String> thrown = vocabulary.tables.throws_();
    thrown.ifPresent(it -> comment.tag("throws " + it, "if the driver reports an error"));
    if (signature.slots().stream().anyMatch(this::isChecked)) {
      comment.tag("throws IllegalArgumentException", "if an argument is not as described");
    }
    if (!signature.isStatic() || signature.takesObjects()) {
      comment.tag("throws IllegalStateException", "if an object is closed");
    }
    boolean described = signature.extras().doc().isEmpty() && !signature.extras().internal();
    return "\n" + comment + (described ? mark : "");
  }

  private String summary() {
    String raw = vocabulary.registry.name() + "#" + vocabulary.api.name(signature.command().name());
    String own = signature.extras().doc().strip().replace("*/", "*&#47;");
    return (own.isEmpty() ? "" : own + " ")
        + (signature.isQuery()
            ? "Asks {@link " + raw + "} for {@code " + signature.describes() + "}."
            : "Calls {@link " + raw + "}.");
  }

  private String remarks(Slot slot) {
    return switch (slot) {
      case Slot.In in -> remarks(in);
      case Slot.Callback it ->
          (it.once() ? " It is called once." : " It may be called many times.")
              + (it.optional() ? " It may be null." : "");
      case Slot.Offset _ -> " It is an offset in the bound buffer.";
      case Slot.Memory memory ->
          switch (memory.use()) {
            case SOURCE -> " The driver reads it.";
            case TARGET -> " The driver writes it.";
            case KEPT ->
                " It must be native memory, whose arena stays open while the driver uses it.";
          };
      default -> "";
    };
  }

  private String remarks(Slot.In in) {
    String length = in.type().length();
    String size =
        in.type().hasFixedLength()
            ? " Its length is " + length + "."
            : " It is as long as {@code " + length + "}.";
    return (length.isEmpty() ? "" : size)
        + (in.terminated() ? " Leave out the closing zero." : "")
        + (signature.isSize(in) ? " It cannot be negative." : "")
        + (in.type().optional() ? " It may be null." : "");
  }

  private boolean isChecked(Slot slot) {
    return switch (slot) {
      case Slot.In in -> !in.type().length().isEmpty() || signature.isSize(in);
      case Slot.Memory memory -> memory.use() != Slot.Use.SOURCE;
      default -> false;
    };
  }

  private String result() {
    List<Type> results = signature.results();
    if (results.size() > 1) {
      return "the values that the command gives";
    }
    Type type = results.getFirst();
    String absent = type.optional() ? "; empty if there is none" : "";
    if (type.kind() instanceof Kind.Reference) {
      String what = "{@code " + type.kind().java() + "}" + (type.isMany() ? " objects" : "");
      return signature.result().borrowed()
          ? "the borrowed " + what + absent
          : "the new " + what + ", which the caller closes" + absent;
    }
    return signature.isQuery()
        ? "the value of {@code " + signature.describes() + "}"
        : "what the command gives";
  }
}
