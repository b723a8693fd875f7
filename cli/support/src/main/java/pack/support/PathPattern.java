package pack.support;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.PackException;

/**
 * The syntax of globs: {@code *} and {@code ?} within the name of one file or folder, and {@code
 * {a,b}} for a choice. Java's own globs would give brackets a meaning too.
 */
public final class PathPattern {
  private static final int MOST_ALTERNATIVES = 1024;

  private PathPattern() {}

  /** One pattern for each way to choose among the alternatives in braces. */
  public static List<String> alternatives(String pattern) {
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

  public static boolean isWild(String name) {
    return name.indexOf('*') >= 0 || name.indexOf('?') >= 0;
  }

  /** Matches one name, going back only to the latest star, so that no pattern is slow. */
  public static boolean matches(String pattern, String name) {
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
