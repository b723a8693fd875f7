package pack.stages.bindings.template;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import pack.api.Input;
import pack.api.Log;
import pack.api.Work;
import pack.stages.bindings.model.Model;
import pack.stages.bindings.model.ModelFile;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Types;
import pack.stages.bindings.raw.RawApi;
import pack.stages.bindings.raw.RawLayer;
import pack.stages.bindings.select.Fixers;
import pack.stages.bindings.select.Fixing;
import pack.stages.bindings.select.Selection;
import pack.stages.bindings.source.JavaPackage;

/** One run of Template. */
final class Template {
  private final TemplateSettings settings;
  private final ModuleFiles module;
  private final List<ModuleFiles> used;
  private final Work work;
  private final Log log;

  Template(TemplateSettings settings, ModuleFiles module, List<ModuleFiles> used, Work work) {
    this.settings = settings;
    this.module = module;
    this.used = used;
    this.work = work;
    log = work.log();
  }

  void writeTo(Path folder) throws IOException {
    Map<String, Path> sources = sources(module);
    var files = new TreeMap<String, String>();
    if (Files.exists(module.model())) {
      Model model = ModelFile.read(module.model(), module.folders().show(module.model()));
      Fixers fixers = module.fixers();
      Bindings bindings = module.bindings();
      List<Registry> fixed = Fixing.apply(model.registries(), fixers, log::warning);
      List<Registry> selected = Selection.apply(fixed, settings.select(), log::note);
      var api = new RawApi(selected, Types.of(fixed), fixers.newNames(), log::note);
      var raw = new JavaPackage(bindings.packageOf(module.name()), sources.keySet());
      RawLayer.emit(api, bindings.functionTables(), raw);
      files.putAll(raw.files());
      log.line(
          "Func: Packed "
              + api.registries().stream().mapToInt(r -> r.commands().size()).sum()
              + " items");
    }
    for (var source : sources.entrySet()) {
      Files.copy(source.getValue(), place(folder, source.getKey()));
    }
    for (var file : files.entrySet()) {
      Files.writeString(place(folder, file.getKey()), file.getValue());
    }
    log.progress(used.size() + " used modules");
  }

  private Map<String, Path> sources(ModuleFiles of) throws IOException {
    var sources = new TreeMap<String, Path>();
    for (Path file : work.files(Input.of(of.sources()).ifPresent())) {
      sources.put(of.sources().relativize(file).toString(), file);
    }
    return sources;
  }

  private static Path place(Path folder, String path) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    return file;
  }
}
