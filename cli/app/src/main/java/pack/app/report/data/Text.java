package pack.app.report.data;

import java.util.Locale;

/** Makes whatever a test printed safe to show. */
public final class Text {
  private static final int CONTROL_PICTURES = 0x2400;

  private Text() {}

  /** Text for an element or a quoted attribute of XML or HTML. */
  public static String markup(String text) {
    var out = new StringBuilder(text.length() + 16);
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      switch (c) {
        case '&' -> out.append("&amp;");
        case '<' -> out.append("&lt;");
        case '>' -> out.append("&gt;");
        case '"' -> out.append("&quot;");
        case '\n', '\t' -> out.appendCodePoint(c);
        default -> out.appendCodePoint(visible(c));
      }
    }
    return out.toString();
  }

  /** Text that stays on one line of a terminal. */
  public static String line(String text) {
    var out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      out.appendCodePoint(visible(text.codePointAt(i)));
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

  /** XML 1.0 has no way to write most control characters, so each is shown as its picture. */
  private static int visible(int c) {
    if (c < ' ') {
      return CONTROL_PICTURES + c;
    }
    boolean unfit =
        Character.isISOControl(c)
            || Character.getType(c) == Character.SURROGATE
            || c == 0xFFFE
            || c == 0xFFFF;
    return unfit ? 0xFFFD : c;
  }
}
