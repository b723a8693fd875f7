package pack.stages.bindings.select;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import pack.api.Located;
import pack.api.PackException;
import pack.api.Place;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Enumerant;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Group;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Struct;
import pack.stages.bindings.model.Types;
import pack.support.Wildcard;

/** Lays fixers over registries, and finds those that match nothing. */
public final class Fixing {
  private final Fixers fixers;
  private final Map<String, String> newGroupNames = new HashMap<>();
  private final Map<Located<?>, String> unmatched = new HashMap<>();

  private Fixing(Fixers fixers) {
    this.fixers = fixers;
    for (var rename : fixers.rename().entrySet()) {
      Located<String> to = rename.getValue();
      expect(to, rename.getKey());
      newGroupNames.put(rename.getKey(), identifier(to.value(), to.place()));
    }
    fixers.retype().forEach((name, change) -> expect(change, name));
    fixers.queries().forEach((name, type) -> expect(type, name));
    fixers.remove().forEach(name -> expect(name, name.value()));
    fixers
        .regroup()
        .forEach((group, change) -> {
          change.merge().forEach(other -> newGroupNames.put(other.value(), group));
          for (var names : List.of(change.add(), change.remove(), change.merge())) {
            for (Located<String> name : names) {
              identifier(group, name.place());
              expect(name, name.value());
            }
          }
        });
  }

  public static List<Registry> apply(
      List<Registry> registries, Fixers fixers, Consumer<String> warnings) {
    var fixing = new Fixing(fixers);
    List<Registry> fixed = registries.stream().map(fixing::fix).toList();
    fixing.checkNewTypes(registries);
    fixing.unmatched.entrySet().stream()
        .sorted(
            Comparator.comparing(
                entry -> entry.getKey().place(),
                Comparator.comparingInt(Place::line).thenComparingInt(Place::column)))
        .forEach(e -> warnings.accept(Fixers.matchesNothing(e.getKey().place(), e.getValue())));
    return fixed;
  }

  /** A mistyped type would otherwise only make its command vanish. */
  private void checkNewTypes(List<Registry> registries) {
    Types types = Types.of(registries);
    for (Located<Fixers.Retype> change : fixers.retype().values()) {
      Optional<CType> type = change.value().type().map(CType::parse);
      if (type.isPresent()
          && !unmatched.containsKey(change)
          && (type.get().length() > 0 || types.scalar(type.get()).isEmpty())) {
        throw new PackException(
            change.place(),
            "a parameter cannot be \"%s\": give a pointer, or a number or handle that C or the registry defines"
                .formatted(type.get()));
      }
    }
  }

  private void expect(Located<?> fixer, String name) {
    unmatched.put(fixer, name);
  }

  private static String identifier(String name, Place place) {
    if (!CType.isIdentifier(name)) {
      throw new PackException(place, "\"" + name + "\" is not a name: use letters, digits and _");
    }
    return name;
  }

  private Registry fix(Registry registry) {
    List<Enumerant> enumerants =
        registry.enumerants().stream().filter(e -> keeps(e.name())).toList();
    var defined = new LinkedHashSet<>(enumerants.stream().map(Enumerant::name).toList());
    fixers.queries().forEach((name, type) -> matchIf(defined.contains(name), type));
    List<Struct> structs = registry.structs().stream().filter(it -> keeps(it.name())).toList();
    return registry
        .withTypes(structs, functions(registry.callbacks()))
        .withGroups(groups(registry.groups(), defined))
        .withItems(functions(registry.commands()), enumerants);
  }

  private boolean matchIf(boolean matches, Located<?> fixer) {
    if (matches) {
      unmatched.remove(fixer);
    }
    return matches;
  }

  /** Every item passes through here once, so this is also where a rename finds its match. */
  private boolean keeps(String name) {
    boolean removed = false;
    for (Located<String> pattern : fixers.remove()) {
      removed |= matchIf(Wildcard.atEnd(pattern.value()).matches(name), pattern);
    }
    Located<String> rename = fixers.rename().get(name);
    if (rename != null) {
      matchIf(!removed, rename);
    }
    return !removed;
  }

  private List<Function> functions(List<Function> functions) {
    return functions.stream().filter(it -> keeps(it.name())).map(this::retyped).toList();
  }

  private Function retyped(Function function) {
    String prefix = function.name() + ".";
    List<Param> params = function.params().stream().map(p -> param(prefix + p.name(), p)).toList();
    return new Function(function.name(), param(prefix + "return", function.result()), params);
  }

  private Param param(String key, Param param) {
    String group = newGroupNames.getOrDefault(param.group(), param.group());
    var renamed = new Param(param.name(), param.type(), group, param.object(), param.length());
    Located<Fixers.Retype> change = fixers.retype().get(key);
    return change != null && matchIf(true, change) ? change.value().applyTo(renamed) : renamed;
  }

  private List<Group> groups(List<Group> groups, Set<String> defined) {
    var members = new LinkedHashMap<String, Set<String>>();
    var bits = new HashSet<String>();
    for (Group group : groups) {
      if (keeps(group.name())) {
        String name = newGroupNames.getOrDefault(group.name(), group.name());
        members.computeIfAbsent(name, _ -> new LinkedHashSet<>()).addAll(group.members());
        if (group.bits()) {
          bits.add(name);
        }
      }
    }
    fixers
        .regroup()
        .forEach((name, change) -> {
          for (Located<String> other : change.merge()) {
            matchIf(groups.stream().anyMatch(g -> g.name().equals(other.value())), other);
          }
          Set<String> inside = members.computeIfAbsent(name, _ -> new LinkedHashSet<>());
          change.add().forEach(pattern -> inside.addAll(matching(pattern, defined)));
          change.remove().forEach(pattern -> inside.removeAll(matching(pattern, inside)));
          if (change.bits()) {
            bits.add(name);
          }
        });
    return members.entrySet().stream()
        .filter(entry -> !entry.getValue().isEmpty())
        .map(e -> new Group(e.getKey(), bits.contains(e.getKey()), List.copyOf(e.getValue())))
        .toList();
  }

  private List<String> matching(Located<String> pattern, Set<String> names) {
    List<String> found =
        names.stream().filter(n -> Wildcard.atEnd(pattern.value()).matches(n)).toList();
    matchIf(!found.isEmpty(), pattern);
    return found;
  }
}
