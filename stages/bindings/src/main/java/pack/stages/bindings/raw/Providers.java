package pack.stages.bindings.raw;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pack.stages.bindings.model.Extension;
import pack.stages.bindings.model.Feature;
import pack.stages.bindings.model.Names;
import pack.stages.bindings.model.Registry;
import pack.support.Markup;

/** Which versions and extensions of a registry bring each name. */
public final class Providers {
  private final Map<String, Set<String>> byName = new HashMap<>();

  public Providers(Registry registry) {
    var seen = new HashMap<String, Set<String>>();
    for (Feature feature : registry.features()) {
      Set<String> inApi = seen.computeIfAbsent(feature.api(), _ -> new HashSet<>());
      add(feature.name(), feature.requires(), inApi);
    }
    for (Extension extension : registry.extensions()) {
      add(extension.name(), extension.requires(), new HashSet<>());
    }
  }

  private void add(String provider, List<Names> requires, Set<String> seen) {
    requires.stream()
        .flatMap(list -> Stream.concat(list.items(), list.types().stream()))
        .filter(seen::add)
        .forEach(name -> byName.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(provider));
  }

  /** The first version of each API that has the name, then the extensions. */
  public Set<String> of(String name) {
    return byName.getOrDefault(name, Set.of());
  }

  /** A sentence for a doc comment. */
  String sentence(String name) {
    Set<String> providers = of(name);
    return providers.isEmpty()
        ? "No version or extension names it."
        : "Provided by " + Markup.javadoc(String.join(", ", providers)) + ".";
  }
}
