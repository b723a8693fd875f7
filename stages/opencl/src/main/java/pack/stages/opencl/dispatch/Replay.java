package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Folders;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.Processes;
import pack.api.Task;
import pack.api.Work;
import pack.api.Workspace;
import pack.api.Workspace.Configured;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.Expectations;
import pack.stages.opencl.platform.Discovery;
import pack.stages.opencl.platform.Survey;
import pack.stages.opencl.platform.Surveys;
import pack.stages.opencl.run.Column;
import pack.stages.opencl.run.Conditions;
import pack.stages.opencl.run.Harness;
import pack.stages.opencl.run.OclgrindLog;
import pack.stages.opencl.suite.JunitBuild;
import pack.stages.opencl.suite.ProgramBuild;
import pack.support.NamePattern;

/** Runs one test, or any command, in a test's environment and on the user's terminal. */
public final class Replay {
  private static final int SIGNALLED = 128;
  private static final Duration TICK = Duration.ofMillis(50);

  private final Workspace workspace;
  private final Work work;
  private final Optional<String> platform;
  private final OclgrindLog oclgrind;
  private final Surveys surveys = new Surveys();

  /** Tests of one group that a name picks. */
  private record Pick(Conditions conditions, Group group, List<String> tests, boolean exact) {}

  /** {@code platform} picks the one column to run in. */
  public Replay(Workspace workspace, Optional<String> platform) throws IOException {
    this.workspace = workspace;
    this.platform = platform;
    work = new Errand(workspace);
    oclgrind = new OclgrindLog(work.scratch());
  }

  /** Runs a command where the user is, and returns its exit code. */
  public int command(Optional<Configured<TestSettings>> stage, List<String> argv)
      throws IOException, InterruptedException {
    Folders folders = workspace.folders();
    Discovery discovery =
        stage
            .map(found -> found.settings().discovery(folders))
            .orElse(Discovery.ofThisMachine(folders.root()));
    boolean none = stage.filter(found -> !found.settings().wantsPlatforms()).isPresent();
    Column column =
        (none && platform.isEmpty()) || namesNoDevice() ? withoutDevice() : column(discovery);
    Conditions.Terms terms =
        stage
            .map(found -> found.settings().terms(column, List.of()))
            .orElse(
                new Conditions.Terms(
                    discovery.launcher(),
                    TICK,
                    Map.of(),
                    List.of(),
                    List.of(),
                    new Expectations(Map.of())));
    var conditions = new Conditions(column, terms, oclgrind, folders);
    return attached(conditions.prepare(Command.of(argv, workspace.argument("")), work), conditions);
  }

  /** Runs a test, behind {@code wrapper} if that has words, and returns its exit code. */
  public int test(List<Configured<TestSettings>> stages, String name, List<String> wrapper)
      throws IOException, InterruptedException {
    var picks = new ArrayList<Pick>();
    var names = new LinkedHashSet<String>();
    for (Configured<TestSettings> stage : stages) {
      find(new Sources(stage.settings(), stage.instance()), name, picks, names);
    }
    if (picks.stream().anyMatch(Pick::exact)) {
      picks.removeIf(pick -> !pick.exact);
    }
    if (picks.isEmpty()) {
      throw new PackException(
          "--test \"" + name + "\" matches no test. " + Nearest.hint(name, names));
    }
    Pick pick = picks.getFirst();
    if (picks.size() > 1 || (pick.tests.size() > 1 && pick.group.shape() != Group.Shape.METHODS)) {
      throw new PackException(
          "--test \"%s\" matches several tests, such as %s. Name one in full%s."
              .formatted(
                  name,
                  picks.stream()
                      .flatMap(one -> one.tests.stream())
                      .limit(3)
                      .collect(Collectors.joining(", ")),
                  stages.size() > 1 ? ", and its stage with --stage" : ""));
    }
    Harness harness = pick.group.harness();
    int code = 0;
    for (String test : harness.withFixtures(pick.tests.subList(0, 1))) {
      boolean own = pick.tests.contains(test);
      List<Expectation.Run> runs = harness.expectation(test).allRuns();
      List<Command> commands = harness.commands(own ? pick.tests : List.of(test), work);
      for (int i = 0; i < commands.size(); i++) {
        Command command = commands.get(i);
        if (own && !wrapper.isEmpty()) {
          command =
              command.withArgv(Stream.concat(located(wrapper), command.argv().stream()).toList());
        }
        int ended = attached(command, pick.conditions);
        code = own ? ended : code;
        if (ended != runs.get(i).exit().orElse(0)) {
          break;
        }
      }
    }
    return code;
  }

  /** The wrapper starts in the test's folder, and the user named it from their own. */
  private Stream<String> located(List<String> wrapper) {
    String program = wrapper.getFirst();
    return Stream.concat(
        Stream.of(program.contains("/") ? workspace.argument(program).toString() : program),
        wrapper.stream().skip(1));
  }

  /** Compiles an instance's Java tests afresh, so that what runs is what the sources say now. */
  private void find(Sources sources, String name, List<Pick> picks, Set<String> names)
      throws IOException, InterruptedException {
    Folders folders = workspace.folders();
    TestSettings settings = sources.settings();
    Path home = Files.createTempDirectory(work.scratch(), "tests");
    List<Path> libraries = sources.libraries(work);
    for (Path jar : sources.jars()) {
      if (!Files.exists(jar)) {
        throw new PackException(folders.show(jar) + " is not built yet. Run pack first.");
      }
    }
    Optional<JunitBuild> junit =
        Optional.of(new JunitBuild(sources.junit(), libraries, home.resolve("junit"), folders))
            .filter(build -> !build.roots().isEmpty());
    if (junit.isPresent()) {
      perform(junit.get().task());
    }
    var catalog = new Catalog(sources, junit, home.resolve("programs"), work);
    if (!catalog.programs().tests().isEmpty()) {
      perform(ProgramBuild.task(catalog.programs(), libraries, home.resolve("programs"), folders));
    }
    int before = picks.size();
    for (boolean device : List.of(false, true)) {
      boolean settled = picks.stream().skip(before).anyMatch(Pick::exact);
      if (catalog.names(device).isEmpty() || (device && (settled || namesNoDevice()))) {
        continue;
      }
      Column column = device ? column(settings.discovery(folders)) : withoutDevice();
      var conditions = new Conditions(column, settings.terms(column, libraries), oclgrind, folders);
      for (Group group : catalog.groups(conditions, Optional.empty(), work)) {
        names.addAll(group.tests());
        List<String> exact =
            group.tests().stream().filter(test -> gives(group, test, name)).toList();
        List<String> tests =
            exact.isEmpty() ? group.tests().stream().filter(NamePattern.of(name)).toList() : exact;
        if (!tests.isEmpty()) {
          picks.add(new Pick(conditions, group, tests, !exact.isEmpty()));
        }
      }
    }
  }

  private static boolean gives(Group group, String test, String row) {
    return test.equals(row)
        || (group.isSuite() && row.startsWith(group.prefix()))
        || (group.shape() == Group.Shape.METHODS && row.startsWith(test + "["));
  }

  private void perform(Task task) throws IOException, InterruptedException {
    Optional<String> problem = task.action().run(work).problem();
    if (problem.isPresent()) {
      throw new PackException(problem.get());
    }
  }

  private boolean namesNoDevice() {
    return platform.equals(Optional.of(Column.NO_DEVICE));
  }

  private Column withoutDevice() throws IOException {
    return Column.withoutDevice(work.scratch()).under(work.scratch());
  }

  private Column column(Discovery discovery) throws IOException, InterruptedException {
    Survey survey = surveys.survey(discovery, work);
    if (survey.usable().isEmpty()) {
      throw new PackException(Survey.NO_PLATFORM);
    }
    List<String> patterns = platform.stream().toList();
    List<Column> all = Column.of(survey, false, work.scratch());
    List<Column> found = Selection.columns(patterns, all);
    if (found.isEmpty()) {
      found = Selection.columns(patterns, Column.of(survey, true, work.scratch()));
    }
    if (found.size() != 1) {
      String which =
          (found.isEmpty() ? all : found)
              .stream()
                  .map(column -> RerunLine.quoted(column.name()))
                  .collect(Collectors.joining(", "));
      throw new PackException(
          platform.map(pattern -> "--platform \"" + pattern + "\" matches ").orElse("There are ")
              + (found.isEmpty() ? "no usable platform" : "several platforms")
              + ". Give --platform one of: "
              + which);
    }
    return found.getFirst().under(work.scratch());
  }

  private int attached(Command command, Conditions conditions)
      throws IOException, InterruptedException {
    try (OclgrindLog.Tap tap = conditions.tap(work);
        Processes.Child child =
            work.processes()
                .start(conditions.terms().launcher().wrap(tap.attach(command)).withTerminal())) {
      Optional<Exit> exit = Optional.empty();
      while (exit.isEmpty()) {
        exit = child.await(TICK);
        workspace.err().append(tap.drain()).flush();
      }
      return switch (exit.get()) {
        case Exit.Code(int code) -> code;
        case Exit.Signal(int number) -> SIGNALLED + number;
        case Exit.TimedOut _ -> 1;
      };
    }
  }
}
