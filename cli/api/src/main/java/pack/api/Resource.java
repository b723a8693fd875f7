package pack.api;

/** Something that at most {@code capacity} tasks may use at once, across all stages. */
public record Resource(String name, int capacity) {
  public Resource {
    if (capacity < 1) {
      throw new IllegalArgumentException("the capacity of " + name + " must be at least 1");
    }
  }
}
