package pack.app.pipeline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Things that are found by name, in any letter case. */
public final class Names<T> {
  private record Named<T>(String name, T value) {}

  private final Map<String, Named<T>> entries = new LinkedHashMap<>();

  /** Adds a thing, unless its name is taken; then returns the name as it was first written. */
  public Optional<String> add(String name, T value) {
    Named<T> other = entries.putIfAbsent(name.toLowerCase(Locale.ROOT), new Named<>(name, value));
    return other == null ? Optional.empty() : Optional.of(other.name);
  }

  public Optional<T> find(String name) {
    Named<T> entry = entries.get(name.toLowerCase(Locale.ROOT));
    return entry == null ? Optional.empty() : Optional.of(entry.value);
  }

  public List<String> names() {
    return entries.values().stream().map(Named::name).toList();
  }
}
