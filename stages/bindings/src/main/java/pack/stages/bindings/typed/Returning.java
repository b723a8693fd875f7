package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The way out: a method's result, made of what the command has returned or written. */
final class Returning {
  /** What must run before {@link #value} can be evaluated. */
  final List<String> statements = new ArrayList<>();

  final String type;

  /** Empty for {@code void}. */
  final String value;

  /** The declaration of the record that the method returns, if it has one of its own. */
  final String record;

  private final Kind.Origin origin;

  Returning(Signature signature) {
    Signature.Result result = signature.result();
    origin = signature.origin();
    List<Slot.Out> outs = signature.all(Slot.Out.class);
    var components = new StringJoiner(", ");
    var values = new StringJoiner(", ");
    var comment = new Comment("What {@link #" + signature.name() + "} returns.");
    for (Slot.Out out : outs) {
      components.add(out.type().asResult() + " " + out.name());
      comment.param(
          out.name(), "What the command has put in {@code " + signature.paramOf(out).name() + "}.");
      values.add(read(out.type(), Invocation.variable(out)));
    }
    if (outs.size() > 1) {
      type = result.record();
      value = "new " + type + "(" + values + ")";
    } else if (outs.size() == 1) {
      type = outs.getFirst().type().asResult();
      value = values.toString();
    } else {
      type = result.returned().map(Returning::returnedType).orElse("void");
      value = result.returned().map(this::returned).orElse("");
    }
    record =
        outs.size() < 2 ? "" : "\n%spublic record %s(%s) {}\n".formatted(comment, type, components);
  }

  private static String returnedType(Type type) {
    return type.isMany() ? type.kind().java() : type.asResult();
  }

  /** {@code MemorySegment[size]} is a pointer to as many bytes as that parameter says. */
  private String returned(Type type) {
    return type.isMany() ? "Frame.sized(raw, " + type.length() + ")" : convert(type, "raw");
  }

  private String read(Type type, String memory) {
    Kind kind = type.kind();
    if (!type.isMany()) {
      return switch (kind) {
        case Kind.Text _ -> "Frame.string(" + memory + ")";
        case Kind.Structure _ -> kind.fromRaw(memory, origin);
        default -> convert(type, memory + ".get(" + type.layout() + ", 0)");
      };
    }
    if (kind instanceof Kind.Plain) {
      return memory + ".toArray(" + type.layout() + ")";
    }
    String element =
        kind instanceof Kind.Structure
            ? memory + ".asSlice(at)"
            : memory + ".get(" + type.layout() + ", at)";
    String item = kind.fromRaw(element, origin);
    statements.add(
        """
        var items = new ArrayList<%s>();
        for (long at = 0; at < %s.byteSize(); at += %s) {
          items.add(%s);
        }\
        """
            .formatted(kind.java(), memory, type.elementBytes(), item));
    return "List.copyOf(items)";
  }

  private String convert(Type type, String raw) {
    String value = type.kind().fromRaw(raw, origin);
    return type.optional()
        ? raw + ".address() == 0\n    ? Optional.empty()\n    : Optional.of(" + value + ")"
        : value;
  }
}
