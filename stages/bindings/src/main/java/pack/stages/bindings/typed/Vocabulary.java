package pack.stages.bindings.typed;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.api.Located;
import pack.api.PackException;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.raw.Carrier;
import pack.stages.bindings.raw.RawApi;
import pack.stages.bindings.source.Literals;

/** The types of a typed layer, by their Java names and by the C types that they stand for. */
final class Vocabulary {
  private static final Pattern TYPE =
      Pattern.compile("(?:List<(\\w+)>|(\\w+)(\\.\\.\\.|\\[(\\w*)])?)(\\?)?");

  private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

  final RawApi api;
  final Registry registry;
  final Tables tables;
  private final Map<String, Kind> byName = new HashMap<>();
  private final Map<String, Kind> byCType = new HashMap<>();
  private final Set<String> absent = new HashSet<>();
  private final Set<String> used = new TreeSet<>();
  private final Map<String, Function> commands = new HashMap<>();
  private final Map<String, Enumerant> enumerants = new HashMap<>();

  Vocabulary(RawApi api, Registry registry, Tables tables) {
    this.api = api;
    this.registry = registry;
    this.tables = tables;
    registry.commands().forEach(command -> commands.put(command.name(), command));
    tables.constants().forEach((name, value) -> enumerants.put(name, listed(name, value)));
    registry.enumerants().forEach(item -> enumerants.putIfAbsent(item.name(), item));
    for (Carrier carrier : Carrier.values()) {
      byName.put(carrier.java(), new Kind.Plain(carrier));
    }
    byName.put("String", new Kind.Text());
  }

  private static Enumerant listed(String name, Located<String> value) {
    try {
      return new Enumerant(
          name, Enumerant.Kind.INT, Integer.decode(value.value()).toString(), "", "");
    } catch (NumberFormatException e) {
      throw new PackException(value.place(), "\"" + value.value() + "\" is not a 32-bit integer");
    }
  }

  /** Adds a type. Where two stand for one C type, the first holds. */
  void define(Kind kind, List<String> cTypes) {
    if (!CType.isIdentifier(kind.java()) || byName.putIfAbsent(kind.java(), kind) != null) {
      throw new IllegalArgumentException(
          "\"" + kind.java() + "\" cannot name a type: it is taken, or is no Java name");
    }
    cTypes.forEach(type -> byCType.putIfAbsent(type, kind));
  }

  /** Notes a type of the tables that this registry cannot give. */
  void defineAbsent(String name) {
    absent.add(name);
  }

  boolean isDefined(String name) {
    return byName.containsKey(name);
  }

  /** Whether some signature has asked for the type. */
  boolean isUsed(String name) {
    return used.contains(name);
  }

  Kind named(String name) {
    Kind kind = byName.get(name);
    if (kind == null) {
      // The groups of a registry come and go with its revisions.
      throw absent.contains(name) || tables.derive().isPresent()
          ? Absent.name(name)
          : new IllegalArgumentException("there is no type \"" + name + "\"");
    }
    used.add(name);
    return kind;
  }

  /**
   * Reads a Java type such as {@code long[3]}, {@code Event...} or {@code List<Device>}.
   *
   * @param flag what holds it in C, should it be {@code boolean}
   */
  Type type(String text, Carrier flag) {
    Matcher parts = TYPE.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("\"" + text + "\" is not a type");
    }
    String name = parts.group(1) != null ? parts.group(1) : parts.group(2);
    Type.Form form = parts.group(1) != null ? Type.Form.LIST : Type.Form.ONE;
    if (parts.group(3) != null) {
      form = parts.group(4) == null ? Type.Form.VARARGS : Type.Form.ARRAY;
    }
    return new Type(
        name.equals("boolean") ? new Kind.Flag(flag) : named(name),
        form,
        parts.group(4) == null ? "" : parts.group(4),
        parts.group(5) != null);
  }

  /** What stands for a C type. */
  Kind of(CType type) {
    Kind kind = type.pointers() == 0 ? byCType.get(type.name()) : null;
    if (kind != null) {
      return named(kind.java());
    }
    Carrier carrier = carrier(type).orElseThrow(() -> Absent.name("type " + type.name()));
    return isBoolean(type) ? new Kind.Flag(carrier) : new Kind.Plain(carrier);
  }

  boolean isStatus(CType type) {
    return tables.status().map(CType::named).filter(type::equals).isPresent();
  }

  private boolean isBoolean(CType type) {
    return type.pointers() == 0 && tables.booleans().contains(type.name());
  }

  Optional<Carrier> carrier(CType type) {
    return api.types().scalar(type).map(Carrier::of);
  }

  /** What the raw method takes for a parameter. */
  Carrier argument(CType type) {
    return Carrier.ofArgument(api.scalar(type));
  }

  /** What a pointer points to: {@code VOID} if that is unknown, or if the type is no pointer. */
  Carrier pointee(CType type) {
    return type.pointers() == 0 ? Carrier.VOID : carrier(type.element()).orElse(Carrier.VOID);
  }

  Function command(String name) {
    return Optional.ofNullable(commands.get(name)).orElseThrow(() -> Absent.name(name));
  }

  Optional<Enumerant> enumerant(String name) {
    return Optional.ofNullable(enumerants.get(name));
  }

  /** The code for an enumerant, as an argument that the carrier holds. */
  String constant(String name, Carrier carrier) {
    Enumerant item = enumerant(name).orElseThrow(() -> Absent.name(name));
    if (tables.constants().containsKey(name)) {
      return Literals.value(item);
    }
    boolean narrows = item.kind() == Enumerant.Kind.LONG && carrier == Carrier.INT;
    return (narrows ? "(int) " : "") + registry.name() + "." + api.name(name);
  }

  /** The text with single spaces between its words, where a no-break space parts words too. */
  static String spaced(String text) {
    return SPACES.matcher(text).replaceAll(" ").strip();
  }

  /** The items of a list such as {@code a, b}. */
  static List<String> items(String list) {
    return list.isBlank()
        ? List.of()
        : Stream.of(list.split(",", -1)).map(Vocabulary::spaced).toList();
  }
}
