package pack.support;

/** Keeps text as text in HTML, XML, Javadoc and Markdown. */
public final class Markup {
  private static final int CONTROL_PICTURES = 0x2400;

  private Markup() {}

  /** Text for an element or a double-quoted attribute of HTML or XML. */
  public static String escape(String text) {
    return escape(text, false);
  }

  private static String escape(String text, boolean javadoc) {
    var out = new StringBuilder(text.length() + 16);
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      switch (c) {
        case '&' -> out.append("&amp;");
        case '<' -> out.append("&lt;");
        case '>' -> out.append("&gt;");
        case '"' -> out.append(javadoc ? "\"" : "&quot;");
        case '@', '\\', '*' -> out.append(javadoc ? "&#" + c + ";" : Character.toString(c));
        case '\n', '\t' -> out.appendCodePoint(javadoc ? ' ' : c);
        default -> out.appendCodePoint(javadoc && Character.isISOControl(c) ? ' ' : visible(c));
      }
    }
    return out.toString();
  }

  /**
   * Text for one line of a doc comment. There an at sign would start a tag, a backslash an escape,
   * and an asterisk the comment's end.
   */
  public static String javadoc(String text) {
    return escape(text, true);
  }

  /** Text for one line, or one cell of a table, in Markdown. */
  public static String markdown(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&]", "\\\\$0").replaceAll("\\s+", " ");
  }

  /** XML 1.0 has no way to write most control characters, so each is shown as its picture. */
  public static int visible(int c) {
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
