package pack.stages.bindings.template;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import pack.api.Located;
import pack.api.Nearest;
import pack.api.PackException;
import pack.stages.bindings.model.Registry;

/**
 * A module's {@code bindings.yaml}.
 *
 * @param package_ by default {@code pack.} and the module's name in lower case
 * @param functionTables the registries whose commands are instance methods of a table too
 */
public record Bindings(Optional<String> package_, List<Located<String>> functionTables) {
  public Bindings {
    if (package_.isPresent() && !SourceVersion.isName(package_.get())) {
      throw new IllegalArgumentException("\"" + package_.get() + "\" is not a Java package name");
    }
  }

  List<String> tablesAmong(List<Registry> registries) {
    List<String> known = registries.stream().map(Registry::name).toList();
    for (Located<String> name : functionTables) {
      if (!known.contains(name.value())) {
        throw new PackException(
            name.place(),
            "the model has no registry \"%s\". %s"
                .formatted(name.value(), Nearest.hint(name.value(), known)));
      }
    }
    return functionTables.stream().map(Located::value).toList();
  }

  String packageOf(String module) {
    String word = module.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_");
    return package_.orElse("pack." + (SourceVersion.isName(word) ? word : "m" + word));
  }
}
