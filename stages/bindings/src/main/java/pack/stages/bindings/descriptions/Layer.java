package pack.stages.bindings.descriptions;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.PackException;
import pack.api.Place;
import pack.support.PathPattern;
import pack.support.Wildcard;

/** The items of a module's files that override Khronos's text, or those that give way to it. */
final class Layer {
  /** An item under its key, which is a name or a pattern of names. */
  record Entry(String key, OwnFile.Item item, Place place, boolean fallback) {}

  private record Family(Wildcard names, Entry entry) {}

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final List<Family> families = new ArrayList<>();

  void add(Entry entry) {
    Entry earlier = entries.putIfAbsent(entry.key(), entry);
    if (earlier != null) {
      throw new PackException(
          entry.place(),
          "\"%s\" is already described at %s. Keep one of the two."
              .formatted(entry.key(), earlier.place().withoutColumn()));
    }
    if (entry.key().contains("*") || entry.key().contains("{")) {
      // Braces around a single choice mean that choice.
      for (String choice :
          PathPattern.alternatives(entry.key().replaceAll("\\{([^{},]*)}", "$1"))) {
        families.add(new Family(Wildcard.withinWords(choice), entry));
      }
    }
  }

  Collection<Entry> entries() {
    return entries.values();
  }

  /** The entry with exactly this key, or else the first whose pattern matches. */
  Optional<Entry> find(String name) {
    return Optional.ofNullable(entries.get(name))
        .or(() ->
            families.stream()
                .filter(family -> family.names().matches(name))
                .map(Family::entry)
                .findFirst());
  }
}
