package pack.stages.bindings.descriptions.docbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.stages.bindings.descriptions.text.Span;
import pack.stages.bindings.descriptions.text.Span.Style;

/** Sets the TeX that the newer pages have between dollar signs. */
final class Tex {
  private static final Pattern FORMULA = Pattern.compile("\\$\\$?([^$]{1,400})\\$\\$?");
  private static final Pattern PART =
      Pattern.compile(
          "(?<script>[_^])(?:\\{(?<group>[^{}]*)}|(?<one>\\w))|\\\\(?<macro>[a-z]+|.)|.",
          Pattern.DOTALL);
  private static final Map<String, String> MACROS =
      Map.of(
          "leq", "≤", "geq", "≥", "times", "×", "over", "/", "bmod", "mod", "lfloor", "⌊", "rfloor",
          "⌋", "left", "", "right", "");

  private Tex() {}

  /** Reads text that may have formulas in it. */
  static List<Span> read(String text) {
    var spans = new ArrayList<Span>();
    int done = 0;
    for (Matcher found = FORMULA.matcher(text); found.find(); done = found.end()) {
      spans.add(new Span.Text(text.substring(done, found.start())));
      spans.add(new Span.Styled(Style.ITALIC, formula(found.group(1))));
    }
    spans.add(new Span.Text(text.substring(done)));
    return spans;
  }

  private static List<Span> formula(String tex) {
    var spans = new ArrayList<Span>();
    for (Matcher part = PART.matcher(tex); part.find(); ) {
      if (part.group("script") != null) {
        Style style = part.group("script").equals("_") ? Style.SUBSCRIPT : Style.SUPERSCRIPT;
        String script = Objects.requireNonNullElse(part.group("group"), part.group("one"));
        spans.add(new Span.Styled(style, formula(script)));
      } else if (part.group("macro") != null) {
        spans.add(new Span.Text(MACROS.getOrDefault(part.group("macro"), part.group("macro"))));
      } else {
        spans.add(new Span.Text(part.group().replace('{', '(').replace('}', ')')));
      }
    }
    return spans;
  }
}
