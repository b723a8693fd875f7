package pack.stages.opencl.expect;

import java.util.List;
import pack.stages.opencl.platform.Names;
import pack.stages.opencl.platform.Platform;

/** Picks tests or platforms by name, in any letter case. */
public final class NamePattern {
  private NamePattern() {}

  public static boolean matches(String pattern, String name) {
    return Names.covers(pattern, name);
  }

  public static boolean matches(String pattern, Platform platform) {
    return platform.matches(pattern);
  }

  /** The names that match. One that is the very pattern is picked alone. */
  public static List<String> pick(String pattern, List<String> names) {
    return names.contains(pattern)
        ? List.of(pattern)
        : names.stream().filter(name -> matches(pattern, name)).toList();
  }
}
