package pack.app.report.data;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One line of a task's log, without its prefix.
 *
 * @param text with its tag, such as {@code WARNING: }, and free of control characters
 */
public record Line(Kind kind, String text) {
  /** What a line is, and the letter that marks it where lines are stored. */
  public enum Kind {
    /** What a stage says of its work. */
    PLAIN('P', ""),
    /** What a command printed. */
    OUTPUT('O', ""),
    NOTE('N', "NOTE: "),
    WARNING('W', "WARNING: "),
    ERROR('E', "ERROR: ");

    private final char letter;
    private final String tag;

    Kind(char letter, String tag) {
      this.letter = letter;
      this.tag = tag;
    }
  }

  /** Splits a message into lines, of which the first is tagged. */
  public static List<Line> split(Kind kind, String message) {
    var lines = new ArrayList<Line>();
    message
        .lines()
        .forEach(
            text -> lines.add(new Line(kind, (lines.isEmpty() ? kind.tag : "") + clean(text))));
    return lines.isEmpty() ? List.of(new Line(kind, kind.tag)) : lines;
  }

  /** Drops colour codes, and replaces other control characters. */
  private static String clean(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isISOControl(text.charAt(i)) && text.charAt(i) != '\t') {
        return Controls.OTHERS
            .matcher(Controls.ESCAPES.matcher(text).replaceAll(""))
            .replaceAll("\uFFFD");
      }
    }
    return text;
  }

  private static final class Controls {
    static final Pattern ESCAPES = Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]");
    static final Pattern OTHERS = Pattern.compile("[\\p{Cc}&&[^\\t]]");
  }

  public void store(StringBuilder out) {
    out.append(kind.letter).append(text).append('\n');
  }

  /** The lines of a text that {@link #store} wrote. */
  public static List<Line> parse(String stored) {
    var lines = new ArrayList<Line>();
    for (int start = 0; start < stored.length(); ) {
      int end = stored.indexOf('\n', start);
      Kind kind =
          switch (stored.charAt(start)) {
            case 'O' -> Kind.OUTPUT;
            case 'N' -> Kind.NOTE;
            case 'W' -> Kind.WARNING;
            case 'E' -> Kind.ERROR;
            default -> Kind.PLAIN;
          };
      lines.add(new Line(kind, stored.substring(start + 1, end)));
      start = end + 1;
    }
    return lines;
  }
}
