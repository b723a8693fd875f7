package pack.app.disk;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Input;
import pack.api.PackException;

/**
 * An input, parsed. Java's own globs give brackets a meaning, and cannot say whether a match may
 * lie beneath a folder that does not exist yet.
 *
 * @param base the key of the part before the first wildcard
 * @param rest the names after it; none for a literal path
 */
public record Glob(String base, List<String> rest) {
  static final String ANY_FOLDERS = "**";
  private static final int MOST_ALTERNATIVES = 1024;

  /** One glob for each alternative in braces. */
  public static List<Glob> of(Input input, Layout layout) {
    String path = input.path();
    if (input.literal() || (!isWild(path) && path.indexOf('{') < 0)) {
      return List.of(new Glob(layout.key(path), List.of()));
    }
    var globs = new ArrayList<Glob>();
    for (String alternative : alternatives(path)) {
      List<String> names = List.of(alternative.split("/"));
      int fixed = (int) names.stream().takeWhile(name -> !isWild(name)).count();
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

  private static List<String> alternatives(String pattern) {
    var done = new ArrayList<String>();
    var pending = new ArrayDeque<>(List.of(pattern));
    Pattern braces = Pattern.compile("\\{([^{},]*,[^{}]*)}");
    while (!pending.isEmpty()) {
      String next = pending.remove();
      Matcher choice = braces.matcher(next);
      if (!choice.find()) {
        done.add(next);
        continue;
      }
      for (String option : choice.group(1).split(",", -1)) {
        pending.add(next.substring(0, choice.start()) + option + next.substring(choice.end()));
      }
      if (pending.size() > MOST_ALTERNATIVES) {
        throw new PackException("\"" + pattern + "\" has more than 1,024 alternatives");
      }
    }
    return done;
  }

  static boolean isWild(String name) {
    return name.indexOf('*') >= 0 || name.indexOf('?') >= 0;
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
    String below = base.isEmpty() ? output : output.substring(base.length() + 1);
    return reaches(0, List.of(below.split("/")), folder, false);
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

  /** Matches one name, going back only to the latest star, so that no pattern is slow. */
  static boolean matches(String pattern, String name) {
    int p = 0;
    int n = 0;
    int star = -1;
    int resume = 0;
    while (n < name.length()) {
      char wanted = p < pattern.length() ? pattern.charAt(p) : '/';
      if (wanted == '*') {
        star = p++;
        resume = n;
      } else if (wanted == '?' || wanted == name.charAt(n)) {
        n = wanted == '?' ? name.offsetByCodePoints(n, 1) : n + 1;
        p++;
      } else if (star >= 0) {
        p = star + 1;
        n = ++resume;
      } else {
        return false;
      }
    }
    while (p < pattern.length() && pattern.charAt(p) == '*') {
      p++;
    }
    return p == pattern.length();
  }
}
