package pack.stages.bindings.descriptions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import pack.api.Located;
import pack.api.Nearest;
import pack.api.PackException;
import pack.stages.bindings.descriptions.asciidoc.Prose;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Description;

/** Every description of a module: its own over Khronos's, and its fallbacks under both. */
final class Catalogue {
  private static final int DEEPEST_INCLUDE = 50;

  private final Map<String, Description> khronos;
  private final Layer overrides = new Layer();
  private final Layer fallbacks = new Layer();
  private final Map<String, List<Block>> commonParameters = new HashMap<>();
  private final Map<Layer.Entry, Description> resolved = new HashMap<>();
  private final Set<Layer.Entry> usedEntries = new HashSet<>();
  private final Map<String, Optional<Description>> found = new HashMap<>();
  private final SortedMap<String, List<String>> origins = new TreeMap<>();

  /**
   * Joins the sources.
   *
   * @throws PackException if an item is described twice, or an include is unknown or loops
   */
  Catalogue(Map<String, Description> khronos, List<OwnFile> files) {
    this.khronos = khronos;
    for (OwnFile file : files) {
      Layer layer = file.fallback() ? fallbacks : overrides;
      file.items()
          .forEach((key, item) ->
              layer.add(new Layer.Entry(key, item.value(), item.place(), file.fallback())));
      file.parameters()
          .forEach((name, text) -> commonParameters.put(name, Prose.read(text.value())));
    }
    entries().forEach(entry -> resolve(entry, List.of()));
  }

  List<Layer.Entry> entries() {
    return Stream.concat(overrides.entries().stream(), fallbacks.entries().stream()).toList();
  }

  /** The description of an item, which counts as used from then on. */
  Optional<Description> use(String name) {
    return found.computeIfAbsent(name, this::join);
  }

  Description fromKhronos(String name) {
    return khronos.getOrDefault(name, Description.NONE);
  }

  List<Block> commonParameter(String name) {
    return commonParameters.getOrDefault(name, List.of());
  }

  /** For each name that was used, where its text is from. */
  SortedMap<String, List<String>> origins() {
    return origins;
  }

  boolean isUsed(Layer.Entry entry) {
    return usedEntries.contains(entry);
  }

  List<String> unusedFromKhronos() {
    return khronos.keySet().stream().filter(name -> !origins.containsKey(name)).sorted().toList();
  }

  private Optional<Description> join(String name) {
    var from = new ArrayList<String>();
    Description text = with(Description.NONE, overrides.find(name), from);
    if (khronos.containsKey(name)) {
      text = text.or(khronos.get(name));
      from.add("Khronos");
    }
    text = with(text, fallbacks.find(name), from);
    if (from.isEmpty()) {
      return Optional.empty();
    }
    origins.put(name, from);
    return Optional.of(text);
  }

  private Description with(Description text, Optional<Layer.Entry> entry, List<String> from) {
    Description more = entry.map(own -> text.or(resolve(own, List.of()))).orElse(text);
    if (entry.isPresent() && !more.equals(text)) {
      from.add(entry.get().place().withoutColumn().toString());
      markUsed(entry.get());
    }
    return more;
  }

  private void markUsed(Layer.Entry entry) {
    if (usedEntries.add(entry)) {
      entry.item().include().forEach(name -> markUsed(included(name)));
    }
  }

  private Description resolve(Layer.Entry entry, List<String> around) {
    Description known = resolved.get(entry);
    if (known != null) {
      return known;
    }
    List<String> chain = Stream.concat(around.stream(), Stream.of(entry.key())).toList();
    Description text = entry.item().description();
    for (Located<String> name : entry.item().include()) {
      Layer.Entry target = included(name);
      if (chain.contains(target.key())) {
        List<String> loop = chain.subList(chain.indexOf(target.key()), chain.size());
        throw new PackException(
            name.place(),
            "the includes make a loop: " + String.join(" -> ", loop) + " -> " + target.key());
      }
      if (chain.size() >= DEEPEST_INCLUDE) {
        throw new PackException(
            name.place(), "includes nest deeper than the limit of " + DEEPEST_INCLUDE);
      }
      Description part = resolve(target, chain);
      Stream<Block> details = Stream.concat(text.details().stream(), part.details().stream());
      text = text.or(part).withDetails(details.distinct().toList());
    }
    resolved.put(entry, text);
    return text;
  }

  private Layer.Entry included(Located<String> name) {
    return overrides
        .find(name.value())
        .or(() -> fallbacks.find(name.value()))
        .orElseThrow(() -> {
          String hint =
              Nearest.hint(name.value(), entries().stream().map(Layer.Entry::key).toList());
          return new PackException(
              name.place(), "no description is named \"" + name.value() + "\". " + hint);
        });
  }
}
