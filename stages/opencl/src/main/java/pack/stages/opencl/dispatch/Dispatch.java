package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Fanout;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Log;
import pack.api.Observation;
import pack.api.Output;
import pack.api.Step;
import pack.api.Work;
import pack.stages.opencl.child.Graphics;
import pack.stages.opencl.platform.Discovery;
import pack.stages.opencl.platform.GraphicsDriver;
import pack.stages.opencl.platform.Survey;
import pack.stages.opencl.run.Column;
import pack.stages.opencl.run.Conditions;
import pack.stages.opencl.run.OclgrindLog;
import pack.stages.opencl.run.Policy;
import pack.stages.opencl.run.Updates;
import pack.stages.opencl.suite.JunitBuild;
import pack.stages.opencl.suite.ProgramBuild;
import pack.stages.opencl.suite.Slug;

/** Plans one instance. Its tests and its platforms are known only when its turn comes. */
public final class Dispatch {
  private final TestSettings settings;
  private final Instance instance;
  private final Sources sources;
  private final Shared shared;
  private final Folders folders;
  private final String home;

  public Dispatch(TestSettings settings, Instance instance, Shared shared) {
    settings.check(instance);
    this.settings = settings;
    this.instance = instance;
    this.shared = shared;
    sources = new Sources(settings, instance);
    folders = instance.folders();
    home = homeOf(instance);
    shared.planned(instance, settings.known().map(folders::resolve));
  }

  private static String homeOf(Instance instance) {
    return "out/test/" + instance.label();
  }

  /** The file that tells a release how an instance's tests went. */
  public static Output verdictOf(Instance instance) {
    return Output.file(homeOf(instance) + "/verdict.json");
  }

  public Step step() {
    var outputs =
        List.of(verdictOf(instance), Output.folder(home + "/run"), Output.folder(home + "/junit"));
    return new Fanout("", sources.inputs(), outputs, this::expand);
  }

  private Fanout.Expansion expand(Work work) throws IOException, InterruptedException {
    List<Path> libraries = sources.libraries(work);
    if (sources.junit().isEmpty()) {
      return matrix(libraries, Optional.empty(), work);
    }
    // Only compiled classes say which tests they hold.
    var junit =
        new JunitBuild(sources.junit(), libraries, folders.resolve(home + "/junit"), folders);
    var matrix =
        new Fanout(
            "matrix",
            List.of(Input.of(junit.built())),
            List.of(verdictOf(instance), Output.folder(home + "/run")),
            later -> matrix(libraries, Optional.of(junit), later));
    work.observedOnly(Map.of());
    return Fanout.Expansion.of(List.of(junit.task(), matrix));
  }

  private Fanout.Expansion matrix(List<Path> libraries, Optional<JunitBuild> junit, Work work)
      throws IOException, InterruptedException {
    Path built = folders.resolve(home + "/run/programs");
    var catalog = new Catalog(sources, junit, built, work);
    List<String> onDevices = catalog.names(true);
    boolean looks = !onDevices.isEmpty() || settings.require().isPresent();
    Survey survey = looks ? survey(work) : Survey.NONE;
    Path vendors = folders.resolve(home + "/run/vendors");
    var columns = new ArrayList<Column>();
    if (!catalog.names(false).isEmpty()) {
      columns.add(Column.withoutDevice(vendors));
    }
    columns.addAll(Column.of(survey, settings.eachDevice(), vendors));
    var lists = new Lists(settings, instance, columns, shared);
    // An instance that uses no platform cannot speak for settings that others may share.
    if (looks || !shared.hasSeveralInstances()) {
      lists.noteIdle(work.log());
      noteIdle(columns, work.log());
    }
    var updates = Optional.of(new Updates()).filter(_ -> settings.updateExpected());
    var oclgrind =
        new OclgrindLog(folders.resolve(".pack/tmp/oclgrind-" + Slug.of(instance.label())));
    var lanes = new ArrayList<Matrix.Lane>();
    for (Column column : Selection.columns(settings.platform(), columns)) {
      var conditions = new Conditions(column, settings.terms(column, libraries), oclgrind, folders);
      lanes.add(lane(conditions, catalog.groups(conditions, updates, work), lists, work));
    }
    var failures = new Failures(instance, work);
    if (settings.rerunFailed() && failures.isEmpty()) {
      work.log().note("No test failed in the last run");
    }
    List<String> homeless = survey.usable().isEmpty() ? onDevices : List.of();
    List<Group> groups = lanes.stream().flatMap(lane -> lane.groups().stream()).toList();
    var selection = new Selection(settings, groups, homeless, failures);
    shared.offered(settings, selection, columns, failures);
    var matrix = new Matrix(sources, selection, failures, home + "/run");
    lanes.forEach(matrix::add);
    var tasks = new ArrayList<Step>();
    if (!catalog.programs().tests().isEmpty()) {
      tasks.add(ProgramBuild.task(catalog.programs(), libraries, built, folders));
    }
    tasks.addAll(matrix.tasks());
    List<String> stranded =
        homeless.stream()
            .filter(test ->
                settings.label().isEmpty() && selection.takes(test, test, Conclusion.NO_PLATFORM))
            .toList();
    var verdict = VerdictFile.of(verdictOf(instance), sources.jars(), folders);
    var audit =
        new Audit(
            settings, catalog, lanes, lanes.size() == columns.size() && homeless.isEmpty(), lists);
    var conclusion =
        new Conclusion(settings, survey, matrix, stranded, failures, updates, lists, verdict);
    declareObserved(looks ? Optional.of(survey) : Optional.empty(), lanes, work);
    Fanout.Join join =
        (later, outcome) -> {
          oclgrind.close();
          audit.warn(outcome.tests(), later.log());
          return conclusion.run(later, outcome);
        };
    return new Fanout.Expansion(tasks, join, !settings.narrowings().isEmpty());
  }

  /** Lets a later run with nothing to do get by with the probes, if nothing else was asked. */
  private void declareObserved(Optional<Survey> survey, List<Matrix.Lane> lanes, Work work) {
    Discovery discovery = settings.discovery(folders);
    if (!settings.isRoutine()
        || !discovery.mayBeKept()
        || survey.stream().flatMap(one -> one.remarks().stream()).anyMatch(Survey.Remark::broken)) {
      return;
    }
    var found = new HashMap<Observation, String>();
    survey.ifPresent(one -> found.put(discovery, one.fingerprint()));
    for (Matrix.Lane lane : lanes) {
      if (lane.conditions().terms().env().keySet().stream().anyMatch(Graphics::heeds)) {
        return;
      }
      String other = found.put(new GraphicsDriver(folders.root()), lane.graphics());
      if (other != null && !other.equals(lane.graphics())) {
        return;
      }
    }
    work.observedOnly(found);
  }

  private Matrix.Lane lane(Conditions conditions, List<Group> groups, Lists lists, Work work)
      throws IOException, InterruptedException {
    Column column = conditions.column();
    String stage = shared.hasSeveralInstances() ? instance.label() : "";
    var policy =
        new Policy(
            instance.label(),
            column,
            settings.repeat().orElse(1),
            lists.on(column),
            settings.updateKnown(),
            settings.maxFailures(),
            shared.allowance(),
            test -> RerunLine.of(stage, column, test));
    String graphics =
        shared.surveys().graphics(settings.discovery(folders), conditions.terms().env(), work);
    return new Matrix.Lane(conditions, policy, graphics, groups);
  }

  private void noteIdle(List<Column> columns, Log log) {
    for (String pattern : settings.perPlatform().keySet()) {
      if (columns.stream().noneMatch(column -> column.matches(pattern))) {
        log.note("perPlatform: \"" + pattern + "\" matches no platform of this machine");
      }
    }
  }

  private Survey survey(Work work) throws IOException, InterruptedException {
    Survey survey = shared.surveys().survey(settings.discovery(folders), work);
    for (Survey.Remark remark : survey.remarks()) {
      if (remark.broken()) {
        work.log().warning(remark.sentence());
      } else {
        work.log().note(remark.sentence());
      }
    }
    return survey;
  }
}
