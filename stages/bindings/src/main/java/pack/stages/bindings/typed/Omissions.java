package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import pack.api.Log;
import pack.api.PackException;
import pack.api.Place;

/** Collects what has no typed form. A table that is wrong in itself is an error instead. */
final class Omissions {
  private final Log log;
  private final Map<String, List<String>> byReason = new LinkedHashMap<>();

  Omissions(Log log) {
    this.log = log;
  }

  /** Makes something of a table's entry, if the registry has what that needs. */
  <T> Optional<T> attempt(Place place, Supplier<T> making) {
    try {
      return Optional.of(making.get());
    } catch (Absent e) {
      add(place.withoutColumn().toString(), e);
      return Optional.empty();
    } catch (IllegalArgumentException e) {
      throw new PackException(place, String.valueOf(e.getMessage()));
    }
  }

  void add(String what, RuntimeException why) {
    byReason.computeIfAbsent(String.valueOf(why.getMessage()), _ -> new ArrayList<>()).add(what);
  }

  void report() {
    byReason.forEach((reason, items) ->
        log.note("Not typed, since " + reason + ": " + String.join(", ", items)));
  }
}
