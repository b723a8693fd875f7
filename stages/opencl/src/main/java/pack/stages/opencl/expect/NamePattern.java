package pack.stages.opencl.expect;

import java.util.List;
import java.util.Locale;
import pack.stages.opencl.platform.Platform;

/** Picks tests or platforms by name, in any letter case. */
public final class NamePattern {
  private NamePattern() {}

  /** With a star the pattern must cover the name, or its end after a slash; with none, any part. */
  public static boolean matches(String pattern, String name) {
    String wanted = pattern.toLowerCase(Locale.ROOT);
    String text = name.toLowerCase(Locale.ROOT);
    return wanted.contains("*")
        ? Wildcards.matches(wanted, text) || Wildcards.matches("*/" + wanted, text)
        : text.contains(wanted);
  }

  public static boolean matches(String pattern, Platform platform) {
    return platform.aliases().stream().anyMatch(name -> matches(pattern, name));
  }

  /** The names that match. One that is the very pattern is picked alone. */
  public static List<String> pick(String pattern, List<String> names) {
    return names.contains(pattern)
        ? List.of(pattern)
        : names.stream().filter(name -> matches(pattern, name)).toList();
  }
}
