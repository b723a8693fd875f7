package pack.stages.bindings.descriptions.asciidoc;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Applies {@code ifdef} and {@code ifndef} as a build with every extension would. */
final class Conditionals {
  private static final Pattern DIRECTIVE =
      Pattern.compile("(ifdef|ifndef|ifeval|endif)::([^\\[]*)\\[(.*)]\\s*");

  private Conditionals() {}

  static List<String> apply(List<String> lines) {
    var kept = new ArrayList<String>();
    int depth = 0;
    int hiddenFrom = Integer.MAX_VALUE;
    for (String line : lines) {
      Matcher directive = DIRECTIVE.matcher(line);
      boolean shown = depth < hiddenFrom;
      if (!directive.matches()) {
        if (shown) {
          kept.add(line.stripTrailing());
        }
      } else if (directive.group(1).equals("endif")) {
        hiddenFrom = depth == hiddenFrom ? Integer.MAX_VALUE : hiddenFrom;
        depth = Math.max(0, depth - 1);
      } else if (directive.group(3).isEmpty() || directive.group(1).equals("ifeval")) {
        depth++;
        hiddenFrom = shown && !holds(directive) ? depth : hiddenFrom;
      } else if (shown && holds(directive)) {
        kept.add(directive.group(3));
      }
    }
    return kept;
  }

  private static boolean holds(Matcher directive) {
    return directive.group(2).startsWith("cl_") != directive.group(1).equals("ifndef");
  }
}
