package pack.stages.bindings.descriptions;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import pack.stages.bindings.descriptions.javadoc.Declaration;
import pack.stages.bindings.descriptions.javadoc.DocComment;
import pack.stages.bindings.descriptions.text.Block;
import pack.stages.bindings.descriptions.text.Description;

/** Gives each declaration its comment, and remembers what there was to describe. */
final class Matching {
  private final Catalogue catalogue;
  private final Map<String, Set<String>> declared = new TreeMap<>();
  private final SortedSet<String> uncommented = new TreeSet<>();

  Matching(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /** Every name that an item could have had, with the parameters under that name. */
  Map<String, Set<String>> declared() {
    return declared;
  }

  /** The declarations that have neither a description nor a comment of their own. */
  SortedSet<String> uncommented() {
    return uncommented;
  }

  List<String> comment(Declaration declaration) {
    List<String> keys =
        List.of(declaration.qualifiedName(), declaration.wraps().orElse(declaration.name()));
    Optional<Description> found = Optional.empty();
    for (String key : keys) {
      Set<String> parameters = declared.computeIfAbsent(key, _ -> new TreeSet<>());
      declaration.parameters().forEach(name -> parameters.add(unescaped(name)));
      Optional<Description> text = catalogue.use(key);
      if (text.isPresent()) {
        found =
            Optional.of(found.orElse(Description.NONE).or(fitted(text.get(), declaration, key)));
      }
    }
    if (found.isEmpty() && declaration.comment().isEmpty() && !declaration.overrides()) {
      uncommented.add(declaration.qualifiedName());
    }
    return found.map(text -> DocComment.of(declaration, text)).orElse(declaration.comment());
  }

  /** The text for one parameter of a C prototype. */
  List<Block> parameter(Description text, List<String> names, int index) {
    List<Block> own = text.parameter(names, index);
    return own.isEmpty() ? catalogue.commonParameter(names.get(index)) : own;
  }

  /**
   * Puts the parameters under their Java names. A wrapper of a command has no pointers and error
   * codes, so what is said about those is left to the command itself, but for the parameters that
   * the wrapper passes on as they are.
   */
  private Description fitted(Description text, Declaration declaration, String key) {
    boolean wrapper = declaration.wraps().filter(key::equals).isPresent();
    if (wrapper && text.isAboutCommand()) {
      var passed = new HashMap<String, List<Block>>();
      declaration.passedAs().forEach((java, c) -> passed.put(java, parameter(text, List.of(c), 0)));
      return Description.of(text.summary(), text.credits()).withParameters(passed);
    }
    List<String> names = declaration.parameters().stream().map(Matching::unescaped).toList();
    var parameters = new HashMap<String, List<Block>>();
    for (int i = 0; !wrapper && i < names.size(); i++) {
      parameters.put(declaration.parameters().get(i), parameter(text, names, i));
    }
    parameters.values().removeIf(List::isEmpty);
    return text.withParameters(parameters);
  }

  /** A C name that is a Java keyword has an underscore added. */
  private static String unescaped(String name) {
    return name.endsWith("_") ? name.substring(0, name.length() - 1) : name;
  }
}
