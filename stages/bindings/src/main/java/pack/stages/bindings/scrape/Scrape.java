package pack.stages.bindings.scrape;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import pack.api.Folders;
import pack.api.Log;
import pack.api.Observation;
import pack.api.Outcome;
import pack.stages.bindings.model.Model;
import pack.stages.bindings.model.ModelFile;
import pack.stages.bindings.model.Registry;
import pack.support.Folder;

/** One run of ScrapXML. */
record Scrape(ScrapeSettings settings, Folders folders) {
  /** Whether all of some folders are empty, which chooses the baseline. */
  record Vacancy(List<Path> folders) implements Observation.Direct {
    boolean holds() throws IOException {
      for (Path folder : folders) {
        if (!Folder.isEmpty(folder)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public String get() throws IOException {
      return Boolean.toString(holds());
    }
  }

  Vacancy vacancy() {
    return new Vacancy(
        settings.baseline().orElseThrow().whenEmpty().stream().map(folders::resolve).toList());
  }

  Outcome run(Log log, Path output) throws IOException {
    boolean baseline = settings.baseline().isPresent() && vacancy().holds();
    if (baseline) {
      log.line(
          "Using the baseline: nothing is checked out in "
              + String.join(" or ", vacancy().folders.stream().map(folders::show).toList())
              + ". PullUpstream fetches the full registry.");
    }
    List<String> files = baseline ? settings.baseline().orElseThrow().use() : settings.registries();
    var registries = new Registries(log::note);
    for (String file : files) {
      Path path = folders.resolve(file);
      String shown = folders.show(path);
      if (!Files.exists(path)) {
        String remedy =
            baseline
                ? "Correct the path under \"baseline\"."
                : "Run PullUpstream, or correct the path under \"registries\".";
        return Outcome.failure(shown + ": there is no such file. " + remedy);
      }
      log.line("Parsing \"" + shown + "\"");
      registries.add(path, shown).ifPresent(name -> log.line("It extends " + name));
    }
    Model model = registries.model(baseline);
    ModelFile.write(model, output);
    saved(log, model, "Type", registry -> registry.typedefs().size());
    saved(log, model, "Handle", registry -> registry.handles().size());
    saved(log, model, "Struct", registry -> registry.structs().size());
    saved(log, model, "Callback", registry -> registry.callbacks().size());
    saved(log, model, "Enum", registry -> (int) registry.enumerantNames().count());
    saved(log, model, "Group", registry -> registry.groups().size());
    saved(log, model, "Func", registry -> registry.commands().size());
    saved(log, model, "Feature", registry -> registry.features().size());
    saved(log, model, "Extension", registry -> registry.extensions().size());
    return Outcome.success();
  }

  /** Logs the total, and the share of each registry where there are several. */
  private static void saved(Log log, Model model, String kind, ToIntFunction<Registry> count) {
    int total = 0;
    var shares = new StringJoiner(", ", " (", ")");
    for (Registry registry : model.registries()) {
      int share = count.applyAsInt(registry);
      total += share;
      shares.add(registry.name() + " " + share);
    }
    log.line(kind + ": Saved " + total + " items" + (model.registries().size() > 1 ? shares : ""));
  }
}
