package pack.app.run;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import pack.api.Fanout;
import pack.api.Outcome;
import pack.api.Stage;
import pack.api.Task;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Troubles;
import pack.app.host.Nursery;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;
import pack.app.plan.Node;
import pack.app.plan.Plan;
import pack.app.report.console.Console;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Findings;
import pack.app.report.data.Text;
import pack.app.state.Lines;
import pack.app.state.Store;

/** One run of a plan, from its first job to the last verdict. */
public final class Run {
  private static final Duration TICK = Duration.ofMillis(100);
  private static final int MOST_DISPLAYED = 8;

  private final Plan plan;
  private final Store store;
  private final Console console;
  private final Manner manner;
  private final Facts facts;
  private final Attempts attempts;
  private final Tasks tasks;
  private final Fanouts fanouts;
  private final List<Job> jobs = new ArrayList<>();
  private final Workers workers;

  public Run(Plan plan, Store store, Nursery nursery, Console console, Manner manner) {
    this.plan = plan;
    this.store = store;
    this.console = console;
    this.manner = manner;
    Layout layout = plan.graph().pipeline().layout();
    facts = new Facts(layout, store, plan.graph().writers());
    attempts = new Attempts(layout, nursery, manner.dry());
    tasks = new Tasks(layout, store, facts, attempts, console, manner);
    fanouts = new Fanouts(layout, facts, attempts, console, manner);
    for (Node node : plan.steps()) {
      jobs.add(new Job(node, null, manner.force() && plan.isPicked(node)));
    }
    workers = new Workers(Job.entries(plan.graph().nodes(), jobs), this::perform, manner);
  }

  /** The pipeline's own steps in this run, in plan order. */
  public List<Job> jobs() {
    return jobs;
  }

  /** What became of the jobs, for the reports. */
  public Findings findings() {
    var ended = new ArrayList<Findings.Task>();
    var sections = new ArrayList<Findings.Section>();
    for (Job job : jobs) {
      job.flatten(ended);
      var lines = new ArrayList<Lines>();
      job.lines(lines);
      sections.add(
          new Findings.Section(
              job.node().stage().name(), job.node().unit().instance().name(), lines));
    }
    return new Findings(ended, sections, isFull(ended));
  }

  /** Whether nothing was filtered or left out, of the stage types that gave test results. */
  private boolean isFull(List<Findings.Task> ended) {
    var testing = new HashSet<String>();
    var selected = new HashSet<String>();
    for (Findings.Task task : ended) {
      if (task.partial() || task.outcome().shard().isPresent()) {
        return false;
      }
      if (!task.outcome().tests().isEmpty()) {
        testing.add(task.stage());
      }
    }
    var types = new HashSet<String>();
    for (Job job : testing.isEmpty() ? List.<Job>of() : jobs) {
      selected.add(job.node().unit().instance().label());
      if (testing.contains(job.node().stage().name())) {
        types.add(job.node().unit().stage().type());
      }
    }
    for (StageDef stage : types.isEmpty() ? List.<StageDef>of() : plan.graph().stages()) {
      for (Unit<?> unit : stage.units()) {
        boolean expected = stage.byDefault() || testing.contains(stage.name());
        if (expected
            && types.contains(unit.stage().type())
            && !selected.contains(unit.instance().label())) {
          return false;
        }
      }
    }
    return true;
  }

  /** Runs the jobs. Meanwhile this thread enforces deadlines and keeps the console up to date. */
  public void execute() throws IOException, InterruptedException {
    if (!manner.dry()) {
      FileTrees.delete(attempts.scratchRoot());
      new Orphans(plan.graph(), store, facts, console).remove();
    }
    long start = System.nanoTime();
    workers.start();
    boolean abandoned = false;
    while (!abandoned && !workers.await(TICK)) {
      List<Attempt> stuck = attempts.stuck();
      if (!stuck.isEmpty()) {
        workers.stop();
        stuck.forEach(Attempt::abandon);
        abandoned = true;
      }
      if (console.wantsProgress()) {
        console.display(display((System.nanoTime() - start) / 1_000_000));
      }
      console.flush();
    }
    console.display(List.of());
    if (abandoned || isInterrupted()) {
      attempts.nursery().endAll();
    } else if (!manner.dry()) {
      plan.graph().stages().stream()
          .map(stage -> stage.type().stage().type())
          .distinct()
          .forEach(this::review);
    }
  }

  /** Stops the run from another thread. */
  public void interrupt() {
    workers.stop();
    attempts.interrupt();
  }

  public boolean isInterrupted() {
    return attempts.isInterrupted();
  }

  private Workers.Next perform(Job job) {
    try {
      return job.node().step().orElseThrow() instanceof Fanout fanout
          ? fanouts.perform(job, fanout)
          : new Workers.Next.Done(tasks.perform(job, (Task) job.node().step().orElseThrow()));
    } catch (IOException | RuntimeException | Error e) {
      return new Workers.Next.Done(failure(job, e));
    }
  }

  private Verdict failure(Job job, Throwable trouble) {
    var log = new TaskLog(job.node().unit().instance().label(), console);
    return Verdict.failed("", Troubles.describe(trouble), log);
  }

  private List<String> display(long ms) {
    var lines = new ArrayList<>(List.of("[" + workers.progress() + "] " + Text.time(ms)));
    attempts.running().stream()
        .sorted(Comparator.comparing(attempt -> attempt.job().label()))
        .limit(MOST_DISPLAYED)
        .forEach(attempt ->
            lines.add("  " + attempt.job().label() + "  " + Text.time(attempt.age().toMillis())));
    return lines;
  }

  /** Lets a stage type judge its instances together, if they all succeeded. */
  private void review(String type) {
    List<Job> own =
        jobs.stream().filter(job -> job.node().unit().stage().type().equals(type)).toList();
    if (own.isEmpty() || !own.stream().allMatch(job -> job.verdict().succeeded())) {
      return;
    }
    try {
      review(own.getFirst().node().unit().stage(), own);
    } catch (RuntimeException e) {
      Job last = own.getLast();
      Verdict was = last.verdict();
      Verdict failed = failure(last, e);
      Outcome outcome =
          failed
              .outcome()
              .withTests(was.outcome().tests())
              .withPlatforms(was.outcome().platforms());
      last.conclude(
          new Verdict(
              failed.status(),
              was.why(),
              outcome,
              new Lines.Inline(
                  store.text(was.lines()).orElse("") + store.text(failed.lines()).orElse(""))));
    }
  }

  private static <S extends Record> void review(Stage<S> stage, List<Job> own) {
    var instances = new LinkedHashMap<String, Stage.Finished<S>>();
    for (Job job : own) {
      Unit<?> unit = job.node().unit();
      instances
          .computeIfAbsent(
              unit.instance().label(),
              _ ->
                  new Stage.Finished<>(
                      stage.settings().cast(unit.settings()), unit.instance(), new ArrayList<>()))
          .tests()
          .addAll(job.tests());
    }
    stage.review(List.copyOf(instances.values()));
  }
}
