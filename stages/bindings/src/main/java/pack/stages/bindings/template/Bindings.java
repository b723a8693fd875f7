package pack.stages.bindings.template;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import pack.api.Located;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.select.Selection;

/**
 * A module's {@code bindings.yaml}.
 *
 * @param package_ by default {@code pack.} and the module's name in lower case
 * @param functionTables the registries whose commands are instance methods of a table too
 * @param guarded by a class of the module, the commands whose calls it is told of
 */
public record Bindings(
    Optional<String> package_,
    List<Located<String>> functionTables,
    Map<String, List<String>> guarded) {
  public Bindings {
    if (package_.isPresent() && !SourceVersion.isName(package_.get())) {
      throw new IllegalArgumentException("\"" + package_.get() + "\" is not a Java package name");
    }
  }

  List<String> tablesAmong(List<Registry> registries) {
    List<String> known = registries.stream().map(Registry::name).toList();
    functionTables.forEach(name -> Selection.requireKnown("registry", name, known));
    return functionTables.stream().map(Located::value).toList();
  }

  /** The guard of each command that has one. */
  Map<String, String> guards() {
    var guards = new HashMap<String, String>();
    guarded.forEach((guard, commands) -> commands.forEach(command -> guards.put(command, guard)));
    return guards;
  }

  String packageOf(String module) {
    String word = module.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_");
    return package_.orElse("pack." + (SourceVersion.isName(word) ? word : "m" + word));
  }
}
