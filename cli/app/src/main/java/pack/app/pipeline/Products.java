package pack.app.pipeline;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pack.api.BadSetting;
import pack.api.Folders;
import pack.api.Nearest;
import pack.api.Product;

/** Which stage makes which product of which module, and where. */
final class Products {
  private record Wanted(String product, String module) {}

  private final Folders folders;
  private final Names<Outline.Entry> stages = new Names<>();

  /** The paths, by the name of the stage that makes them. One that passes them on has none. */
  private final Map<Wanted, Map<String, List<Path>>> made = new HashMap<>();

  Products(Outline outline, Folders folders) {
    this.folders = folders;
    for (Outline.Entry stage : outline.stages()) {
      stages.add(stage.name(), stage);
    }
  }

  void add(String stage, Product.Made product) {
    made.computeIfAbsent(
            new Wanted(product.product().name(), product.module()), _ -> new LinkedHashMap<>())
        .computeIfAbsent(stage, _ -> new ArrayList<>())
        .addAll(product.path().isEmpty() ? List.of() : List.of(folders.resolve(product.path())));
  }

  /** Finds a product on behalf of a stage. */
  List<Path> find(Outline.Entry asker, Product product, String module, String maker) {
    Map<String, List<Path>> makers =
        made.getOrDefault(new Wanted(product.name(), module), Map.of());
    if (maker.isEmpty()) {
      List<String> near = nearest(asker, makers.keySet());
      return choose(near.isEmpty() ? makers.keySet() : near, makers, product, module);
    }
    String named = stages.find(maker).map(Outline.Entry::name).orElse(maker);
    if (!makers.containsKey(named)) {
      throw new BadSetting(
          "",
          "no stage \"%s\" makes the %s of %s. %s"
              .formatted(maker, product.name(), module, Nearest.hint(maker, makers.keySet())));
    }
    return choose(List.of(named), makers, product, module);
  }

  private List<Path> choose(
      Collection<String> candidates,
      Map<String, List<Path>> makers,
      Product product,
      String module) {
    var found = new LinkedHashSet<List<Path>>();
    for (String stage : candidates) {
      var others = new LinkedHashMap<>(makers);
      List<Path> own = requireNonNull(others.remove(stage));
      found.add(
          own.isEmpty()
              ? choose(
                  nearest(stages.find(stage).orElseThrow(), others.keySet()),
                  others,
                  product,
                  module)
              : own);
    }
    List<Path> usual = List.of(folders.resolve(product.usualPath(module)));
    if (found.isEmpty() || found.contains(usual)) {
      return usual;
    }
    if (found.size() > 1) {
      throw new BadSetting(
          "",
          "%s each make the %s of %s. Name just the one that is meant under needs:."
              .formatted(String.join(" and ", candidates), product.name(), module));
    }
    return found.getFirst();
  }

  /** The makers that the fewest {@code needs} and {@code after} lead to. */
  private List<String> nearest(Outline.Entry asker, Set<String> makers) {
    var seen = new HashSet<>(Set.of(asker.name()));
    List<Outline.Entry> ring = List.of(asker);
    while (!ring.isEmpty()) {
      List<String> here = ring.stream().map(Outline.Entry::name).filter(makers::contains).toList();
      if (!here.isEmpty()) {
        return here;
      }
      ring =
          ring.stream()
              .flatMap(stage ->
                  Stream.concat(stage.rules().needs().stream(), stage.rules().after().stream()))
              .flatMap(name -> stages.find(name.value().split("\\[", 2)[0].strip()).stream())
              .filter(stage -> seen.add(stage.name()))
              .toList();
    }
    return List.of();
  }
}
