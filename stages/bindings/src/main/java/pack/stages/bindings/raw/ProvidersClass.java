package pack.stages.bindings.raw;

import java.util.StringJoiner;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.source.Code;

/** Emits the run-time table of the versions and extensions that bring each command. */
final class ProvidersClass {
  /** A string constant holds 65,535 bytes. */
  private static final int PAGE_SIZE = 32_000;

  private static final String CLASS =
      """
      /** The versions and extensions that bring each command of $name$. */
      final class $name$Providers {
        private static final String[] PAGES = {
          $pages$
        };

        private $name$Providers() {}

        static List<String> of(String command) {
          String key = "<".concat(command).concat("> ");
          for (String page : PAGES) {
            int at = page.indexOf(key);
            if (at >= 0) {
              return List.of(page.substring(at + key.length(), page.indexOf('\\n', at)).split(" "));
            }
          }
          return List.of();
        }
      }
      """;

  private ProvidersClass() {}

  /** For a registry that is not selected, whose loader the module has all the same. */
  static String empty(String registry) {
    return Code.with("name", registry).and("pages", "").fill(CLASS);
  }

  static String emit(Registry registry, Providers providers) {
    var pages = new StringJoiner("\"\"\",\n\"\"\"\n", "\"\"\"\n", "\"\"\"");
    var page = new StringBuilder();
    for (Function command : registry.commands()) {
      var names = new StringBuilder();
      for (String provider : providers.of(command.name())) {
        if (CType.isIdentifier(provider) && names.length() + provider.length() < PAGE_SIZE) {
          names.append(' ').append(provider);
        }
      }
      if (!names.isEmpty()) {
        page.append('<').append(command.name()).append('>').append(names).append('\n');
      }
      if (page.length() > PAGE_SIZE) {
        pages.add(page);
        page.setLength(0);
      }
    }
    return Code.with("name", registry.name()).and("pages", pages.add(page)).fill(CLASS);
  }
}
