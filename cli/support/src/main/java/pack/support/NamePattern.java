package pack.support;

import java.util.Collection;
import java.util.Locale;
import java.util.function.Predicate;

/** Picks tests or platforms by name, in any letter case. */
public final class NamePattern {
  private NamePattern() {}

  /** With a star the pattern must cover the name, or its end after a slash; with none, any part. */
  public static Predicate<String> of(String pattern) {
    String wanted = pattern.toLowerCase(Locale.ROOT);
    if (!wanted.contains("*")) {
      return name -> name.toLowerCase(Locale.ROOT).contains(wanted);
    }
    Wildcard whole = Wildcard.of(wanted);
    Wildcard end = Wildcard.of("*/" + wanted);
    return name -> {
      String text = name.toLowerCase(Locale.ROOT);
      return whole.matches(text) || end.matches(text);
    };
  }

  /** As {@link #of}, except that a pattern that is one of the names picks that one alone. */
  public static Predicate<String> among(String pattern, Collection<String> names) {
    return names.contains(pattern) ? pattern::equals : of(pattern);
  }

  public static boolean matches(String pattern, String name) {
    return of(pattern).test(name);
  }
}
