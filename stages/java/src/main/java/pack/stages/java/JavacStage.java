package pack.stages.java;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Key;
import pack.api.Output;
import pack.api.PackModule;
import pack.api.Product;
import pack.api.Step;
import pack.api.Task;
import pack.support.CachedStage;

/** Plans one task that compiles an instance's sources into its jar. */
public final class JavacStage extends CachedStage<JavacSettings> {
  public JavacStage() {
    super("javac", JavacSettings.class);
  }

  @Override
  public List<Product.Made> products(JavacSettings settings, Instance instance) {
    String name = nameOf(instance);
    var made = new ArrayList<>(List.of(Product.JAR.at(name, jarOf(settings, name))));
    settings.sources().forEach(folder -> made.add(Product.SOURCES.at(name, folder)));
    if (settings.sources().isEmpty()) {
      made.add(Product.SOURCES.passedOn(name));
    }
    return made;
  }

  @Override
  public List<Step> plan(JavacSettings settings, Instance instance) {
    String name = nameOf(instance);
    Folders folders = instance.folders();
    boolean conventional = settings.sources().isEmpty();
    List<Path> sources =
        conventional
            ? instance.products().find(Product.SOURCES, name, "")
            : settings.sources().stream().map(folders::resolve).toList();
    List<Input> classpath = classpath(settings, instance);
    Output jar = Output.file(jarOf(settings, name));
    Optional<Path> originals =
        conventional ? Optional.of(folders.resolve("modules/" + name + "/src")) : Optional.empty();
    Task.Builder task = Task.unnamed().reads(classpath).writes(jar);
    sources.forEach(folder -> task.reads(Input.of(folder)));
    Options.of(settings, folders).paths().forEach(path -> task.reads(Input.of(path).ifPresent()));
    originals.ifPresent(folder -> task.reads(Input.of(folder).ifPresent()));
    // The settings do not show the order of what a module uses.
    task.dependsOn("module", Key.of(instance.module(), folders));
    boolean named = conventional && instance.module().isPresent();
    return List.of(
        task.does(work ->
            new Compilation(settings, folders, work)
                .run(Sources.find(sources, originals, folders, work), classpath, jar, named)));
  }

  private static List<Input> classpath(JavacSettings settings, Instance instance) {
    var classpath = new ArrayList<Input>();
    if (instance.module().isPresent()) {
      PackModule module = instance.module().get();
      module.uses().forEach(used -> classpath.add(Input.of(instance.product(Product.JAR, used))));
      module.libraries().forEach(library -> classpath.add(Input.of(library)));
    }
    settings.classpath().forEach(pattern -> classpath.add(Input.of(pattern)));
    return classpath;
  }

  private static String jarOf(JavacSettings settings, String name) {
    return settings.jar().orElse(Product.JAR.usualPath(name));
  }
}
