package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.raw.Carrier;
import pack.stages.bindings.source.Code;

/** The way through: the statements that call a command, check it and collect its outputs. */
final class Invocation {
  /** The room for text of unknown length grows while the text fills it. */
  private static final String GROWING =
      """
      MemorySegment $text$;
      int room = 256;
      do {
        $text$ = frame.zeros(room);
        $call$
        room *= 4;
      } while (Frame.isFull($text$));\
      """;

  final List<String> statements = new ArrayList<>();
  private final Signature signature;
  private final Vocabulary vocabulary;
  private final Arguments arguments;
  private final List<Slot.Out> outs;

  Invocation(Signature signature, Vocabulary vocabulary, Arguments arguments) {
    this.signature = signature;
    this.vocabulary = vocabulary;
    this.arguments = arguments;
    outs = signature.all(Slot.Out.class);
    if (signature.has(Slot.Status.class)) {
      declare("status", "frame.zeros(Integer.BYTES)");
    }
    List<Slot.Out> open = outs.stream().filter(out -> out.type().isOpenEnded()).toList();
    if (open.size() > 1 || (open.size() == 1 && !signature.has(Slot.Capacity.class))) {
      throw new IllegalArgumentException("one list or text can come out, and needs \"out.length\"");
    }
    if (outs.isEmpty() && (signature.has(Slot.Capacity.class) || signature.has(Slot.Found.class))) {
      throw new IllegalArgumentException("\"out.length\" and \"found\" need an \"out\"");
    }
    outs.stream().filter(out -> !open.contains(out)).forEach(this::allocate);
    if (open.isEmpty()) {
      String room =
          outs.isEmpty() || !capacityIsBytes() ? "1" : outs.getFirst().type().elementBytes();
      statements.add(fetch(room));
    } else if (!signature.all(Slot.Capacity.class).getFirst().name().isEmpty()) {
      given(open.getFirst(), signature.all(Slot.Capacity.class).getFirst().name());
    } else if (signature.has(Slot.Found.class)) {
      sizeFirst(open.getFirst());
    } else {
      String text = variable(open.getFirst());
      statements.add(Code.with("text", text).and("call", fetch("room")).fill(GROWING));
    }
  }

  private void allocate(Slot.Out out) {
    Type type = out.type();
    String memory;
    if (type.kind() instanceof Kind.Structure) {
      memory = "frame.zeros(" + type.elementBytes() + ")";
    } else if (signature.storage(out) == Signature.Storage.CELL) {
      memory = "Frame.cell()";
    } else {
      // With nothing to say how much it may write, a driver that polls errors may write an array.
      memory = polls() ? "frame.roomy()" : "frame.zeros(Long.BYTES)";
    }
    declare(variable(out), memory);
  }

  private void declare(String name, String memory) {
    statements.add("MemorySegment " + name + " = " + memory + ";");
  }

  private void given(Slot.Out out, String capacity) {
    String memory = variable(out);
    declare(memory, "frame.allocate(" + out.type().layout() + ", " + capacity + ")");
    if (signature.has(Slot.Found.class)) {
      declare("found", "frame.zeros(Long.BYTES)");
    }
    statements.add(checked(call(capacity, "found", false)));
    if (signature.has(Slot.Found.class)) {
      String bytes = "(long) " + found() + " * " + out.type().elementBytes();
      statements.add(memory + " = " + memory + ".asSlice(0, " + bytes + ");");
    }
  }

  private void sizeFirst(Slot.Out out) {
    declare("found", "frame.zeros(Long.BYTES)");
    String ask = call("0", "found", true);
    var empty = new StringJoiner(" || ");
    for (String code : vocabulary.tables.empty()) {
      if (vocabulary.enumerant(code).isPresent()) {
        empty.add("code == " + vocabulary.constant(code, Carrier.INT));
      }
    }
    if (out.type().form() == Type.Form.LIST
        && !capacityIsBytes()
        && returnsStatus()
        && empty.length() > 0) {
      statements.add("int code = " + ask + ";\nif (" + empty + ") {\n  return List.of();\n}");
      statements.add(check("code"));
    } else {
      statements.add(checked(ask));
    }
    Carrier size = vocabulary.argument(typeOf(Slot.Capacity.class));
    statements.add(size.java() + " room = " + found() + ";");
    String bytes = capacityIsBytes() ? "room" : "(long) room * " + out.type().elementBytes();
    declare(variable(out), "frame.zeros(" + bytes + ")");
    statements.add("if (room > 0) {\n" + Code.indent(fetch("room"), 2) + "}");
  }

  /** The checked call, when nothing is to say how long the result is. */
  private String fetch(String room) {
    return checked(call(room, "MemorySegment.NULL", false));
  }

  static String variable(Slot.Out out) {
    return out.name().equals("out") ? "out" : out.name() + "Out";
  }

  private String found() {
    return "found.get(" + vocabulary.pointee(typeOf(Slot.Found.class)).layout() + ", 0)";
  }

  private String call(String room, String found, boolean sizeOnly) {
    var codes = new StringJoiner(", ", "(", ")");
    for (int i = 0; i < signature.slots().size(); i++) {
      codes.add(
          switch (signature.slots().get(i)) {
            case Slot.Out out -> sizeOnly ? "MemorySegment.NULL" : variable(out);
            case Slot.Capacity _ -> room;
            case Slot.Found _ -> found;
            default -> arguments.code(i);
          });
    }
    String target = signature.isStatic() ? vocabulary.registry.name() : "functions";
    return target + "." + vocabulary.api.name(signature.command().name()) + codes;
  }

  /** The call as statements that throw if it fails, and leave its own result in {@code raw}. */
  private String checked(String call) {
    if (returnsStatus()) {
      return check(call);
    }
    Optional<Type> returned = signature.result().returned();
    String keep = returned.map(type -> type.kind().carrier().java() + " raw = ").orElse("");
    if (signature.has(Slot.Status.class)) {
      return keep + call + ";\n" + check("status.get(ValueLayout.JAVA_INT, 0)");
    }
    return keep
        + call
        + (polls() ? ";\nErrors.poll(\"" + signature.command().name() + "\");" : ";");
  }

  private String check(String status) {
    String command = signature.command().name();
    String about = signature.isQuery() ? "\"" + signature.describes() + "\", " : "";
    return "Errors.check(\"" + command + "\", " + about + status + ");";
  }

  private boolean returnsStatus() {
    return signature.result().returned().isEmpty()
        && vocabulary.isStatus(signature.command().result().type());
  }

  private boolean polls() {
    return vocabulary.tables.status().isEmpty();
  }

  private boolean capacityIsBytes() {
    return signature.has(Slot.Capacity.class, Slot.Capacity::bytes);
  }

  private CType typeOf(Class<? extends Slot> sort) {
    return signature.typeOf(signature.all(sort).getFirst());
  }
}
