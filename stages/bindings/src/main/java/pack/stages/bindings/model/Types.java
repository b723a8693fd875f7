package pack.stages.bindings.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Looks through the typedefs of some registries. Where two define a name, the first holds. */
public final class Types {
  /** More than any header needs, and the way out of a loop. */
  private static final int MOST_HOPS = 32;

  private static final int MOST_PARAMETERS = 100;

  private final Map<String, CType> typedefs = new HashMap<>();
  private final Set<String> handles = new HashSet<>();
  private final Map<String, Struct> structs = new HashMap<>();
  private final Map<String, Function> callbacks = new HashMap<>();

  public static Types of(List<Registry> registries) {
    var types = new Types();
    for (Registry registry : registries) {
      registry.typedefs().forEach(t -> types.typedefs.putIfAbsent(t.name(), t.type()));
      types.handles.addAll(registry.handles());
      registry.structs().forEach(s -> types.structs.putIfAbsent(s.name(), s));
      registry.callbacks().forEach(c -> types.callbacks.putIfAbsent(c.name(), c));
    }
    return types;
  }

  private Types() {}

  /** How a value of the type is held; empty for a struct, and for a type that nothing defines. */
  public Optional<Scalar> scalar(CType type) {
    CType plain = plain(type);
    if (plain.pointers() > 0
        || handles.contains(plain.name())
        || callbacks.containsKey(plain.name())) {
      return Optional.of(Scalar.POINTER);
    }
    return structs.containsKey(plain.name()) ? Optional.empty() : Scalar.builtIn(plain.name());
  }

  public boolean isHandle(CType type) {
    CType plain = plain(type);
    return plain.pointers() == 0 && handles.contains(plain.name());
  }

  public Optional<Struct> struct(CType type) {
    CType plain = plain(type);
    return plain.pointers() > 0 ? Optional.empty() : Optional.ofNullable(structs.get(plain.name()));
  }

  public Optional<Function> callback(CType type) {
    CType plain = plain(type);
    return plain.pointers() > 0
        ? Optional.empty()
        : Optional.ofNullable(callbacks.get(plain.name()));
  }

  /** Why a function cannot be called from Java; empty if it can. */
  public Optional<String> obstacle(Function function) {
    if (function.params().size() > MOST_PARAMETERS) {
      return Optional.of("it has more than " + MOST_PARAMETERS + " parameters");
    }
    Optional<String> found = obstacle(function.result().type(), true);
    for (Param param : function.params()) {
      found = found.or(() -> obstacle(param.type(), false));
    }
    return found;
  }

  private Optional<String> obstacle(CType type, boolean result) {
    Optional<Scalar> scalar = scalar(type);
    if (scalar.isPresent()) {
      return scalar.get() == Scalar.VOID && !result
          ? Optional.of("a parameter is void")
          : Optional.empty();
    }
    return Optional.of(
        struct(type).isPresent()
            ? "it passes the struct " + type.name() + " by value"
            : "it needs " + type.name() + ", a type whose size is unknown");
  }

  /** The type with its typedefs spelt out. */
  public CType plain(CType type) {
    CType plain = type;
    for (int hop = 0; hop < MOST_HOPS; hop++) {
      CType next = typedefs.get(plain.name());
      if (next == null) {
        break;
      }
      plain =
          new CType(
              next.name(),
              plain.constant() || next.constant(),
              plain.pointers() + next.pointers(),
              plain.length());
    }
    return plain;
  }
}
