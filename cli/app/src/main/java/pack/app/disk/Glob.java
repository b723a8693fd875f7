package pack.app.disk;

import java.util.ArrayList;
import java.util.List;
import pack.api.Input;
import pack.support.PathPattern;

/**
 * An input, parsed. Java's own globs give brackets a meaning, and cannot say whether a match may
 * lie beneath a folder that does not exist yet.
 *
 * @param base the key of the part before the first wildcard
 * @param rest the names after it; none for a literal path
 */
public record Glob(String base, List<String> rest) {
  static final String ANY_FOLDERS = "**";

  /** One glob for each alternative in braces. */
  public static List<Glob> of(Input input, Layout layout) {
    String path = input.path();
    if (input.literal() || (!PathPattern.isWild(path) && path.indexOf('{') < 0)) {
      return List.of(new Glob(layout.key(path), List.of()));
    }
    var globs = new ArrayList<Glob>();
    for (String alternative : PathPattern.alternatives(path)) {
      List<String> names = List.of(alternative.split("/"));
      int fixed = (int) names.stream().takeWhile(name -> !PathPattern.isWild(name)).count();
      String base =
          (alternative.startsWith("/") ? "/" : "") + String.join("/", names.subList(0, fixed));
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

  public boolean isLiteral() {
    return rest.isEmpty();
  }

  /**
   * Whether this may match the output or something in it. An output not known to be a folder is
   * taken for one only where the pattern spells the way into it; otherwise every {@code **} would
   * depend on every file beneath its base.
   */
  public boolean reaches(String output, boolean folder) {
    if (Layout.within(base, output)) {
      return true;
    }
    if (!Layout.within(output, base)) {
      return false;
    }
    String below = base.isEmpty() ? output : output.substring(Layout.child(base, "").length());
    return reaches(0, List.of(below.split("/")), folder, false);
  }

  /** Whether this matches the file, or a folder above it. */
  public boolean covers(String key) {
    if (isLiteral() || !Layout.within(key, base) || key.equals(base)) {
      return isLiteral() && Layout.within(key, base);
    }
    // As if a wildcard had been passed, the end of the names is then not taken for a folder.
    return reaches(
        0, List.of(key.substring(Layout.child(base, "").length()).split("/")), false, true);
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
    return PathPattern.matches(rest.get(at), names.getFirst())
        && reaches(at + 1, tail, folder, skipped);
  }
}
