package pack.app.report.data;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import pack.support.Markup;

/** How the reports spell things. */
public final class Text {
  private static final int SHORT_COMMIT = 10;

  private Text() {}

  /** Text that stays on one line of a terminal. */
  public static String line(String text) {
    var out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      out.appendCodePoint(Markup.visible(text.codePointAt(i)));
    }
    return out.toString();
  }

  /** Such as {@code 1.250}. */
  public static String seconds(long ms) {
    return ms / 1000 + "." + Long.toString(1000 + ms % 1000).substring(1);
  }

  /** A constant as reports spell it, such as {@code timed out}. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** A time for people: {@code 80ms}, {@code 1.5s}, {@code 2m05s}. */
  public static String time(long ms) {
    if (ms < 1000) {
      return ms + "ms";
    }
    long seconds = ms / 1000;
    return seconds < 60
        ? seconds + "." + ms % 1000 / 100 + "s"
        : seconds / 60 + "m" + Long.toString(100 + seconds % 60).substring(1) + "s";
  }

  /** The present second in ISO 8601. A formatter would take longer to load than a run may last. */
  public static String now() {
    var now = LocalDateTime.ofEpochSecond(System.currentTimeMillis() / 1000, 0, ZoneOffset.UTC);
    return now + (now.getSecond() == 0 ? ":00Z" : "Z");
  }

  /** The start of a commit's id. */
  public static String commit(String id) {
    return id.substring(0, Math.min(id.length(), SHORT_COMMIT));
  }

  /** The end of a long text, from the start of a line if there is one. */
  public static String tail(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    int cut = text.length() - most;
    int line = text.indexOf('\n', cut, text.length() - 1);
    return "...\n" + text.substring(line < 0 ? cut : line + 1);
  }
}
