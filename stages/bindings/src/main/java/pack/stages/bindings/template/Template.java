package pack.stages.bindings.template;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import pack.api.Input;
import pack.api.Located;
import pack.api.Log;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.bindings.holes.Holes;
import pack.stages.bindings.model.Model;
import pack.stages.bindings.model.ModelFile;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Types;
import pack.stages.bindings.raw.RawApi;
import pack.stages.bindings.raw.RawLayer;
import pack.stages.bindings.select.Fixers;
import pack.stages.bindings.select.Fixing;
import pack.stages.bindings.select.Selection;
import pack.stages.bindings.select.Unbound;
import pack.stages.bindings.source.JavaPackage;
import pack.stages.bindings.typed.Getter;
import pack.stages.bindings.typed.Tables;
import pack.stages.bindings.typed.TypedApi;
import pack.stages.bindings.typed.TypedLayer;
import pack.support.Folder;
import pack.support.Slashes;
import pack.support.TextFile;

/** One run of Template. */
record Template(TemplateSettings settings, ModuleFiles module, List<Input> used, Work work) {
  void writeTo(Path folder, Path getters) throws IOException {
    Map<String, Path> sources = sources();
    var files = new TreeMap<String, String>();
    TypedApi typed = hasModel(sources.isEmpty()) ? generate(sources, files) : TypedApi.NONE;
    var holes = new Holes(typed, usedGetters());
    for (var source : sources.entrySet()) {
      Path file = source.getValue();
      Path target = Folder.makeFor(folder.resolve(source.getKey()));
      if (source.getKey().endsWith(".java")) {
        String text = TextFile.read(file, module.folders());
        Files.writeString(
            target,
            text.contains(Holes.MARK) ? holes.fill(text, module.folders().show(file)) : text);
      } else {
        Files.write(target, Files.readAllBytes(file));
      }
    }
    for (String type : holes.unplaced()) {
      String hole = "\"// pack:hole members " + type + "\"";
      work.log()
          .warning(
              type + ".java is written by hand and has no " + hole + " for its generated members");
    }
    for (var file : files.entrySet()) {
      Files.writeString(Folder.makeFor(folder.resolve(file.getKey())), file.getValue());
    }
    TextFile.write(getters, typed.getters().stream().map(Getter::line).toList());
  }

  /** A module that is all written by hand has no model, and none of what configures one. */
  private boolean hasModel(boolean noSources) {
    if (Files.exists(module.model())) {
      return true;
    }
    String missing =
        "%s does not exist. ScrapXML[%s] or another khronos-xml stage makes it: run that first."
            .formatted(module.folders().show(module.model()), module.name());
    if (module.configuresModel() || !settings.select().isEmpty()) {
      throw new PackException("the input " + missing);
    } else if (noSources) {
      String folder = module.folders().show(module.sources());
      work.log().warning("there are no sources in " + folder + ", and " + missing);
    }
    return false;
  }

  /** Adds both layers to {@code files}. The typed sources go if their layer has to. */
  private TypedApi generate(Map<String, Path> sources, Map<String, String> files)
      throws IOException {
    Log log = work.log();
    Model model = ModelFile.read(module.model(), module.folders().show(module.model()));
    Fixers fixers = module.fixers();
    Bindings bindings = module.bindings();
    var unbound = new Unbound(model, fixers, log);
    List<Registry> fixed = Fixing.apply(unbound.registries(), fixers, log::warning);
    List<Registry> selected = Selection.apply(fixed, settings.select(), log::note);
    Types types = Types.of(fixed);
    var api = new RawApi(unbound.takeOut(selected, types), types, fixers.newNames(), log::note);
    var raw = new JavaPackage(bindings.packageOf(module.name()), sources.keySet());
    RawLayer.emit(api, bindings.tablesAmong(fixed), bindings.guards(), raw);
    noteReplaced(api, raw);
    files.putAll(raw.files());
    packed("Enum", api, Registry::enumerants);
    packed("Struct", api, Registry::structs);
    packed("Callback", api, Registry::callbacks);
    packed("Func", api, Registry::commands);
    Optional<Tables> tables = module.tables();
    if (tables.isEmpty()) {
      for (var query : fixers.queries().entrySet()) {
        if (api.has(query.getKey())) {
          log.warning(Fixers.matchesNothing(query.getValue().place(), query.getKey()));
        }
      }
      return TypedApi.NONE;
    }
    Located<String> wrapped = tables.get().registry();
    List<String> known = fixed.stream().map(Registry::name).toList();
    if (!known.contains(wrapped.value())) {
      throw new PackException(
          wrapped.place(),
          "there is no registry \"%s\". There are: %s"
              .formatted(wrapped.value(), String.join(", ", known)));
    }
    List<Registry> whole = settings.select().isEmpty() ? selected : fixed;
    if (!new TypedNeeds(tables.get(), whole, selected).areMet(api, log)) {
      String folder = raw.name().replace('.', '/') + "/typed/";
      sources.keySet().removeIf(path -> path.startsWith(folder));
      return TypedApi.NONE;
    }
    TypedApi typed = TypedLayer.emit(api, tables.get(), fixers.queries(), raw, log);
    files.putAll(typed.files());
    return typed;
  }

  private void noteReplaced(RawApi api, JavaPackage raw) {
    for (String type : new TreeSet<>(raw.handWrittenTypes())) {
      if (api.has(type) && raw.isHandWritten(api.name(type))) {
        work.log()
            .note(type + " is not generated: the module has its own " + api.name(type) + ".java");
      }
    }
  }

  private void packed(String kind, RawApi api, Function<Registry, List<?>> items) {
    int count = api.registries().stream().map(items).mapToInt(List::size).sum();
    work.log().line(kind + ": Packed " + count + " items");
  }

  private List<Getter> usedGetters() throws IOException {
    var getters = new ArrayList<Getter>();
    for (Input other : used) {
      for (Path file : work.files(other)) {
        Files.readAllLines(file).forEach(line -> getters.add(Getter.parse(line)));
      }
    }
    return getters;
  }

  private Map<String, Path> sources() throws IOException {
    var sources = new TreeMap<String, Path>();
    for (Path file : work.files(Input.of(module.sources()).ifPresent())) {
      sources.put(Slashes.within(module.sources(), file), file);
    }
    return sources;
  }
}
