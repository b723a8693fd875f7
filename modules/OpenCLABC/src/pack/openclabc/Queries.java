package pack.openclabc;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import pack.opencl.typed.CLException;

/** Asks for properties that a driver may not have. */
final class Queries {
  private Queries() {}

  /** Leaves out the queries that the driver refuses: those of newer versions and of extensions. */
  static SequencedMap<String, Object> read(Map<String, Supplier<Object>> queries) {
    var values = new TreeMap<String, Object>();
    queries.forEach((name, query) -> answer(query).ifPresent(value -> values.put(name, value)));
    return Collections.unmodifiableSequencedMap(values);
  }

  static <T> Optional<T> answer(Supplier<T> query) {
    try {
      return Optional.ofNullable(query.get());
    } catch (CLException e) {
      return Optional.empty();
    }
  }
}
