package pack.stages.opencl.expect;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;
import pack.support.Wildcard;

/** A pattern against the text that it failed to match, line by line. */
public final class Difference {
  /** Past the first line that differs. Comparing takes time by the square of this. */
  private static final int MOST_LINES = 1000;

  private static final int CONTEXT = 3;

  private final List<String> expected;
  private final List<String> actual;
  private final int window;

  public Difference(String pattern, String text) {
    expected = lines(pattern);
    actual = lines(text);
    int same = 0;
    while (same < Math.min(expected.size(), actual.size())
        && isSame(expected.get(same), actual.get(same))) {
      same++;
    }
    window = same + MOST_LINES;
  }

  /** A unified diff, in which a line that its wildcards match counts as unchanged. */
  public String unified(String stream) {
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            "expected " + stream, "actual " + stream, head(expected), patch(), CONTEXT);
    return String.join("\n", diff) + "\n";
  }

  /** A pattern for the text, which keeps each line of the old one that still matches. */
  String updated() {
    var lines = new ArrayList<String>();
    int kept = 0;
    for (AbstractDelta<String> delta : patch().getDeltas()) {
      lines.addAll(expected.subList(kept, delta.getSource().getPosition()));
      delta.getTarget().getLines().forEach(line -> lines.add(Wildcard.quote(line)));
      kept = delta.getSource().getPosition() + delta.getSource().size();
    }
    lines.addAll(expected.subList(kept, head(expected).size()));
    actual.stream().skip(window).forEach(line -> lines.add(Wildcard.quote(line)));
    return String.join("\n", lines);
  }

  private Patch<String> patch() {
    return DiffUtils.diff(head(expected), head(actual), Difference::isSame);
  }

  /** The mark keeps white space at the end of a line from being ignored. */
  private static boolean isSame(String pattern, String line) {
    return Wildcards.matches(pattern + "$", line + "$");
  }

  private List<String> head(List<String> lines) {
    return lines.subList(0, Math.min(window, lines.size()));
  }

  private static List<String> lines(String text) {
    String clean = Wildcards.clean(text);
    return clean.isEmpty() ? List.of() : List.of(clean.split("\n", -1));
  }
}
