package pack.stages.opencl.ctest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A regular expression in CMake's dialect. It works on bytes, a backslash only quotes, braces are
 * ordinary characters, a dot matches a line break, and {@code $} is the very end.
 *
 * @param translated absent if CMake refuses the text, which then matches nothing
 */
public record CmakeRegex(String text, Optional<Pattern> translated) {
  public static CmakeRegex of(String text) {
    try {
      return new CmakeRegex(text, Optional.of(Pattern.compile(translate(bytes(text)))));
    } catch (PatternSyntaxException _) {
      return new CmakeRegex(text, Optional.empty());
    }
  }

  /** The line of a test's output in which the first match starts. */
  public Optional<String> find(String output) {
    String seen = asCtestSees(bytes(output));
    return translated
        .map(pattern -> pattern.matcher(seen))
        .filter(Matcher::find)
        .map(match -> {
          int inside = Math.min(match.start() + 1, Math.max(match.start(), match.end() - 1));
          int start = seen.lastIndexOf('\n', inside - 1) + 1;
          int end = Math.max(start, seen.indexOf('\n', inside));
          return new String(seen.substring(start, end).getBytes(ISO_8859_1), UTF_8);
        });
  }

  /** CTest takes the output line by line, and ends each line with a bare line feed. */
  private static String asCtestSees(String output) {
    String lines = output.replace('\0', '\n').replaceAll("(?<!\r)\r++\n", "\n");
    return lines.isEmpty() || lines.endsWith("\n") ? lines : lines + "\n";
  }

  private static String bytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  private static String translate(String text) {
    var out = new StringBuilder("(?s)");
    boolean repeatable = false;
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at++);
      boolean repeats = c == '*' || c == '+' || c == '?';
      if ((repeats && !repeatable) || (c == '\\' && at == text.length())) {
        throw new PatternSyntaxException("nothing to repeat or quote", text, at);
      }
      repeatable = !repeats && c != '(' && c != '|';
      switch (c) {
        case '*', '+', '?', '(', ')', '|', '.', '^' -> out.append(c);
        case '$' -> out.append("\\z");
        case '\\' -> out.append(quoted(text.charAt(at++)));
        case '[' -> at = set(text, at, out);
        default -> out.append(quoted(c));
      }
    }
    return out.toString();
  }

  /** Translates what follows a {@code [}, in which nothing quotes. Returns where the set ends. */
  private static int set(String text, int start, StringBuilder out) {
    int first = text.startsWith("^", start) ? start + 1 : start;
    int end = text.indexOf(']', first + 1);
    if (end < 0) {
      throw new PatternSyntaxException("unclosed set", text, start);
    }
    out.append(first > start ? "[^" : "[");
    int at = first;
    while (at < end) {
      boolean range = text.charAt(at) == '-' && at > first && at + 1 < end;
      out.append(range ? quoted(text.charAt(at - 1)) + "-" : "");
      at += range ? 1 : 0;
      out.append(quoted(text.charAt(at++)));
    }
    out.append(']');
    return end + 1;
  }

  private static String quoted(char c) {
    return "\\x{" + Integer.toHexString(c) + "}";
  }

  @Override
  public String toString() {
    return text;
  }
}
