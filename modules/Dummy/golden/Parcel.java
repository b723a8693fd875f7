package pack.dummy;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import pack.dummy.typed.Box;

/** A class on top of the typed layer, which forwards a box's queries through holes. */
public record Parcel(Box box) {
  /** {@return the value of {@code DUM_BOX_NAME}} */
  // describes DUM_BOX_NAME
  public final String name() {
    return box().name();
  }

  /** {@return the value of {@code DUM_BOX_WEIGHT}} */
  // describes DUM_BOX_WEIGHT
  public final float weight() {
    return box().weight();
  }

  /** Some of its queries, by their C names. */
  public Map<String, Supplier<Object>> properties() {
    var properties = new TreeMap<String, Supplier<Object>>();
    properties.put("DUM_BOX_SHAPE", () -> ask(it -> it.shape()));
    properties.put("DUM_BOX_WEIGHT", () -> ask(it -> it.weight()));
    return properties;
  }

  private <T> T ask(Function<Box, T> query) {
    return query.apply(box);
  }
}
