package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.raw.Carrier;

/** The way in: a method's parameters, and the statements that make C arguments of them. */
final class Arguments {
  /** The names that generated bodies use for themselves. */
  static final Set<String> LOCALS =
      Set.of("frame functions raw result out found room code items at i key status e".split(" "));

  final List<Component> parameters = new ArrayList<>();
  final List<String> before = new ArrayList<>();
  final List<String> after = new ArrayList<>();

  private final List<String> codes = new ArrayList<>();
  private final Signature signature;
  private final Vocabulary vocabulary;
  private final CallbackSource callbacks;

  Arguments(Signature signature, Vocabulary vocabulary, CallbackSource callbacks) {
    this.signature = signature;
    this.vocabulary = vocabulary;
    this.callbacks = callbacks;
    if (signature.all(Slot.Callback.class).size() != signature.all(Slot.Data.class).size()) {
      throw new IllegalArgumentException("a callback and \"data\" go together");
    }
    if (signature.command().params().stream()
        .map(param -> param.type())
        .anyMatch(type -> type.pointers() > 0 && vocabulary.api.isLong(type.element()))) {
      before.add("Frame.checkWideLong(\"" + signature.command().name() + "\");");
    }
    var registering = new ArrayList<String>();
    for (Slot slot : signature.slots()) {
      CType type = signature.command().params().get(codes.size()).type();
      codes.add(
          switch (slot) {
            case Slot.Receiver _ ->
                type.pointers() == 0
                    ? "this.pointer"
                    : "frame.allocateFrom(ValueLayout.ADDRESS, this.pointer)";
            case Slot.Constant constant -> constant.code();
            case Slot.In in -> in(in, type);
            case Slot.Offset(String name) ->
                "MemorySegment.ofAddress(" + parameter(Type.of(Carrier.LONG), name) + ")";
            case Slot.Memory memory -> memory(memory, type);
            case Slot.Count count -> narrowed(count, type);
            case Slot.Callback callback -> callback(callback, type, registering);
            case Slot.Data _ -> "key";
            case Slot.Status _ -> "status";
            case Slot.Capacity(boolean _, String name) when !name.isEmpty() ->
                parameter(Type.of(vocabulary.argument(type)), name);
            case Slot.Out _, Slot.Capacity _, Slot.Found _ -> "";
          });
    }
    // Last, so that no refusal of another argument leaves a callback registered.
    before.addAll(registering);
    parameters.sort(
        Comparator.comparing(parameter -> parameter.type().form() == Type.Form.VARARGS));
  }

  /** The code for an argument; empty if it has to do with the result. */
  String code(int index) {
    return codes.get(index);
  }

  private String parameter(Type type, String name) {
    if (LOCALS.contains(name) || parameters.stream().anyMatch(it -> it.name().equals(name))) {
      throw new IllegalArgumentException("the name \"" + name + "\" is taken");
    }
    parameters.add(new Component(type, name));
    return name;
  }

  private String in(Slot.In in, CType declared) {
    Type type = in.type();
    String name = parameter(type, in.name());
    if (type.isMany()) {
      return many(in, declared);
    }
    String code = orNull(type.optional(), name) + type.kind().toRaw(checked(in));
    return switch (signature.storage(in)) {
      case NONE -> code;
      case FRAME ->
          local(
              name,
              type.isScalar() ? "frame.allocateFrom(" + type.layout() + ", " + code + ")" : code);
      case CELL ->
          local(name, "Frame.cell();\n" + name + "Ptr.set(" + type.layout() + ", 0, " + code + ")");
    };
  }

  private String checked(Slot.In in) {
    return signature.isSize(in) ? size(in.name()) : in.name();
  }

  /** The code for a {@code size_t}, or for an array of them, that refuses a negative one. */
  static String size(String name) {
    return "Frame.size(\"" + name + "\", " + name + ")";
  }

  /** What goes before the code for a value, if null is to stand for NULL. */
  static String orNull(boolean optional, String name) {
    return optional ? name + " == null ? MemorySegment.NULL : " : "";
  }

  private String many(Slot.In in, CType declared) {
    Type type = in.type();
    String name = in.name();
    String orNull = orNull(type.optional(), name);
    if (!type.length().isEmpty()) {
      String wanted =
          type.hasFixedLength()
              ? type.length()
              : parameterType(type.length()).sizeOf(type.length());
      String check = "Frame.checkLength(\"" + name + "\", " + type.sizeOf(name) + ", " + wanted;
      before.add(
          type.optional() ? "if (" + name + " != null) {\n  " + check + ");\n}" : check + ");");
    }
    if (in.terminated()) {
      return local(name, "frame.terminated(" + name + ")");
    }
    if (type.kind() instanceof Kind.Plain(Carrier carrier) && carrier != Carrier.POINTER) {
      boolean known = !type.length().isEmpty() || isCounted(name);
      String array = "MemorySegment.ofArray(" + checked(in) + ")";
      if (!declared.constant()) {
        after.add("Frame.copyBack(" + name + "Ptr, " + array + ");");
      }
      return local(name, orNull + (known ? "frame.copyOf(" : "frame.roomyCopyOf(") + array + ")");
    }
    String size = type.sizeOf(name);
    String pointer = local(name, "frame.allocate(" + type.layout() + ", " + size + ")");
    String element = name + (type.form() == Type.Form.LIST ? ".get(i)" : "[i]");
    before.add(
        ("for (int i = 0; i < " + size + "; i++) {\n  " + pointer + ".setAtIndex(")
            + (type.layout() + ", i, " + type.kind().toRaw(element) + ");\n}"));
    return pointer;
  }

  private String memory(Slot.Memory memory, CType declared) {
    String name = parameter(Type.of(Carrier.POINTER), memory.name());
    String command = "\"" + signature.command().name() + "\", ";
    if (memory.use() == Slot.Use.KEPT) {
      before.add("Frame.checkNative(" + command + name + ");");
    }
    if (memory.use() == Slot.Use.TARGET
        || (memory.use() == Slot.Use.KEPT && !declared.constant())) {
      before.add("Frame.checkWritable(" + command + name + ");");
    }
    if (memory.use() == Slot.Use.TARGET) {
      after.add("Frame.copyBack(" + name + "Ptr, " + name + ");");
    }
    String copy = isCounted(name) ? "frame.copyOf(" : "frame.roomyCopyOf(";
    return memory.use() == Slot.Use.KEPT ? name : local(name, copy + name + ")");
  }

  private String narrowed(Slot.Count count, CType declared) {
    String name = count.of();
    boolean narrow = vocabulary.argument(declared) == Carrier.INT;
    String bytes;
    if (signature.has(Slot.Memory.class, memory -> memory.name().equals(name))) {
      bytes = name + ".byteSize()";
    } else if (parameterType(name).isMany() && !count.bytes()) {
      String size = parameterType(name).sizeOf(name);
      return count.stride() == 1
          ? size
          : "Frame.countOf(\"" + name + "\", " + size + ", " + count.stride() + ")";
    } else if (!parameterType(name).isOpenEnded()) {
      bytes = parameterType(name).elementBytes();
    } else {
      boolean text = !parameterType(name).isMany();
      bytes = name + "Ptr.byteSize()" + (text ? " - 1" : "");
    }
    return narrow ? "Math.toIntExact(" + bytes + ")" : bytes;
  }

  private String callback(Slot.Callback callback, CType declared, List<String> registering) {
    String name = parameter(Type.one(new Kind.Reference(callback.type())), callback.name());
    String orNull = orNull(callback.optional(), name);
    registering.add(
        "MemorySegment key =\n    %sCallbacks.add(%s, %s, %s);"
            .formatted(orNull, name, callback.once(), callbacks.adapter(callback, declared)));
    return orNull + callbacks.pointer(declared);
  }

  private String local(String name, String code) {
    before.add("MemorySegment " + name + "Ptr = " + code + ";");
    return name + "Ptr";
  }

  private boolean isCounted(String name) {
    return signature.has(Slot.Count.class, count -> count.of().equals(name));
  }

  private Type parameterType(String name) {
    return signature.all(Slot.In.class).stream()
        .filter(in -> in.name().equals(name))
        .findFirst()
        .orElseThrow(() ->
            new IllegalArgumentException(
                "there is no parameter \"" + name + "\" to take a length of"))
        .type();
  }
}
