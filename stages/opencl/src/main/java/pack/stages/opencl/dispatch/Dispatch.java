package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Fanout;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Output;
import pack.api.Step;
import pack.api.Work;
import pack.stages.opencl.platform.Device;
import pack.stages.opencl.platform.DriverSetting;
import pack.stages.opencl.platform.Platform;
import pack.stages.opencl.platform.Survey;
import pack.stages.opencl.process.Launcher;
import pack.stages.opencl.run.Column;
import pack.stages.opencl.run.Conditions;
import pack.stages.opencl.run.Updates;
import pack.stages.opencl.suite.CommandSetting;
import pack.stages.opencl.suite.Ctest;
import pack.stages.opencl.suite.JunitBuild;
import pack.stages.opencl.suite.ProgramBuild;
import pack.stages.opencl.suite.Slug;

/** Plans one instance. Its tests and its platforms are known only when its turn comes. */
public final class Dispatch {
  private static final Duration TIMEOUT = Duration.ofSeconds(60);

  private final TestSettings settings;
  private final Instance instance;
  private final Shared shared;
  private final Folders folders;
  private final String home;
  private final List<Path> jars = new ArrayList<>();

  public Dispatch(TestSettings settings, Instance instance, Shared shared) {
    settings.check();
    this.settings = settings;
    this.instance = instance;
    this.shared = shared;
    folders = instance.folders();
    home = "out/test/" + instance.label();
    if (!settings.programs().isEmpty() || !settings.junit().isEmpty()) {
      instance
          .module()
          .ifPresent(module ->
              Stream.concat(Stream.of(module.name()), module.uses().stream())
                  .forEach(name -> jars.add(folders.resolve("out/lib/" + name + ".jar"))));
    }
  }

  public Step step() {
    var inputs = new ArrayList<Input>();
    jars.forEach(jar -> inputs.add(Input.of(jar)));
    settings.classpath().forEach(pattern -> inputs.add(Input.of(pattern)));
    settings.junit().forEach(folder -> inputs.add(Input.of(folders.resolve(folder))));
    // These only order the instance. Whatever reads them reports one that is missing.
    var earlier = new ArrayList<Input>();
    settings.programs().forEach(folder -> earlier.add(Input.of(folders.resolve(folder))));
    settings.inputs().forEach(pattern -> earlier.add(Input.of(pattern)));
    settings.ctest().ifPresent(build -> earlier.add(Input.of(Path.of(build, Ctest.INDEX))));
    for (CommandSetting command : settings.commands().values()) {
      earlier.addAll(command.reads(folders));
      command.expectFile().ifPresent(file -> inputs.add(Input.of(Path.of(file))));
    }
    for (DriverSetting driver : settings.drivers()) {
      earlier.add(Input.of(Path.of(driver.library())));
    }
    earlier.forEach(input -> inputs.add(input.ifPresent()));
    var outputs = List.of(verdict(), Output.folder(home + "/run"), Output.folder(home + "/junit"));
    return new Fanout("", inputs, outputs, this::expand);
  }

  private Output verdict() {
    return Output.file(home + "/verdict.json");
  }

  private Fanout.Expansion expand(Work work) throws IOException, InterruptedException {
    var libraries = new ArrayList<>(jars);
    instance.module().ifPresent(module -> libraries.addAll(module.libraries()));
    for (String pattern : settings.classpath()) {
      libraries.addAll(work.files(Input.of(pattern)));
    }
    if (settings.junit().isEmpty()) {
      return matrix(libraries, Optional.empty(), work);
    }
    // Only compiled classes say which tests they hold.
    var junit =
        new JunitBuild(settings.junit(), libraries, folders.resolve(home + "/junit"), folders);
    var matrix =
        new Fanout(
            "matrix",
            List.of(Input.of(junit.built())),
            List.of(verdict(), Output.folder(home + "/run")),
            later -> matrix(libraries, Optional.of(junit), later));
    return Fanout.Expansion.of(List.of(junit.task(), matrix));
  }

  private Fanout.Expansion matrix(List<Path> libraries, Optional<JunitBuild> junit, Work work)
      throws IOException, InterruptedException {
    Path built = folders.resolve(home + "/run/programs");
    Suite suite = Suite.find(settings, instance, junit, built, work);
    Suite onDevices = suite.needing(true, settings);
    Suite without = suite.needing(false, settings);
    Survey survey =
        onDevices.isEmpty() && settings.require().isEmpty() ? Survey.NONE : survey(work);
    var columns = new ArrayList<Column>();
    if (!without.isEmpty()) {
      columns.add(new Column(Column.NO_DEVICE, Optional.empty(), vendors("none")));
    }
    survey.usable().forEach(platform -> columns.addAll(columns(platform)));

    var failures = new Failures(instance);
    var selection = new Selection(settings, suite.names(), failures);
    shared.offered(settings, suite.names(), columns, failures);
    if (settings.rerunFailed() && failures.isEmpty()) {
      work.log().note("No test failed in the last run");
    }
    var updates = Optional.of(new Updates()).filter(_ -> settings.updateExpected());
    var cells = new Cells(settings, conditions(libraries), junit, updates);
    for (Column column : selection.columns(columns)) {
      cells.add(
          column,
          (column.seat().isEmpty() ? without : onDevices).selected(selection, column.name()));
    }
    var steps = new ArrayList<Step>();
    if (!suite.programs().cases().isEmpty()) {
      steps.add(ProgramBuild.task(suite.programs(), libraries, built, folders));
    }
    steps.addAll(cells.steps());
    List<String> stranded =
        survey.usable().isEmpty()
            ? onDevices.selected(selection, Conclusion.NO_PLATFORM).names()
            : List.of();
    var record = VerdictFile.of(verdict(), jars, folders);
    return new Fanout.Expansion(
        steps, new Conclusion(settings, survey, cells, stranded, failures, updates, record));
  }

  private Conditions conditions(List<Path> libraries) {
    return new Conditions(
        new Launcher(settings.launcher()),
        settings.timeout().orElse(TIMEOUT),
        libraries,
        settings.javaOptions(),
        settings.env(),
        settings.repeat().orElse(1),
        folders);
  }

  private Survey survey(Work work) throws IOException, InterruptedException {
    Survey survey = shared.survey(settings.discovery(folders), work);
    survey
        .remarks()
        .forEach(remark -> {
          if (remark.broken()) {
            work.log().warning(remark.sentence());
          } else {
            work.log().note(remark.sentence());
          }
        });
    return survey;
  }

  private List<Column> columns(Platform platform) {
    Path vendors = vendors("for_" + Slug.of(platform.label()));
    boolean several = settings.eachDevice() && platform.devices().size() > 1;
    var columns = new ArrayList<Column>();
    for (Device device : several ? platform.devices() : platform.devices().subList(0, 1)) {
      String name =
          platform.label() + (several ? " / " + device.index() + ": " + device.name() : "");
      columns.add(new Column(name, Optional.of(new Column.Seat(platform, device)), vendors));
    }
    return columns;
  }

  private Path vendors(String name) {
    return folders.resolve(home + "/run/vendors/" + name);
  }
}
