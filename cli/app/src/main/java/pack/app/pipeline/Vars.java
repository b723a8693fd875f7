package pack.app.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Nearest;
import pack.api.PackException;
import pack.yaml.Tree;
import pack.yaml.YamlFile;

/** The pipeline's vars, and their substitution into settings. */
final class Vars {
  static final String EACH = "each";
  private static final int LONGEST = 1 << 20;
  private static final int MOST_ITEMS = 200_000;

  private final YamlFile yaml;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final Map<String, List<String>> lists = new HashMap<>();

  /**
   * A var may use those above it. A value from the command line is taken as it stands, and is one
   * item if the var is a list.
   */
  Vars(PipelineFile file, Map<String, List<String>> overrides) {
    yaml = file.yaml();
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
        throw yaml.error(file.placeOf("vars", name), "a var cannot be named \"" + name + "\"");
      }
      List<String> given = overrides.get(name);
      if (splice(asList(entry.getValue())) instanceof Tree.Items list) {
        List<String> written = list.items().stream().map(this::text).toList();
        List<String> items =
            given == null ? written : given.stream().filter(item -> !item.isEmpty()).toList();
        if (items.stream().mapToLong(item -> item.length() + 1).sum() > LONGEST) {
          throw yaml.error(list.place(), "with its vars, this is past the limit of 1 MB");
        }
        lists.put(name, items);
        values.put(name, String.join(" ", items));
      } else {
        String written = entry.getValue() instanceof Tree.Empty ? "" : text(entry.getValue());
        values.put(name, given == null ? written : given.getLast());
      }
    }
  }

  /** Binds a scalar outside any instance. */
  String text(Tree scalar) {
    return yaml.bind(scalar, String.class, text -> substitute(text, Map.of()));
  }

  /**
   * Binds the items of a list, with these values for {@code each}, {@code file} and {@code stem}.
   */
  List<String> texts(List<Tree> items, Map<String, String> own) {
    var list = (Tree.Items) splice(new Tree.Items(items, yaml.root().place()));
    return list.items().stream()
        .map(item -> yaml.bind(item, String.class, text -> substitute(text, own)))
        .toList();
  }

  /** Every var as text, with a list's items joined by spaces. */
  Map<String, String> values() {
    return Collections.unmodifiableMap(values);
  }

  private Optional<List<String>> listNamedBy(Tree tree) {
    return tree instanceof Tree.Text(String text, _) && text.startsWith("${") && text.endsWith("}")
        ? Optional.ofNullable(lists.get(text.substring(2, text.length() - 1)))
        : Optional.empty();
  }

  /** For where one value may stand for a list: a list var alone there is that list. */
  Tree asList(Tree tree) {
    return listNamedBy(tree).isPresent() ? new Tree.Items(List.of(tree), tree.place()) : tree;
  }

  /** Puts the items of a list var in place of each item of a list that is just that var. */
  Tree splice(Tree tree) {
    if (lists.isEmpty()) {
      return tree;
    }
    return switch (tree) {
      case Tree.Items list -> {
        var items = new ArrayList<Tree>();
        for (Tree item : list.items()) {
          listNamedBy(item)
              .ifPresentOrElse(
                  // The items have had their vars substituted, so what is left is plain text.
                  all ->
                      all.forEach(text ->
                          items.add(new Tree.Text(text.replace("${", "$${"), item.place()))),
                  () -> items.add(splice(item)));
          if (items.size() > MOST_ITEMS) {
            throw yaml.error(
                list.place(), "with its vars, this is past the limit of 200,000 items");
          }
        }
        yield new Tree.Items(items, list.place());
      }
      case Tree.Entries mapping -> {
        var entries = new LinkedHashMap<String, Tree.Entry>();
        mapping
            .entries()
            .forEach((key, entry) ->
                entries.put(key, new Tree.Entry(entry.key(), splice(entry.value()))));
        yield new Tree.Entries(entries, mapping.place());
      }
      case Tree.Text _, Tree.Empty _ -> tree;
    };
  }

  /**
   * Replaces each <code>${name}</code>; <code>$${</code> is a literal <code>${</code>.
   *
   * @param own the values of {@code each}, {@code file} and {@code stem}, where they have one
   */
  String substitute(String text, Map<String, String> own) {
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
      out.append(text, done, at).append(value(text.substring(at + 2, end), own));
      done = end + 1;
      if (out.length() > LONGEST) {
        throw new IllegalArgumentException("with its vars, this is past the limit of 1 MB");
      }
    }
    return out.append(text, done, text.length()).toString();
  }

  private String value(String name, Map<String, String> own) {
    String value = own.get(name);
    if (value != null) {
      return value;
    }
    if (lists.containsKey(name)) {
      throw new IllegalArgumentException(
          "the var \"%s\" is a list, so it can only be a whole item of a list: [\"${%s}\"]"
              .formatted(name, name));
    }
    value = values.get(name);
    if (value != null) {
      return value;
    }
    throw new IllegalArgumentException(
        switch (name) {
          case EACH -> "${each} has a value only in the settings of a stage with each:";
          case EachFile.FILE, EachFile.STEM ->
              "${" + name + "} has a value only in the settings of a stage with eachFile:";
          default -> "unknown var \"" + name + "\". " + Nearest.hint(name, values.keySet());
        });
  }
}
