package pack.stages.bindings.template;

import java.util.List;
import pack.api.Log;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.raw.RawApi;
import pack.stages.bindings.typed.Tables;

/**
 * Tells a typed layer that {@code select} has left out from one that the registry has lost.
 *
 * @param whole what there would be without {@code select}
 */
record TypedNeeds(Tables tables, List<Registry> whole, List<Registry> selected) {
  /** Whether the layer can be generated. If not, the log says why. */
  boolean areMet(RawApi api, Log log) {
    String registry = tables.registry().value();
    List<String> missing =
        selected.stream().noneMatch(each -> each.name().equals(registry))
            ? List.of(registry)
            : tables.needs().stream().filter(need -> !api.has(need)).toList();
    if (missing.isEmpty()) {
      return true;
    }
    if (missing.stream().anyMatch(need -> has(whole, need) && !has(selected, need))) {
      log.note("The typed layer is left out: \"select\" takes no " + String.join(" or ", missing));
    } else {
      log.warning(
          "%s: the typed layer is left out: it needs %s, which the bindings lack"
              .formatted(tables.registry().place().file(), String.join(" and ", missing)));
    }
    return false;
  }

  private static boolean has(List<Registry> registries, String name) {
    return registries.stream()
        .anyMatch(it -> it.name().equals(name) || it.names().anyMatch(name::equals));
  }
}
