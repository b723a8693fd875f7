package pack.app.disk;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import pack.api.Input;
import pack.app.host.Host;
import pack.support.PathPattern;
import pack.support.Slashes;

/**
 * An input, parsed. Java's own globs give brackets a meaning, and cannot say whether a match may
 * lie beneath a folder that does not exist yet.
 *
 * @param base the key of the part before the first wildcard
 * @param rest the names after it; none for a literal path
 */
public record Glob(String base, List<String> rest) {
  static final String ANY_FOLDERS = "**";

  /** Patterns ignore case where those of the shell do. */
  private static final boolean IGNORES_CASE = Host.current().shellIsCmd();

  /** One glob for each alternative in braces. */
  public static List<Glob> of(Input input, Layout layout) {
    String path = input.path();
    if (input.literal() || (!PathPattern.isWild(path) && path.indexOf('{') < 0)) {
      return List.of(new Glob(layout.key(path), List.of()));
    }
    var globs = new ArrayList<Glob>();
    for (String alternative : PathPattern.alternatives(Slashes.of(path))) {
      List<String> names = List.of(alternative.split("/"));
      int fixed = (int) names.stream().takeWhile(name -> !PathPattern.isWild(name)).count();
      boolean top = fixed <= 1 && Layout.isAbsolute(alternative);
      String base = String.join("/", names.subList(0, fixed)) + (top ? "/" : "");
      var rest = new ArrayList<>(names.subList(fixed, names.size()));
      rest.removeIf(name -> name.isEmpty() || name.equals("."));
      // A folder that matches stands for all that is beneath it.
      if (!rest.isEmpty() && rest.getLast().equals(ANY_FOLDERS)) {
        rest.set(rest.size() - 1, "*");
      }
      globs.add(new Glob(layout.key(base), List.copyOf(rest)));
    }
    return globs;
  }

  /** Whether one name of a pattern matches that of a file. */
  static boolean matches(String pattern, String name) {
    return PathPattern.matches(fold(pattern), fold(name));
  }

  private static String fold(String text) {
    return IGNORES_CASE ? text.toLowerCase(Locale.ROOT) : text;
  }

  public boolean isLiteral() {
    return rest.isEmpty();
  }

  /**
   * Whether this may match the output or something in it. An output not known to be a folder is
   * taken for one only where the pattern spells the way into it; otherwise every {@code **} would
   * depend on every file beneath its base.
   */
  public boolean reaches(String output, boolean folder) {
    return Layout.within(fold(base), fold(output))
        || (holds(output) && reaches(0, below(output), folder, false));
  }

  /** Whether this matches the file, or a folder above it. */
  public boolean covers(String key) {
    if (isLiteral() || !holds(key) || fold(key).equals(fold(base))) {
      return isLiteral() && holds(key);
    }
    // As if a wildcard had been passed, the end of the names is then not taken for a folder.
    return reaches(0, below(key), false, true);
  }

  private boolean holds(String key) {
    return Layout.within(fold(key), fold(base));
  }

  /** The names that lead from the base to a key beneath it. */
  private List<String> below(String key) {
    return List.of(fold(key).substring(Layout.child(fold(base), "").length()).split("/"));
  }

  /** The glob as a message shows it. */
  public String text() {
    return isLiteral() ? base : Layout.child(base, String.join("/", rest));
  }

  private boolean reaches(int at, List<String> names, boolean folder, boolean skipped) {
    if (at == rest.size()) {
      return true;
    }
    if (names.isEmpty()) {
      return folder || !skipped;
    }
    List<String> tail = names.subList(1, names.size());
    if (rest.get(at).equals(ANY_FOLDERS)) {
      return reaches(at + 1, names, folder, true) || reaches(at, tail, folder, true);
    }
    return matches(rest.get(at), names.getFirst()) && reaches(at + 1, tail, folder, skipped);
  }
}
