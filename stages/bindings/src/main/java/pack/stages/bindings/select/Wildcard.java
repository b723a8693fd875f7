package pack.stages.bindings.select;

/** A name that may end in a star. */
final class Wildcard {
  private Wildcard() {}

  static boolean matches(String pattern, String name) {
    return pattern.endsWith("*")
        ? name.regionMatches(0, pattern, 0, pattern.length() - 1)
        : name.equals(pattern);
  }
}
