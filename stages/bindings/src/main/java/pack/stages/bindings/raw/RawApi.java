package pack.stages.bindings.raw;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import pack.api.PackException;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Scalar;
import pack.stages.bindings.model.Struct;
import pack.stages.bindings.model.Types;
import pack.stages.bindings.source.Scope;

/** What of some registries can be bound, and the Java name of each thing. */
public final class RawApi {
  /** With these, one class still fits the JVM's table of 65,535 constants. */
  private static final int MOST_ENUMERANTS = 15_000;

  private static final int MOST_COMMANDS = 6_000;

  /** Names that the generated code, the support classes and the loaders use for themselves. */
  static final Set<String> IN_USE =
      Set.of(
          "ADDRESSES",
          "Addresses",
          "Native",
          "Signatures",
          "MissingFunctionException",
          "FOUND",
          "slot",
          "providersOf",
          "isAvailable",
          "functions",
          "load");

  private final Types types;
  private final Layouts layouts;
  private final Layouts windowsLayouts;
  private final Consumer<String> notes;
  private final Map<String, String> renames;
  private final Map<String, String> javaNames = new HashMap<>();
  private final List<Registry> registries = new ArrayList<>();

  /**
   * Settles the API.
   *
   * @param types of the whole model, since one registry may use another's
   * @param renames Java names that the module wants in place of C's
   */
  public RawApi(
      List<Registry> selected, Types types, Map<String, String> renames, Consumer<String> notes) {
    this.types = types;
    this.renames = renames;
    this.notes = notes;
    Set<String> structs =
        selected.stream()
            .flatMap(registry -> registry.structs().stream())
            .map(Struct::name)
            .collect(Collectors.toSet());
    layouts = new Layouts(types, structs, false);
    windowsLayouts = new Layouts(types, structs, true);
    var scope = new Scope(IN_USE);
    for (Registry registry : selected) {
      List.of("", "Loader", "Functions", "Providers")
          .forEach(end -> scope.claim(registry.name() + end));
    }
    selected.forEach(registry -> registries.add(mappable(registry)));
    // Names that stay as they are come first, so that a changed one cannot take theirs.
    var changed = new ArrayList<String>();
    for (String name : declaredNames()) {
      if (renames.containsKey(name) || !scope.isFree(name) || isUnfitForClass(name, name)) {
        changed.add(name);
      } else {
        javaNames.put(name, scope.claim(name));
      }
    }
    changed.forEach(name -> rename(name, scope));
  }

  private Set<String> declaredNames() {
    var names = new LinkedHashSet<String>();
    for (Registry registry : registries) {
      registry.names().forEach(names::add);
      registry.structs().forEach(struct -> names.add(struct.name()));
      registry.callbacks().forEach(callback -> names.add(callback.name()));
    }
    return names;
  }

  private void rename(String name, Scope scope) {
    String wanted = renames.getOrDefault(name, name);
    String given = scope.claim(isUnfitForClass(name, wanted) ? "_" + wanted : wanted);
    javaNames.put(name, given);
    if (!given.equals(wanted)) {
      notes.accept(name + " is " + given + " in Java, where " + wanted + " is taken");
    }
  }

  /** A class would hide one of {@code java.lang}, and be hidden by a struct class's variables. */
  private boolean isUnfitForClass(String name, String wanted) {
    CType type = CType.named(name);
    return (types.struct(type).isPresent() || types.callback(type).isPresent())
        && (Set.of("segment", "LAYOUT").contains(wanted)
            || wanted.startsWith("OFFSET_")
            || Class.forName(Object.class.getModule(), "java.lang." + wanted) != null);
  }

  private Registry mappable(Registry registry) {
    if (registry.enumerants().size() > MOST_ENUMERANTS
        || registry.commands().size() > MOST_COMMANDS) {
      throw new PackException(
          "%s is past the limit of %s commands and %s enumerants. Narrow it with \"select\"."
              .formatted(registry.name(), MOST_COMMANDS, MOST_ENUMERANTS));
    }
    List<Struct> structs = registry.structs().stream().filter(this::canMap).toList();
    return registry
        .withTypes(structs, registry.callbacks().stream().filter(this::canMap).toList())
        .withItems(
            registry.commands().stream().filter(this::canMap).toList(), registry.enumerants());
  }

  private boolean canMap(Struct struct) {
    if (!types.struct(CType.named(struct.name())).equals(Optional.of(struct))) {
      notes.accept(struct.name() + " is left out: another type has its name");
      return false;
    } else if (layouts.of(struct).isPresent()) {
      return true;
    }
    String reason =
        struct.members().stream()
            .filter(member -> layouts.element(member.type()).isEmpty())
            .map(member -> "the layout of " + member.type().name() + " is unknown")
            .findFirst()
            .orElse("it is empty or too large");
    notes.accept(struct.name() + " is left out: " + reason);
    return false;
  }

  private boolean canMap(Function function) {
    Optional<String> problem = types.obstacle(function);
    problem.ifPresent(reason -> notes.accept(function.name() + " is left out: " + reason));
    return problem.isEmpty();
  }

  public List<Registry> registries() {
    return registries;
  }

  public Types types() {
    return types;
  }

  Layouts layouts(boolean windows) {
    return windows ? windowsLayouts : layouts;
  }

  /** Whether a type is C's {@code long}. Java has a {@code long} for it, also on Windows. */
  public boolean isLong(CType type) {
    return Layouts.isLong(types, type);
  }

  /** The code for a value from C, of which on Windows only half is set if it is a {@code long}. */
  String received(CType type, String value) {
    return isLong(type) ? "Native.widened(" + value + ", " + scalar(type).unsigned() + ")" : value;
  }

  /** How a type that is known to be a scalar is held. */
  public Scalar scalar(CType type) {
    return types.scalar(type).orElseThrow();
  }

  /** Whether a command, enumerant, struct or callback is generated. */
  public boolean has(String name) {
    return javaNames.containsKey(name);
  }

  /** The Java name of a command, enumerant, struct or callback. */
  public String name(String name) {
    return requireNonNull(javaNames.get(name), name);
  }

  /** The names of a struct's accessors, in the order of its members. */
  public List<String> accessors(Struct struct) {
    var scope = new Scope(Set.of("segment", "allocate", "of", "at", "value", "LAYOUT"));
    return struct.members().stream().map(member -> scope.claim(member.name())).toList();
  }

  /** The Java names of a function's parameters. */
  static List<String> parameters(Function function) {
    var scope = new Scope(IN_USE);
    var names = new ArrayList<String>();
    for (Param param : function.params()) {
      names.add(scope.claim(param.name().isEmpty() ? "arg" + names.size() : param.name()));
    }
    return names;
  }

  /** A function as C declares it. */
  static String prototype(Function function) {
    var params = new StringJoiner(", ", "(", ")").setEmptyValue("(void)");
    for (Param param : function.params()) {
      params.add(param.type() + (param.name().isEmpty() ? "" : " " + param.name()));
    }
    return function.result().type() + " " + function.name() + params;
  }
}
