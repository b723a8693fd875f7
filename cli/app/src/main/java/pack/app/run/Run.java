package pack.app.run;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import pack.api.Fanout;
import pack.api.Task;
import pack.app.disk.Sightings;
import pack.app.disk.Troubles;
import pack.app.host.Nursery;
import pack.app.outputs.Custody;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;
import pack.app.plan.Graph;
import pack.app.plan.Node;
import pack.app.plan.Plan;
import pack.app.report.console.Console;
import pack.app.report.data.Findings;
import pack.app.report.data.Text;
import pack.app.shortcut.Notes;
import pack.app.state.Lines;
import pack.app.state.Store;

/** One run of a plan, from its first job to the last verdict. */
public final class Run {
  private static final Duration TICK = Duration.ofMillis(100);
  private static final int TICKS_TO_STOP = 60;
  private static final int MOST_DISPLAYED = 8;

  private final Plan plan;
  private final Store store;
  private final Console console;
  private final Custody custody;
  private final Facts facts;
  private final Attempts attempts;
  private final Caches caches;
  private final Tasks tasks;
  private final Fanouts fanouts;
  private final Recollection recollection;
  private final List<Job> jobs = new ArrayList<>();
  private final Workers workers;

  public Run(Plan plan, Store store, Nursery nursery, Console console, Manner manner, Notes notes) {
    this.plan = plan;
    this.store = store;
    this.console = console;
    Graph graph = plan.graph();
    var siblings =
        new Siblings(
            graph.nodes(),
            graph.writers(),
            null,
            plan::isWanted,
            node -> manner.force() && plan.isPicked(node));
    for (Node node : plan.nodes()) {
      jobs.add(siblings.job(node));
    }
    var agenda = new Agenda(siblings, jobs);
    for (Review review : Review.of(jobs)) {
      review.planAll(graph);
      if (!manner.dry()) {
        agenda.addReview(Job.of(review), review.members());
      }
    }
    workers = new Workers(agenda.entries(), this::perform, manner);
    custody =
        new Custody(
            graph,
            store,
            nursery,
            manner.dry(),
            line -> console.say(line, Console.Colour.NONE, Console.Level.NORMAL));
    attempts = new Attempts(graph.disk(), nursery, custody.scratch(), workers::hasFailed);
    facts = new Facts(graph.disk(), store);
    var precedence = new Precedence(plan, custody, workers::await);
    var intake = new Intake(graph, custody, precedence, console, manner);
    caches = new Caches(graph.disk().layout(), console, manner);
    var parts =
        new Parts(
            graph.disk(),
            store,
            custody,
            facts,
            intake,
            precedence,
            attempts,
            caches,
            console,
            manner);
    tasks = new Tasks(parts);
    recollection = new Recollection(notes, plan, parts);
    fanouts = new Fanouts(graph, parts);
  }

  /** The pipeline's own tasks in this run, in plan order. */
  public List<Job> jobs() {
    return jobs;
  }

  public Recollection recollection() {
    return recollection;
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
    custody.begin();
    try (caches;
        var _ = new Preparations(jobs, attempts)) {
      supervise();
    }
  }

  private void supervise() throws IOException, InterruptedException {
    long start = System.nanoTime();
    workers.start();
    boolean abandoned = false;
    int waited = 0;
    while (!abandoned && !workers.await(TICK)) {
      List<Attempt> stuck = attempts.stuck();
      if (!stuck.isEmpty()) {
        workers.stop();
        stuck.forEach(Attempt::abandon);
        abandoned = true;
      }
      // A worker may also be stuck outside any action, as on a file server that does not answer.
      waited = isInterrupted() && attempts.running().isEmpty() ? waited + 1 : 0;
      abandoned |= waited > TICKS_TO_STOP;
      if (console.wantsProgress()) {
        console.display(display((System.nanoTime() - start) / 1_000_000));
      }
      console.flush();
    }
    console.display(List.of());
    Optional<Throwable> crash = workers.crash();
    if (crash.isPresent()) {
      interrupt();
    }
    if (abandoned || isInterrupted()) {
      attempts.nursery().endAll();
    }
    if (crash.isPresent()) {
      throw new IOException(Troubles.describe(crash.get()), crash.get());
    }
  }

  /** Whether an action is doing something that must not be cut short. */
  public boolean mustFinish() {
    return attempts.running().stream().anyMatch(Attempt::mustFinish);
  }

  /** Stops the run from another thread. */
  public void interrupt() {
    workers.stop();
    attempts.interrupt();
    store.interrupt();
    caches.interrupt();
  }

  public boolean isInterrupted() {
    return attempts.isInterrupted();
  }

  private Workers.Next perform(Job job) {
    Verdict recalled = job.isReview() ? null : recollection.recall(job);
    if (recalled != null) {
      return recalled;
    }
    Sightings seen = recollection.begin(job);
    Workers.Next next = attempt(job);
    recollection.end(job, seen, next);
    return next;
  }

  private Workers.Next attempt(Job job) {
    try {
      if (job.isReview()) {
        return job.review().perform(console);
      }
      return job.node().step().orElseThrow() instanceof Fanout fanout
          ? fanouts.perform(job, fanout)
          : tasks.perform(job, (Task) job.node().step().orElseThrow());
    } catch (IOException | RuntimeException | Error e) {
      return Verdict.failed("", Troubles.describe(e), job.newLog(console));
    }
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
}
