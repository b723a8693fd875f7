package pack.app.pipeline;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import pack.api.Folders;
import pack.api.Located;
import pack.api.Nearest;
import pack.api.PackModule;
import pack.api.Place;
import pack.app.disk.FileTrees;
import pack.yaml.Tree;

/** Resolves the entries under {@code modules}. */
final class Modules {
  private static final int MOST = 1000;

  private final PipelineFile file;
  private final Vars vars;
  private final List<String> declared;
  private final Names<Integer> numbers = new Names<>();

  private Modules(PipelineFile file, Vars vars) {
    this.file = file;
    this.vars = vars;
    declared = List.copyOf(file.document().modules().keySet());
  }

  /** The modules, each after those that it uses. */
  static List<PackModule> of(PipelineFile file, Vars vars) throws IOException {
    return new Modules(file, vars).resolve();
  }

  private List<PackModule> resolve() throws IOException {
    for (int i = 0; i < declared.size(); i++) {
      Place place = file.placeOf("modules", declared.get(i));
      if (i == MOST) {
        throw file.yaml().error(place, "there are more modules than the limit of 1,000");
      }
      Loader.addName(numbers, declared.get(i), i, place, file.yaml());
    }
    var resolved = new LinkedHashMap<Integer, PackModule>();
    for (int number : Order.of(declared.size(), this::used, this::refuse)) {
      var uses = new LinkedHashSet<String>();
      var libraries = new LinkedHashSet<Path>();
      for (int other : used(number)) {
        PackModule module = requireNonNull(resolved.get(other));
        uses.addAll(module.uses());
        uses.add(module.name());
        libraries.addAll(module.libraries());
      }
      for (Located<String> library : entry(number).libraries()) {
        var item = new Tree.Text(library.value(), library.place());
        for (String name : vars.texts(List.of(item), Map.of())) {
          libraries.add(library(name, library.place()));
        }
      }
      resolved.put(
          number, new PackModule(declared.get(number), List.copyOf(uses), List.copyOf(libraries)));
    }
    return List.copyOf(resolved.values());
  }

  private Document.ModuleEntry entry(int number) {
    return requireNonNull(file.document().modules().get(declared.get(number)));
  }

  private int[] used(int number) {
    return entry(number).uses().stream().mapToInt(this::number).toArray();
  }

  private int number(Located<String> use) {
    String name = use.value();
    return numbers
        .find(name)
        .orElseThrow(() ->
            file.yaml()
                .error(
                    use.place(),
                    "unknown module \"" + name + "\". " + Nearest.hint(name, declared)));
  }

  private void refuse(List<Integer> cycle) {
    throw file.yaml()
        .error(
            file.placeOf("modules", declared.get(cycle.getFirst())),
            "modules use each other in a cycle: "
                + cycle.stream().map(declared::get).collect(Collectors.joining(" -> ")));
  }

  private Path library(String name, Place place) throws IOException {
    Folders folders = file.layout().folders();
    if (name.endsWith(".jar")) {
      return folders.resolve(name);
    }
    Path libexec = folders.home().resolve("libexec");
    var shipped = new TreeMap<String, Path>();
    for (String jar : FileTrees.names(libexec)) {
      shipped.put(jar.substring(0, Math.max(0, jar.lastIndexOf('-'))), libexec.resolve(jar));
    }
    Path found = shipped.get(name);
    if (found == null) {
      throw file.yaml()
          .error(
              place,
              "\""
                  + name
                  + "\" is neither a .jar file nor a library that pack ships. "
                  + Nearest.hint(name, shipped.keySet()));
    }
    return found;
  }
}
