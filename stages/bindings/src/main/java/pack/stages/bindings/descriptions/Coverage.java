package pack.stages.bindings.descriptions;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import pack.api.Log;
import pack.stages.bindings.descriptions.text.Description;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Registry;

/** Counts how much of a registry has descriptions, of the part that Template generated. */
final class Coverage {
  private final Catalogue catalogue;
  private final Matching matching;
  private final Log log;
  private final SortedSet<String> missing = new TreeSet<>();

  Coverage(Catalogue catalogue, Matching matching, Log log) {
    this.catalogue = catalogue;
    this.matching = matching;
    this.log = log;
  }

  /** The commands and enumerants without a summary, and the parameters without text. */
  SortedSet<String> missing() {
    return missing;
  }

  void report(Registry registry, Set<String> queries) {
    List<Function> commands = registry.commands().stream().filter(c -> isBound(c.name())).toList();
    Set<String> coreNames = registry.namesIn("core");
    List<Function> core = commands.stream().filter(c -> coreNames.contains(c.name())).toList();
    List<String> enumerants = registry.enumerantNames().filter(this::isBound).toList();
    String prefix = registry.name() + " ";
    summaries(prefix + "Func", commands.stream().map(Function::name).toList());
    if (commands.stream().anyMatch(command -> catalogue.use(command.name()).isPresent())) {
      summaries(prefix + "core Func", core.stream().map(Function::name).toList());
      parameters(prefix + "Param", commands);
      parameters(prefix + "core Param", core);
    }
    summaries(prefix + "Enum", enumerants);
    long typed = enumerants.stream().filter(queries::contains).count();
    if (typed > 0) {
      log.line(prefix + "Query: Described " + typed + " items with their types");
    }
  }

  private boolean isBound(String name) {
    return matching.declared().containsKey(name);
  }

  private void summaries(String kind, List<String> names) {
    int described = 0;
    int byKhronos = 0;
    for (String name : names) {
      if (catalogue.use(name).orElse(Description.NONE).summary().isEmpty()) {
        missing.add(name);
      } else {
        described++;
      }
      byKhronos += catalogue.fromKhronos(name).summary().isEmpty() ? 0 : 1;
    }
    line(kind, described, names.size(), byKhronos);
  }

  private void parameters(String kind, List<Function> commands) {
    int all = 0;
    int described = 0;
    int byKhronos = 0;
    for (Function command : commands) {
      List<String> names = command.params().stream().map(Param::name).toList();
      Optional<Description> text = catalogue.use(command.name());
      all += names.size();
      for (int i = 0; text.isPresent() && i < names.size(); i++) {
        if (matching.parameter(text.get(), names, i).isEmpty()) {
          missing.add(command.name() + "(" + names.get(i) + ")");
        } else {
          described++;
        }
        byKhronos += catalogue.fromKhronos(command.name()).parameter(names, i).isEmpty() ? 0 : 1;
      }
    }
    line(kind, described, all, byKhronos);
  }

  private void line(String kind, int described, int all, int byKhronos) {
    if (all > 0) {
      String share = byKhronos == 0 ? "" : ", " + byKhronos + " in Khronos's text";
      log.line(kind + ": Described " + described + " of " + all + " items" + share);
    }
  }
}
