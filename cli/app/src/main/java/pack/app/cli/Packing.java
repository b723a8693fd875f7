package pack.app.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;
import pack.app.host.Host;
import pack.app.pipeline.Pipeline;
import pack.app.plan.Graph;
import pack.app.plan.Plan;
import pack.app.plan.Selector;
import pack.app.report.Reporter;
import pack.app.report.console.Console;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;
import pack.app.run.Manner;
import pack.app.run.Run;
import pack.app.state.Store;
import pack.app.watch.Watch;

/** {@code pack} with no subcommand: runs a selection, or under {@code -n} says what would run. */
final class Packing {
  /** Longer than tasks and their processes are given to stop. */
  private static final Duration TIME_TO_REPORT = Duration.ofSeconds(20);

  private final Session session;
  private final Plan plan;
  private final Manner manner;
  private final Console.Level level;
  private @Nullable Run finished;

  Packing(Session session, Plan plan, Manner manner, Console.Level level) {
    this.session = session;
    this.plan = plan;
    this.manner = manner;
    this.level = level;
  }

  static Packing of(Request request, Session session) throws IOException {
    Manner manner = manner(request, session);
    Graph graph = session.graph();
    var plan =
        new Plan(
            graph,
            selector(graph, "--stages", request.values("--stages")),
            selector(graph, "--skip", request.values("--skip")),
            request.has("--only"));
    return new Packing(session, plan, manner, request.level());
  }

  static Manner manner(Request request, Session session) throws IOException {
    if (request.has("--quiet") && request.has("--verbose")) {
      throw new PackException("-q and -v exclude each other");
    }
    boolean dry = request.has("--dry-run");
    var manner =
        new Manner(
            jobs(request.last("--jobs")),
            dry || request.has("--keep-going"),
            request.has("--force"),
            request.has("--strict"),
            dry,
            request.has("--sandbox"),
            session.cache(request.last("--cache"), request.has("--cache-read-only")));
    if (manner.sandbox()) {
      Host.current().requireSandbox();
    }
    return manner;
  }

  /** Several words are one selection, so that {@code pack why A + B} needs no quotes. */
  static Optional<Selector> selector(Graph graph, String option, List<String> words) {
    return words.isEmpty()
        ? Optional.empty()
        : Optional.of(new Selector(graph, option, String.join(",", words)));
  }

  static int jobs(Optional<String> text) {
    if (text.isEmpty()) {
      return Runtime.getRuntime().availableProcessors();
    }
    try {
      int jobs = Integer.parseInt(text.get());
      if (jobs >= 1) {
        return jobs;
      }
      throw new PackException("-j must be at least 1");
    } catch (NumberFormatException e) {
      throw new PackException("-j takes a number, not \"" + text.get() + "\"", e);
    }
  }

  int run() throws IOException, InterruptedException {
    return manner.dry() ? rehearse() : pack();
  }

  Plan plan() {
    return plan;
  }

  /** The run that {@link #run} has made, unless that was a dry one. */
  Run finished() {
    return Objects.requireNonNull(finished);
  }

  private int rehearse() throws IOException, InterruptedException {
    Pipeline pipeline = plan.graph().pipeline();
    var store = new Store(pipeline.layout(), pipeline.name());
    var run =
        new Run(
            plan,
            store,
            session.nursery(),
            session.console(Console.Level.QUIET),
            manner,
            session.shortcuts().notes());
    execute(run, store);
    Findings findings = run.findings();
    int stale = 0;
    for (Findings.Task task : findings.tasks()) {
      boolean current = task.status() == Report.Status.UP_TO_DATE;
      if (!task.group() && (!current || level == Console.Level.VERBOSE)) {
        stale += current ? 0 : 1;
        session.out().println(task.label() + ": " + foretell(task));
      }
    }
    if (stale == 0) {
      session.out().println("Nothing to do");
    }
    return findings.passed() ? Cli.OK : Cli.FAILED;
  }

  private static String foretell(Findings.Task task) {
    return switch (task.status()) {
      case UP_TO_DATE -> "up to date";
      case RAN ->
          (task.restored() ? "would be restored from the cache, as " : "would run, as ")
              + task.why();
      case FAILED -> "would fail";
      case BLOCKED -> "would be blocked, as " + task.why();
    };
  }

  private int pack() throws IOException, InterruptedException {
    session.lock();
    Console console = session.console(level);
    var reported = new CountDownLatch(1);
    Thread hook = null;
    try (Store store = session.store()) {
      var run =
          new Run(plan, store, session.nursery(), console, manner, session.shortcuts().notes());
      // On a signal the JVM runs this, then exits with 128 plus the signal's number.
      hook = new Thread(() -> stop(run, reported));
      Runtime.getRuntime().addShutdownHook(hook);
      store.open();
      var stages = new LinkedHashSet<String>();
      run.jobs().forEach(job -> stages.add(job.node().stage().name()));
      try (var reporter =
          new Reporter(session.invocation(), run.recollection(), console, List.copyOf(stages))) {
        if (store.wasDamaged()) {
          console.say(
              "NOTE: the state in .pack/ was damaged or of another version, and has been dropped",
              Console.Colour.CYAN,
              Console.Level.NORMAL);
        }
        execute(run, store);
        finished = run;
        Findings findings = run.findings();
        boolean passed = reporter.finish(findings, run.isInterrupted());
        if (!run.isInterrupted()) {
          session.shortcuts().remember(run.recollection(), findings, passed);
        }
        return passed ? Cli.OK : Cli.FAILED;
      }
    } finally {
      session.out().flush();
      reported.countDown();
      release(hook);
    }
  }

  private void execute(Run run, Store store) throws IOException, InterruptedException {
    Optional<Watch> watch = session.watch();
    if (watch.isPresent()) {
      watch.get().planned(plan);
      // The notes were read before the saves had ended.
      plan.graph().disk().forget();
    }
    run.execute();
    if (watch.isPresent()) {
      watch.get().ended(run, store);
    }
  }

  /** Lets go of the run, since this JVM may go on to others. */
  private static void release(@Nullable Thread hook) {
    try {
      if (hook != null) {
        Runtime.getRuntime().removeShutdownHook(hook);
      }
    } catch (IllegalStateException _) {
      // The JVM is ending.
    }
  }

  private static void stop(Run run, CountDownLatch reported) {
    if (reported.getCount() > 0) {
      run.interrupt();
      try {
        long left = TIME_TO_REPORT.toSeconds();
        while (left > 0 && !reported.await(1, TimeUnit.SECONDS)) {
          left = run.mustFinish() ? TIME_TO_REPORT.toSeconds() : left - 1;
        }
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
