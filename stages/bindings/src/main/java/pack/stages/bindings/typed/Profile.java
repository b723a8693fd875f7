package pack.stages.bindings.typed;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import pack.stages.bindings.model.Extension;
import pack.stages.bindings.model.Feature;
import pack.stages.bindings.model.Names;
import pack.stages.bindings.model.Registry;

/** Which commands and enumerants of a registry are typed without a line of their own. */
final class Profile {
  private Profile() {}

  /** Those of the first API that the registry has a version of, and of the chosen extensions. */
  static Set<String> names(Registry registry, Tables.Derive derive) {
    var names = new HashSet<String>();
    String api = registry.features().isEmpty() ? "" : registry.features().getFirst().api();
    for (Feature feature : registry.features()) {
      if (feature.api().equals(api)) {
        each(feature.requires(), api, derive, names::add);
        each(feature.removes(), api, derive, names::remove);
      }
    }
    for (Extension extension : registry.extensions()) {
      if (derive.extensions().stream().anyMatch(extension.name()::startsWith)
          && derive.supported().map(extension.supported()::contains).orElse(true)) {
        each(extension.requires(), api, derive, names::add);
      }
    }
    return names;
  }

  private static void each(
      List<Names> lists, String api, Tables.Derive derive, Consumer<String> action) {
    for (Names list : lists) {
      if ((list.api().isEmpty() || list.api().equals(api))
          && (list.profile().isEmpty() || list.profile().equals(derive.profile().orElse("")))) {
        list.commands().forEach(action);
        list.enumerants().forEach(action);
      }
    }
  }
}
