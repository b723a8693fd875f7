package pack.stages.release.bundle;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pack.api.BadSetting;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Key;
import pack.api.Output;
import pack.api.Step;
import pack.api.Task;
import pack.stages.release.Published;
import pack.support.CachedStage;
import pack.support.ReleaseChanges;

/** Plans the one task that writes out/release, so that the runner replaces it all at once. */
public final class ReleaseStage extends CachedStage<ReleaseSettings> {
  static final String FOLDER = "out/release";

  public ReleaseStage() {
    super("release", ReleaseSettings.class);
  }

  @Override
  public List<Step> plan(ReleaseSettings settings, Instance instance) {
    Folders folders = instance.folders();
    List<Published> modules = Published.select(settings.modules(), instance);
    check(settings, modules, folders);
    Path upstream =
        folders.resolve(
            settings.upstream().orElse(instance.vars().getOrDefault("subreps", "subreps")));
    Output output = Output.folder(FOLDER);
    Task.Builder task =
        Task.unnamed()
            .writes(output)
            .reads(Input.of(Published.SITE))
            .reads(Input.of(Path.of("LICENSE")).ifPresent())
            .dependsOn("commits", () -> Key.of(Provenance.read(folders.root(), upstream), folders))
            .dependsOn(
                "modules", Key.of(modules.stream().map(Published::module).toList(), folders));
    for (Published module : modules) {
      task.reads(Input.of(module.jar())).reads(module.sources().stream().map(Input::of).toList());
      // A missing verdict is for the action to explain.
      Path verdict = Verdicts.fileOf(module, settings);
      for (Path path : List.of(verdict, module.model(), module.samples(), module.notice())) {
        task.reads(Input.of(path).ifPresent());
      }
    }
    if (settings.previous().isPresent()) {
      for (String part : List.of(Manifest.FILE, Release.MODELS, Release.MAVEN)) {
        task.reads(Input.of(Path.of(settings.previous().get(), part)).ifPresent());
      }
      // The runner knows this stage's code, but another jar compares the releases.
      task.reads(Input.of(codeOf(ReleaseChanges.load().getClass())));
    }
    return List.of(
        task.does(work ->
            new Release(settings, modules, folders, work)
                .write(work.output(output), Provenance.read(folders.root(), upstream))));
  }

  private static Path codeOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  private static void check(ReleaseSettings settings, List<Published> modules, Folders folders) {
    checkName("version", settings.version());
    checkName("name", settings.name());
    checkName("group", settings.group());
    if (settings.previous().isPresent()
        && folders.resolve(settings.previous().get()).startsWith(folders.resolve(FOLDER))) {
      throw new BadSetting(
          "previous", FOLDER + " is about to be replaced. Copy it elsewhere, and name the copy.");
    }
    List<String> names = modules.stream().map(Published::name).toList();
    for (Published module : modules) {
      if (!Coordinates.isId(module.name())) {
        throw new BadSetting(
            "modules",
            "\"" + module.name() + "\" cannot be a Maven artifactId. " + Coordinates.ID_RULE);
      }
      for (String used : module.module().uses()) {
        if (!names.contains(used)) {
          throw new BadSetting(
              "modules", module.name() + " uses " + used + ", so that must be released too");
        }
      }
      for (Path library : module.module().libraries()) {
        var _ = Coordinates.ofLibrary(library, settings);
      }
    }
  }

  private static void checkName(String setting, Optional<String> value) {
    if (value.isPresent() && !Coordinates.isId(value.get())) {
      throw new BadSetting(
          setting, "\"" + value.get() + "\" cannot be a " + setting + ". " + Coordinates.ID_RULE);
    }
  }
}
