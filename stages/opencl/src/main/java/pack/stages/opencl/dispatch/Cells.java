package pack.stages.opencl.dispatch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import pack.api.Command;
import pack.api.Input;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.Resource;
import pack.api.Step;
import pack.api.Task;
import pack.api.TestResult;
import pack.stages.opencl.platform.Platform;
import pack.stages.opencl.run.CaseRun;
import pack.stages.opencl.run.Column;
import pack.stages.opencl.run.Conditions;
import pack.stages.opencl.run.JunitRun;
import pack.stages.opencl.run.Updates;
import pack.stages.opencl.suite.Case;
import pack.stages.opencl.suite.JunitBuild;
import pack.stages.opencl.suite.JunitBuild.Method;

/** The tasks that fill a matrix: for each platform a heading, then its tests. */
final class Cells {
  private static final String SEQUENCE = "CTest's ordered tests";

  private final TestSettings settings;
  private final Conditions conditions;
  private final Optional<JunitBuild> junit;
  private final Optional<Updates> updates;
  private final List<Step> steps = new ArrayList<>();
  private final Set<String> headed = new HashSet<>();
  private final List<Planned> planned = new ArrayList<>();

  /** The tests of one task. */
  private record Planned(List<String> names, String column) {}

  Cells(
      TestSettings settings,
      Conditions conditions,
      Optional<JunitBuild> junit,
      Optional<Updates> updates) {
    this.settings = settings;
    this.conditions = conditions;
    this.junit = junit;
    this.updates = updates;
  }

  List<Step> steps() {
    return steps;
  }

  /** Failures for the tests whose task gave no result, as when one of its inputs is missing. */
  List<TestResult> unreported(List<TestResult> results) {
    var seen = new HashSet<List<String>>();
    for (TestResult test : results) {
      seen.add(List.of(test.name(), test.platform()));
      seen.add(List.of(test.name().replaceAll("\\[.*", ""), test.platform()));
    }
    var missing = new ArrayList<TestResult>();
    for (Planned task : planned) {
      if (task.names.stream().noneMatch(name -> seen.contains(List.of(name, task.column)))) {
        String why = "gave no result; see the stage's errors";
        for (String name : task.names) {
          missing.add(new TestResult(name, task.column, TestResult.Status.FAILED, 0, why, "", ""));
        }
      }
    }
    return missing;
  }

  void add(Column column, Suite suite) {
    var tests = new ArrayList<Task>();
    String driver =
        column.seat().map(at -> at.platform().fingerprint() + at.device().index()).orElse("");
    if (!suite.methods().isEmpty()) {
      tests.add(junit(suite.methods(), column, driver));
      planned.add(new Planned(suite.methods().stream().map(Method::name).toList(), column.name()));
    }
    var run = new CaseRun(column, conditions, updates);
    for (List<Case> group : suite.groups()) {
      tests.add(task(group, run, driver));
      planned.add(new Planned(group.stream().map(Case::name).toList(), column.name()));
    }
    if (!tests.isEmpty() && headed.add(column.vendors().toString())) {
      steps.add(heading(column, tests, driver));
    }
    steps.addAll(tests);
  }

  /**
   * Writes the folder in which the platform's tests find their driver. It is stale when they are,
   * so that on the console too its line comes just before theirs.
   */
  private Task heading(Column column, List<Task> tests, String driver) {
    Output vendors = Output.folder(conditions.folders().show(column.vendors()));
    Optional<Platform> platform = column.seat().map(Column.Seat::platform);
    String line =
        platform
            .map(found ->
                "Switched to platform \""
                    + found.label()
                    + "\" and using "
                    + found.devices().size()
                    + " devices")
            .orElse("Running the tests that need no device");
    Task.Builder task =
        Task.named("switch to " + platform.map(Platform::label).orElse(column.name()));
    var read = new LinkedHashMap<String, Input>();
    for (Task test : tests) {
      test.alwaysRuns().ifPresent(_ -> task.alwaysRuns("one of its tests always runs"));
      test.inputs().forEach(input -> read.put(input.path(), input.ifPresent()));
    }
    read.remove(column.vendors().toString());
    return task.reads(read.values())
        .writes(vendors)
        .dependsOn("driver", driver + line + platform.flatMap(found -> found.driver().library()))
        .does(work -> {
          Path folder = work.output(vendors);
          if (platform.isPresent()) {
            platform.get().driver().register(folder);
          }
          work.log().line(line);
          return Outcome.success();
        });
  }

  private Task task(List<Case> group, CaseRun run, String driver) {
    Case first = group.getFirst();
    Task.Builder task =
        start(group.size() == 1 ? first.name() : SEQUENCE, run.column(), driver)
            .reads(first.inputs());
    var locks = new TreeSet<String>();
    for (Case test : group) {
      test.criteria().locks().forEach(lock -> locks.add("CTest's lock " + lock));
      if (test.criteria().ordered()) {
        locks.add(SEQUENCE);
      }
    }
    locks.forEach(lock -> task.holds(new Resource(lock, 1)));
    if (first.inputs().isEmpty()) {
      task.alwaysRuns("it declares no inputs");
    } else if (updates.isPresent() && first.file().isPresent()) {
      task.alwaysRuns("--update-expected was given");
    }
    if (first.subject() instanceof Case.Executable(Command command, _)) {
      task.dependsOn(
          "command", () -> List.of(command.argv(), command.dir(), command.env()).toString());
    } else {
      conditions.libraries().forEach(jar -> task.reads(Input.of(jar)));
    }
    return task.dependsOn("expectation", () -> first.expectation().toString())
        .does(work -> run.run(group, work));
  }

  private Task junit(List<Method> methods, Column column, String driver) {
    JunitBuild build = junit.orElseThrow();
    Task.Builder task = start("JUnit classes", column, driver).reads(Input.of(build.built()));
    conditions.libraries().forEach(jar -> task.reads(Input.of(jar)));
    var run = new JunitRun(column, conditions, build, settings::expectationOf);
    return task.reads(Input.of(conditions.folders().home().resolve("libexec")))
        .dependsOn("selection of tests", methods.stream().map(Method::id).toList().toString())
        .dependsOn("expectation", () -> settings.expect().toString())
        .does(work -> run.run(methods, work));
  }

  private Task.Builder start(String name, Column column, String driver) {
    Task.Builder task =
        Task.named(name + (column.seat().isEmpty() ? " with " : " on ") + column.name())
            .reads(Input.of(column.vendors()))
            .dependsOn("driver", driver)
            .dependsOn("settings", conditions::fingerprint);
    settings.inputs().forEach(input -> task.reads(Input.of(input)));
    if (settings.repeat().isPresent()) {
      task.alwaysRuns("--repeat was given");
    }
    if (settings.jobsPerDevice().isPresent() && column.seat().isPresent()) {
      Column.Seat seat = column.seat().get();
      String device = settings.launcher() + seat.platform().label() + " " + seat.device().index();
      task.holds(new Resource(device, settings.jobsPerDevice().get()));
    }
    return task;
  }
}
