package pack.app.pipeline;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import pack.api.Nearest;
import pack.api.PackException;
import pack.yaml.Tree;

/** The pipeline's vars, and their substitution into text. */
final class Vars {
  static final String EACH = "each";
  private static final int LONGEST = 1 << 20;

  private final Map<String, String> values = new LinkedHashMap<>();

  /** A var may use those above it. A value from the command line is taken as it stands. */
  Vars(PipelineFile file, Map<String, String> overrides) {
    Map<String, Tree> declared = file.document().vars();
    for (String name : overrides.keySet()) {
      if (!declared.containsKey(name)) {
        throw new PackException(
            "--var %s: %s has no such var. %s"
                .formatted(name, file.name(), Nearest.hint(name, declared.keySet())));
      }
    }
    for (var entry : declared.entrySet()) {
      String name = entry.getKey();
      if (name.isEmpty() || name.equals(EACH) || name.contains("=") || name.contains("}")) {
        throw file.yaml()
            .error(file.placeOf("vars", name), "a var cannot be named \"" + name + "\"");
      }
      String value =
          entry.getValue() instanceof Tree.Empty
              ? ""
              : file.yaml().bind(entry.getValue(), String.class, text -> substitute(text, ""));
      values.put(name, overrides.getOrDefault(name, value));
    }
  }

  Map<String, String> values() {
    return Collections.unmodifiableMap(values);
  }

  /**
   * Replaces each <code>${name}</code>; <code>$${</code> is a literal <code>${</code>.
   *
   * @param each the instance's name, or empty
   */
  String substitute(String text, String each) {
    int at = text.indexOf("${");
    if (at < 0) {
      return text;
    }
    var out = new StringBuilder();
    int done = 0;
    for (; at >= 0; at = text.indexOf("${", done)) {
      if (at > done && text.charAt(at - 1) == '$') {
        out.append(text, done, at).append('{');
        done = at + 2;
        continue;
      }
      int end = text.indexOf('}', at);
      if (end < 0) {
        throw new IllegalArgumentException("${ is not closed. Write $${ for the text itself.");
      }
      out.append(text, done, at).append(value(text.substring(at + 2, end), each));
      done = end + 1;
      if (out.length() > LONGEST) {
        throw new IllegalArgumentException("with its vars, this is past the limit of 1 MB");
      }
    }
    return out.append(text, done, text.length()).toString();
  }

  private String value(String name, String each) {
    if (name.equals(EACH)) {
      if (each.isEmpty()) {
        throw new IllegalArgumentException(
            "${each} has a value only in the settings of a stage with each:");
      }
      return each;
    }
    String value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          "unknown var \"" + name + "\". " + Nearest.hint(name, values.keySet()));
    }
    return value;
  }
}
