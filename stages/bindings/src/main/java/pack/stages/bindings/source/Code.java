package pack.stages.bindings.source;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** Text blocks with {@code $name$} slots, so that generated code is written as it will look. */
public final class Code {
  private final Map<String, Object> slots = new HashMap<>();

  private Code() {}

  public static Code with(String slot, Object value) {
    return new Code().and(slot, value);
  }

  public Code and(String slot, Object value) {
    slots.put(slot, value);
    return this;
  }

  /**
   * Fills a template. A value that has a line to itself is indented as its slot is, and takes the
   * line away if it is empty.
   */
  public String fill(String template) {
    var out = new StringBuilder();
    int from = 0;
    for (int open = template.indexOf('$'); open >= 0; open = template.indexOf('$', from)) {
      int close = template.indexOf('$', open + 1);
      String name = template.substring(open + 1, close);
      String value = requireNonNull(slots.get(name), name).toString();
      int lineStart = template.lastIndexOf('\n', open) + 1;
      if (template.startsWith("\n", close + 1) && template.substring(lineStart, open).isBlank()) {
        out.append(template, from, lineStart).append(indent(value, open - lineStart));
        from = close + 2;
      } else {
        out.append(template, from, open).append(value);
        from = close + 1;
      }
    }
    return out.append(template, from, template.length()).toString();
  }

  /** Indents the lines that are not empty, and ends the last. */
  public static String indent(String text, int spaces) {
    String margin = " ".repeat(spaces);
    var out = new StringBuilder(text.length() + text.length() / 8);
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = text.indexOf('\n', start);
      end = end < 0 ? text.length() : end;
      out.append(end > start ? margin : "").append(text.substring(start, end)).append('\n');
    }
    return out.toString();
  }
}
