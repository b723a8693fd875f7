package pack.support;

import java.util.ArrayList;
import java.util.List;

/**
 * A pattern for names and other text, in which a star stands for any characters. Matching never
 * goes back, so no pattern is slow. Paths have {@link PathPattern}.
 */
public final class Wildcard {
  /** The text between the stars. */
  private final List<String> parts;

  private final boolean withinWords;

  private Wildcard(List<String> parts, boolean withinWords) {
    this.parts = parts;
    this.withinWords = withinWords;
  }

  /** A star stands for any text, line breaks included, and {@code \*} for a star. */
  public static Wildcard of(String pattern) {
    return new Wildcard(split(pattern), false);
  }

  /** Only a star at the very end is special. */
  public static Wildcard atEnd(String pattern) {
    return new Wildcard(
        pattern.endsWith("*")
            ? List.of(pattern.substring(0, pattern.length() - 1), "")
            : List.of(pattern),
        false);
  }

  /** A star stands for ASCII letters, digits and underscores, so it does not cross a dot. */
  public static Wildcard withinWords(String pattern) {
    return new Wildcard(split(pattern), true);
  }

  /** The pattern that matches just this text. */
  public static String quote(String text) {
    return text.replace("*", "\\*");
  }

  /** Whether the pattern covers the whole text. */
  public boolean matches(String text) {
    if (parts.size() == 1) {
      return text.equals(parts.getFirst());
    }
    if (!text.startsWith(parts.getFirst()) || !text.endsWith(parts.getLast())) {
      return false;
    }
    int at = parts.getFirst().length();
    for (String part : parts.subList(1, parts.size() - 1)) {
      int found = text.indexOf(part, at);
      if (!starSpans(text, at, found)) {
        return false;
      }
      at = found + part.length();
    }
    return starSpans(text, at, text.length() - parts.getLast().length());
  }

  private boolean starSpans(String text, int from, int to) {
    return from <= to
        && (!withinWords
            || text.substring(from, to)
                .chars()
                .allMatch(c -> c == '_' || (c < 128 && Character.isLetterOrDigit(c))));
  }

  private static List<String> split(String pattern) {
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
