package pack.stages.opencl.expect;

import java.util.ArrayList;
import java.util.List;

/**
 * Patterns in which {@code *} stands for any text, line breaks included, and {@code \*} for a star.
 * Line endings, and white space at the very end, do not count.
 */
public final class Wildcards {
  private Wildcards() {}

  /** Whether the pattern covers the whole text. Takes no backtracking, however many stars. */
  public static boolean matches(String pattern, String printed) {
    List<String> parts = parts(clean(pattern));
    String text = clean(printed);
    if (parts.size() == 1) {
      return text.equals(parts.getFirst());
    }
    // A star may stand for nothing, also after the space or the line break that was cleaned away.
    return covers(parts, text) || covers(parts, printed.replace("\r\n", "\n"));
  }

  private static boolean covers(List<String> parts, String text) {
    if (!text.startsWith(parts.getFirst())) {
      return false;
    }
    int at = parts.getFirst().length();
    for (String part : parts.subList(1, parts.size() - 1)) {
      at = text.indexOf(part, at);
      if (at < 0) {
        return false;
      }
      at += part.length();
    }
    return text.length() - parts.getLast().length() >= at && text.endsWith(parts.getLast());
  }

  /** The pattern that matches just this text. */
  static String quote(String text) {
    return text.replace("*", "\\*");
  }

  static String clean(String text) {
    return text.replace("\r\n", "\n").stripTrailing();
  }

  private static List<String> parts(String pattern) {
    var parts = new ArrayList<String>();
    var part = new StringBuilder();
    for (int i = 0; i < pattern.length(); i++) {
      if (pattern.charAt(i) != '*') {
        part.append(pattern.charAt(i));
      } else if (i > 0 && pattern.charAt(i - 1) == '\\') {
        part.setCharAt(part.length() - 1, '*');
      } else {
        parts.add(part.toString());
        part.setLength(0);
      }
    }
    parts.add(part.toString());
    return parts;
  }
}
