package pack.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pack.api.Place;

/** A YAML node with aliases and merge keys resolved. A scalar stays text until it is bound. */
public sealed interface Tree {
  Place place();

  /** A scalar. */
  record Text(String text, Place place) implements Tree {}

  /** No value: nothing, {@code ~} or {@code null}. */
  record Empty(Place place) implements Tree {}

  /** A sequence. */
  record Items(List<Tree> items, Place place) implements Tree {}

  /** A mapping, in the order of the file. */
  record Entries(Map<String, Entry> entries, Place place) implements Tree {
    /** This mapping with the entries of {@code top} in place of its own. */
    public Entries under(Entries top) {
      if (entries.isEmpty()) {
        return top;
      }
      var all = new LinkedHashMap<>(entries);
      all.putAll(top.entries);
      return new Entries(all, top.place);
    }
  }

  /** A value of a mapping, and where its key stands. */
  record Entry(Place key, Tree value) {}
}
