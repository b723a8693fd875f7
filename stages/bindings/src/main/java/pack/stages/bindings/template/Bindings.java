package pack.stages.bindings.template;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/**
 * A module's {@code bindings.yaml}.
 *
 * @param package_ by default {@code pack.} and the module's name in lower case
 * @param functionTables the registries whose commands are instance methods of a table too
 */
public record Bindings(Optional<String> package_, List<String> functionTables) {
  public Bindings {
    if (package_.isPresent() && !SourceVersion.isName(package_.get())) {
      throw new IllegalArgumentException("\"" + package_.get() + "\" is not a Java package name");
    }
  }

  String packageOf(String module) {
    String word = module.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_");
    return package_.orElse("pack." + (SourceVersion.isName(word) ? word : "m" + word));
  }
}
