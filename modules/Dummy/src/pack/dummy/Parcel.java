package pack.dummy;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import pack.dummy.typed.Box;

/** A class on top of the typed layer, which forwards a box's queries through holes. */
public record Parcel(Box box) {
  // pack:hole getters Box box() except=shape

  /** Some of its queries, by their C names. */
  public Map<String, Supplier<Object>> properties() {
    var properties = new TreeMap<String, Supplier<Object>>();
    // pack:hole suppliers Box ask only=shape,weight
    return properties;
  }

  private <T> T ask(Function<Box, T> query) {
    return query.apply(box);
  }
}
