package pack.stages.java;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Output;
import pack.api.PackModule;
import pack.api.Stage;
import pack.api.Step;
import pack.api.Task;

/** Plans one task that compiles an instance's sources into its jar. */
public final class JavacStage implements Stage<JavacSettings> {
  @Override
  public String type() {
    return "javac";
  }

  @Override
  public Class<JavacSettings> settings() {
    return JavacSettings.class;
  }

  @Override
  public List<Step> plan(JavacSettings settings, Instance instance) {
    String name = instance.name().isEmpty() ? instance.stage() : instance.name();
    Folders folders = instance.folders();
    boolean conventional = settings.sources().isEmpty();
    var sources = new ArrayList<Path>();
    for (String folder : conventional ? List.of("out/src/" + name) : settings.sources()) {
      sources.add(Path.of(folder));
    }
    var classpath = new ArrayList<Input>();
    if (instance.module().isPresent()) {
      PackModule module = instance.module().get();
      for (String used : module.uses()) {
        classpath.add(Input.of(Path.of(jarOf(used, name, settings))));
      }
      for (Path library : module.libraries()) {
        classpath.add(Input.of(library));
      }
    }
    for (String pattern : settings.classpath()) {
      classpath.add(Input.of(pattern));
    }
    Output jar = Output.file(jarOf(name, name, settings));
    Optional<Path> originals =
        conventional ? Optional.of(folders.resolve("modules/" + name + "/src")) : Optional.empty();

    Task.Builder task = Task.unnamed().reads(classpath).writes(jar);
    for (Path folder : sources) {
      task.reads(Input.of(folder));
    }
    return List.of(
        task.does(work ->
            new Compilation(settings, folders, work)
                .run(Sources.find(sources, originals, folders, work), classpath, jar)));
  }

  /** A used module's jar lies where this module's would if it had that name. */
  private static String jarOf(String module, String own, JavacSettings settings) {
    String jar = settings.jar().orElse("out/lib/" + own + ".jar");
    if (module.equals(own)) {
      return jar;
    }
    return settings.jar().isPresent() && jar.contains(own)
        ? jar.replace(own, module)
        : "out/lib/" + module + ".jar";
  }
}
