package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.raw.Carrier;
import pack.stages.bindings.source.Scope;

/** Shapes the methods of one command from its parameters' types, lengths, groups and classes. */
final class Derivation {
  private static final Pattern COUNTED =
      Pattern.compile("([A-Za-z]\\w*)(?:\\*([1-9]\\d?)|( ?/ ?\\d+))?");

  private final Function command;
  private final Tables.Derive derive;
  private final Vocabulary vocabulary;
  private final Definitions definitions;
  private final List<Param> params;
  private final List<String> names = new ArrayList<>();
  private final @Nullable Slot[] slots;

  Derivation(
      Function command, Tables.Derive derive, Vocabulary vocabulary, Definitions definitions) {
    this.command = command;
    this.derive = derive;
    this.vocabulary = vocabulary;
    this.definitions = definitions;
    params = command.params();
    slots = new Slot[params.size()];
    var scope = new Scope(Arguments.LOCALS);
    params.forEach(param -> names.add(scope.claim(param.name().isEmpty() ? "arg" : param.name())));
  }

  /** The method for the command, and after it the one for a single value, if there is one. */
  List<Signature> signatures() {
    for (int i = 0; i < slots.length; i++) {
      if (params.get(i).type().pointers() > 0) {
        slots[i] = pointer(i);
      }
    }
    var all = new ArrayList<Slot>();
    for (int i = 0; i < slots.length; i++) {
      Slot slot = slots[i];
      all.add(slot != null ? slot : value(i));
    }
    int prefix = command.name().startsWith(derive.prefix()) ? derive.prefix().length() : 0;
    String bare = command.name().substring(prefix);
    String name =
        new Scope(Set.of()).claim(Character.toLowerCase(bare.charAt(0)) + bare.substring(1));
    Signature whole = Forms.tidy(signature(name, all));
    var signatures = new ArrayList<>(List.of(whole));
    Forms.single(whole, vocabulary).ifPresent(signatures::add);
    return signatures;
  }

  private Signature signature(String name, List<Slot> all) {
    long outs = all.stream().filter(Slot.Out.class::isInstance).count();
    Param result = command.result();
    Optional<Type> returned = Optional.empty();
    if (!returnsNothing()) {
      boolean text = result.type().constant() && vocabulary.pointee(result.type()) == Carrier.BYTE;
      returned = Optional.of(Type.one(text ? new Kind.Text() : kind(result, result.type())));
    }
    String record = outs > 1 ? Type.capitalized(name.replaceFirst("^get", "")) : "";
    var extras = Signature.Extras.of(false, "", derive.first().getOrDefault(command.name(), ""));
    return new Signature(
        name, command, all, new Signature.Result(returned, record, false), command.name(), extras);
  }

  private boolean returnsNothing() {
    CType type = command.result().type();
    return vocabulary.carrier(type).orElseThrow() == Carrier.VOID || vocabulary.isStatus(type);
  }

  private Slot value(int index) {
    Param param = params.get(index);
    if (vocabulary.api.types().callback(param.type()).isPresent()) {
      throw new Absent("a callback needs a line in the table");
    }
    Kind kind = kind(param, param.type());
    Carrier argument = vocabulary.argument(param.type());
    if (kind.carrier() != argument) {
      kind = kind instanceof Kind.Flag ? new Kind.Flag(argument) : new Kind.Plain(argument);
    }
    return new Slot.In(Type.one(kind), names.get(index));
  }

  private Kind kind(Param param, CType type) {
    Kind plain = vocabulary.of(type);
    if (!plain.equals(new Kind.Plain(Carrier.INT))) {
      return plain;
    }
    String named = vocabulary.tables.names().get(param.object());
    return named != null ? vocabulary.named(named) : definitions.group(param.group()).orElse(plain);
  }

  private Slot pointer(int index) {
    Param param = params.get(index);
    CType type = param.type();
    String name = names.get(index);
    CType element = vocabulary.api.types().plain(type.element());
    boolean isVoid = element.name().equals("void");
    boolean isChar = element.name().equals("char");
    if (isVoid && type.constant() && derive.offsets().contains(param.name())) {
      return type.pointers() == 1
          ? new Slot.Offset(name)
          : array(index, new Kind.Plain(Carrier.LONG));
    }
    if (isChar && type.constant()) {
      return type.pointers() == 1 ? text(index) : array(index, new Kind.Text());
    }
    if (isVoid && type.pointers() == 1) {
      count(index, true);
      return new Slot.Memory(type.constant() ? Slot.Use.SOURCE : Slot.Use.TARGET, name);
    }
    Kind kind = kind(param, type.element());
    boolean isPointer = kind.equals(new Kind.Plain(Carrier.POINTER));
    if (type.constant() && !isPointer) {
      return array(index, kind instanceof Kind.Flag ? new Kind.Plain(kind.carrier()) : kind);
    }
    int capacity = indexOf(param.length());
    if (!type.constant() && returnsNothing()) {
      boolean isName = !param.object().isEmpty() && kind instanceof Kind.Wrapped;
      if (capacity >= 0 && (isChar || isName)) {
        slots[capacity] = new Slot.Capacity(false, isChar ? "" : names.get(capacity));
        return new Slot.Out(
            isChar ? Type.one(new Kind.Text()) : Type.many(kind, Type.Form.LIST), name);
      }
      boolean mayBeMore =
          index == slots.length - 1 && command.name().matches(".*v[A-Z]*") && !isPointer;
      if (param.length().equals("1") && !mayBeMore) {
        return new Slot.Out(Type.one(kind), name);
      }
    }
    if (isPointer) {
      throw new Absent("it takes an array of pointers");
    }
    return array(index, new Kind.Plain(kind.carrier()));
  }

  private Slot text(int index) {
    for (String word : params.get(index).length().split("\\W+")) {
      int length = indexOf(word);
      if (length >= 0) {
        slots[length] = new Slot.Count(names.get(index), 1, true);
      }
    }
    return new Slot.In(Type.one(new Kind.Text()), names.get(index));
  }

  private Slot array(int index, Kind kind) {
    String length = params.get(index).length();
    boolean fixed =
        length.matches("\\d+") && (params.get(index).type().constant() || !length.equals("1"));
    return new Slot.In(
        new Type(kind, Type.Form.ARRAY, fixed ? length : count(index, false), false),
        names.get(index));
  }

  /**
   * Derives the parameter that counts a pointer's elements from it.
   *
   * @return the earlier array that it counts too, or empty
   */
  private String count(int index, boolean untyped) {
    Matcher length = COUNTED.matcher(params.get(index).length());
    int counter = length.matches() ? indexOf(length.group(1)) : -1;
    if (counter < 0) {
      return "";
    }
    // A length such as "bufSize / 4" says that the parameter counts bytes.
    boolean bytes = untyped || length.group(3) != null;
    int stride = length.group(2) == null ? 1 : Integer.parseInt(length.group(2));
    if (slots[counter] instanceof Slot.Count earlier && earlier.stride() == stride && !bytes) {
      return earlier.of();
    }
    if (slots[counter] != null || (bytes && stride != 1)) {
      throw new Absent("its lengths depend on each other");
    }
    slots[counter] = new Slot.Count(names.get(index), stride, bytes);
    return "";
  }

  /** The place of the integer parameter of this name, or -1. */
  private int indexOf(String name) {
    for (int i = 0; i < params.size(); i++) {
      if (params.get(i).name().equals(name)
          && vocabulary.api.scalar(params.get(i).type()).integer()) {
        return i;
      }
    }
    return -1;
  }
}
