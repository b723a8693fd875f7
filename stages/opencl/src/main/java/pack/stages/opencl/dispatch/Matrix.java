package pack.stages.opencl.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Key;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.Resource;
import pack.api.Step;
import pack.api.Task;
import pack.api.TestResult;
import pack.api.TestResult.Status;
import pack.api.Value;
import pack.stages.opencl.known.Known;
import pack.stages.opencl.platform.Platform;
import pack.stages.opencl.run.Column;
import pack.stages.opencl.run.Conditions;
import pack.stages.opencl.run.Policy;
import pack.stages.opencl.run.Row;
import pack.stages.opencl.run.Trial;
import pack.support.Checksum;

/** The tasks that fill the matrix: for each platform a heading, then its tests. */
final class Matrix {
  private final TestSettings settings;
  private final Selection selection;
  private final Failures failures;
  private final List<Input> common;
  private final String home;
  private final List<Step> tasks = new ArrayList<>();
  private final Set<Path> headed = new HashSet<>();
  private final List<Planned> planned = new ArrayList<>();

  /** The tests of one task. */
  private record Planned(List<String> names, String column) {}

  /**
   * A column, with all that its tasks are made from.
   *
   * @param graphics what identifies the OpenGL driver that its tests would load
   */
  record Lane(Conditions conditions, Policy policy, String graphics, List<Group> groups) {
    Column column() {
      return conditions.column();
    }
  }

  /** {@code home} is the folder under which its tasks may write. */
  Matrix(Sources sources, Selection selection, Failures failures, String home) {
    settings = sources.settings();
    common = sources.common();
    this.selection = selection;
    this.failures = failures;
    this.home = home;
  }

  List<Step> tasks() {
    return tasks;
  }

  /** Failures for the tests whose task gave no result, as when one of its inputs is missing. */
  List<TestResult> unreported(List<TestResult> results) {
    var seen = new HashSet<List<String>>();
    for (TestResult test : results) {
      String name = test.name();
      seen.add(List.of(name, test.platform()));
      seen.add(List.of(name.substring(0, Math.max(0, name.indexOf('['))), test.platform()));
      seen.add(List.of(name.substring(0, name.indexOf('/') + 1) + Row.ALL, test.platform()));
    }
    var missing = new ArrayList<TestResult>();
    for (Planned task : planned) {
      if (task.names.stream().noneMatch(name -> seen.contains(List.of(name, task.column)))) {
        for (String name : task.names) {
          missing.add(
              TestResult.of(name, task.column, Status.FAILED)
                  .withReason("gave no result; see the stage's errors"));
        }
      }
    }
    return missing;
  }

  void add(Lane lane) {
    Column column = lane.column();
    Folders folders = lane.conditions.folders();
    Conditions.Terms terms = lane.conditions.terms();
    var values =
        List.of(
            constant(
                "driver",
                column.seat().map(at -> List.of(at.platform().fingerprint(), at.device().index())),
                folders),
            constant("OpenGL driver", lane.graphics, folders),
            constant("launcher", terms.launcher(), folders),
            constant("timeout", terms.timeout(), folders),
            constant("env", terms.env(), folders));
    for (Group group : lane.groups) {
      List<String> tests = selection.of(group, column.name());
      if (!tests.isEmpty()) {
        if (headed.add(column.vendors())) {
          tasks.add(heading(column, folders));
        }
        add(group, tests, lane, values);
      }
    }
  }

  private static Value constant(String name, Object value, Folders folders) {
    // That of a driver is long, and the runner would hash it again for every task.
    byte[] key = Checksum.SHA256.start().digest(Key.of(value, folders).getBytes(UTF_8));
    return new Value(name, new Value.Fixed(HexFormat.of().formatHex(key)));
  }

  /** Writes the folder in which the platform's tests find their driver. */
  private static Task heading(Column column, Folders folders) {
    Output vendors = Output.folder(folders.show(column.vendors()));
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
    Optional<String> library = platform.flatMap(found -> found.driver().library());
    return Task.named("switch to " + platform.map(Platform::label).orElse(column.name()))
        .writes(vendors)
        .dependsOn("driver", Key.of(List.of(line, library), folders))
        .does(work -> {
          column.register(work.output(vendors));
          work.log().line(line);
          return Outcome.success();
        });
  }

  private void add(Group group, List<String> tests, Lane lane, List<Value> values) {
    Column column = lane.column();
    boolean sifted = group.shape() == Group.Shape.WHOLE && settings.filtersByName();
    // Under a name of its own, a part of a group leaves the record of the whole group alone.
    boolean part = sifted || tests.size() < group.tests().size();
    String where = (column.seat().isEmpty() ? " with " : " on ") + column.name();
    String name = group.name() + (part ? ", in part," : "") + where;
    var trial = new Trial(group.harness(), lane.policy, sifted ? selection::among : rows -> rows);
    Task.Builder task = declared(name, group, tests, lane, values);
    if (sifted) {
      task.dependsOn(
          "filters",
          Key.of(List.of(settings.tests(), settings.skipTests()), lane.conditions.folders()));
    } else {
      planned.add(new Planned(tests, column.name()));
    }
    if (group.shape() != Group.Shape.SINGLE && failures.doubts(group, column.name())) {
      task.alwaysRuns("one of its tests has failed in a filtered run");
    }
    if (group.shape() != Group.Shape.BATCH) {
      tasks.add(task.does(work -> trial.run(tests, work)));
      return;
    }
    Output unsettled =
        Output.file(home + "/unsettled/" + UUID.nameUUIDFromBytes(name.getBytes(UTF_8)));
    Path file = lane.conditions.folders().resolve(unsettled.path());
    tasks.add(
        task.writes(unsettled).does(work -> trial.first(tests, work.output(unsettled), work)));
    tasks.add(
        declared("failures of " + name, group, tests, lane, values)
            .reads(Input.of(file))
            .dependsOn("batch's run", () -> Boolean.toString(trial.hasFreshRows()))
            .does(work -> trial.rest(file, work)));
  }

  private Task.Builder declared(
      String name, Group group, List<String> tests, Lane lane, List<Value> values) {
    Column column = lane.column();
    Folders folders = lane.conditions.folders();
    Known known = lane.policy.known();
    Task.Builder task = Task.named(name).reads(Input.of(column.registration())).reads(common);
    values.forEach(value -> task.dependsOn(value.name(), value.source()));
    task.dependsOn("selection of tests", () -> Key.of(tests, folders))
        .dependsOn(
            "list of known failures",
            () ->
                Key.of(
                    group.isOpen() ? known.entries() : tests.stream().map(known::about).toList(),
                    folders));
    group.harness().declare(tests, task);
    if (settings.repeat().isPresent()) {
      task.alwaysRuns("--repeat was given");
    }
    Optional<Integer> jobs = settings.on(column).jobsPerDevice();
    if (jobs.isPresent() && column.seat().isPresent()) {
      Column.Seat seat = column.seat().get();
      String device = settings.launcher() + seat.platform().label() + " " + seat.device().index();
      task.holds(new Resource(device, jobs.get()));
    }
    return task;
  }
}
