package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pack.api.Command;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Product;
import pack.api.Work;
import pack.stages.opencl.ctest.CtestBuild;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.suite.CommandSetting;
import pack.stages.opencl.suite.Mentions;
import pack.stages.opencl.suite.SuiteSetting;

/** Where an instance's tests come from, and what they read. */
record Sources(TestSettings settings, Instance instance) {
  private static final List<String> USUAL_PROGRAMS = List.of("tests/exec/%s", "modules/%s/samples");
  private static final List<String> USUAL_JUNIT = List.of("tests/junit/%s");

  /** Whether it is a module's instance that names no tests, and so takes those of its folders. */
  boolean isByConvention() {
    return settings.namesNoTests();
  }

  List<String> usualFolders() {
    return Stream.concat(usual(USUAL_PROGRAMS), usual(USUAL_JUNIT)).toList();
  }

  private Stream<String> usual(List<String> patterns) {
    return patterns.stream().map(pattern -> pattern.replace("%s", instance.name()));
  }

  List<String> programs() {
    return isByConvention() ? present(USUAL_PROGRAMS) : settings.programs();
  }

  List<String> junit() {
    return isByConvention() ? present(USUAL_JUNIT) : settings.junit();
  }

  private List<String> present(List<String> patterns) {
    return usual(patterns)
        .filter(folder -> Files.isDirectory(instance.folders().resolve(folder)))
        .toList();
  }

  /** The jars under test: the module's own, then those of the modules that it uses. */
  List<Path> jars() {
    if (!isByConvention() && settings.programs().isEmpty() && settings.junit().isEmpty()) {
      return List.of();
    }
    return instance.module().stream()
        .flatMap(module -> Stream.concat(Stream.of(module.name()), module.uses().stream()))
        .map(name -> instance.product(Product.JAR, name))
        .toList();
  }

  /** The class path of programs and JUnit classes. */
  List<Path> libraries(Work work) throws IOException {
    var libraries = new ArrayList<>(jars());
    instance.module().ifPresent(module -> libraries.addAll(module.libraries()));
    for (String pattern : settings.classpath()) {
      libraries.addAll(work.files(Input.of(pattern)));
    }
    return libraries;
  }

  /** What every task of the instance reads. */
  List<Input> common() {
    var inputs = new ArrayList<>(settings.inputs().stream().map(Input::of).toList());
    if (!settings.launcher().isEmpty()) {
      inputs.addAll(Mentions.of(Command.of(settings.launcher(), instance.folders().root())));
    }
    return inputs;
  }

  /** All that the pipeline file says its tests may read, so that they wait for what writes it. */
  List<Input> inputs() {
    Folders folders = instance.folders();
    var inputs = new LinkedHashSet<Input>();
    jars().forEach(jar -> inputs.add(Input.of(jar)));
    settings.classpath().forEach(pattern -> inputs.add(Input.of(pattern)));
    settings.junit().forEach(folder -> inputs.add(Input.of(folders.resolve(folder))));
    // These only order the instance. Whatever reads them reports one that is missing.
    var earlier = new ArrayList<>(common());
    var paths = new ArrayList<>(isByConvention() ? usualFolders() : settings.programs());
    settings
        .known()
        .ifPresent(folder -> earlier.add(Input.of(folder + "/*-{fails,flakes,skips}.txt")));
    settings.ctest().ifPresent(ctest -> paths.add(ctest.build() + "/" + CtestBuild.INDEX));
    settings.drivers().forEach(driver -> paths.add(driver.library()));
    paths.forEach(path -> earlier.add(Input.of(folders.resolve(path))));
    earlier.addAll(Mentions.among(settings.javaOptions(), folders.root()));
    var commands = new ArrayList<Command>();
    for (CommandSetting test : settings.commands().values()) {
      test.inputs().forEach(pattern -> earlier.add(Input.of(pattern)));
      test.expectFile().ifPresent(file -> inputs.add(Input.of(Path.of(file))));
      for (Expectation.Run run : test.expect().orElse(Expectation.SUCCESS).allRuns()) {
        commands.add(test.command(instance).withArguments(run.args()));
      }
    }
    for (SuiteSetting suite : settings.suites().values()) {
      earlier.addAll(suite.declared());
      commands.addAll(suite.commands(instance));
    }
    var environments = new ArrayList<>(List.of(settings.env()));
    settings
        .perPlatform()
        .values()
        .forEach(own -> environments.add(settings.everywhere().then(own).env()));
    for (Command command : commands) {
      for (Map<String, String> env : environments) {
        earlier.addAll(Mentions.of(command.withEnv(env).withEnv(command.env())));
      }
    }
    earlier.forEach(input -> inputs.add(input.ifPresent()));
    return List.copyOf(inputs);
  }
}
