package pack.app.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import pack.api.Outcome;
import pack.api.PackException;
import pack.api.Task;
import pack.api.TestResult;
import pack.app.cache.Result;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Troubles;
import pack.app.host.Stat;
import pack.app.outputs.Outputs;
import pack.app.report.console.Console;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Report;
import pack.app.sandbox.Sandbox;
import pack.app.state.Digest;
import pack.app.state.Fact;
import pack.app.state.Lines;
import pack.app.state.Store;
import pack.app.state.TaskRecord;

/** Runs a stale task, as often as its stage allows, and records it if the result can be reused. */
final class Execution {
  /** Tasks that differ by less than this count as equally slow. */
  private static final long WEIGHT_MS = 250;

  private static final String CHANGED = " changed while the task was running";

  private final Parts parts;
  private final Job job;
  private final Task task;
  private final Inputs inputs;
  private final Learnt remembered;
  private final Optional<Reuse> reuse;
  private final List<TestResult> failedTests = new ArrayList<>(0);
  private TaskLog log;
  private long started;
  private Predicate<Stat> older = _ -> false;
  private List<String> reported = List.of();
  private Map<String, Digest> written = Map.of();

  Execution(
      Parts parts, Job job, Task task, Inputs inputs, Learnt remembered, Optional<Reuse> reuse) {
    this.reuse = reuse;
    this.parts = parts;
    this.job = job;
    this.task = task;
    this.inputs = inputs;
    this.remembered = remembered;
    log = job.newLog(parts.console());
  }

  /** {@code before} holds its facts, unless it is never up to date. */
  Workers.Next run(String why, Optional<List<Fact>> before) throws IOException {
    Store store = parts.store();
    parts
        .console()
        .say(
            job.label() + ": Running, as " + why,
            Console.Colour.DIM,
            job.node().isDeclared() ? Console.Level.NORMAL : Console.Level.VERBOSE);
    store.begin(job.label());
    Outcome outcome = attempts();
    if (reuse.isPresent()) {
      reuse.get().ended(outcome);
    }
    var learnt = outcome.succeeded() ? new Learnt(job.node(), reported, parts.disk()) : remembered;
    int weight = job.isTop() ? 0 : (int) ((System.currentTimeMillis() - started) / WEIGHT_MS);
    store.hint(job.label(), new Store.Hints(learnt.keys(), weight));
    try {
      if (outcome.succeeded()
          && parts.precedence().of(job, learnt, true) == Precedence.Finding.WAIT) {
        log.progress(
            "It has read another task's output too early, and will run again after that task");
        return Workers.Next.WAITS;
      }
      if (outcome.succeeded()) {
        parts.intake().check(job, inputs, learnt);
        Lines lines = store.keep(job.label(), log.text());
        record(before, outcome, learnt, lines);
        return new Verdict(Report.Status.RAN, why, outcome, lines);
      }
    } catch (PackException e) {
      outcome = Outcome.failure(Troubles.describe(e)).withTests(outcome.tests());
    }
    log.fail(outcome);
    return new Verdict(Report.Status.FAILED, why, outcome, store.keep(job.label(), log.text()));
  }

  private void record(Optional<List<Fact>> before, Outcome outcome, Learnt learnt, Lines lines)
      throws IOException {
    parts.intake().checkFolders(job);
    if (before.isEmpty() || !outcome.reusable()) {
      return;
    }
    // Hashed first, so that a file which changes meanwhile shows as disturbed.
    List<Fact> facts = parts.facts().with(before.get(), job.node(), inputs, learnt, written);
    SortedMap<String, String> reads =
        reuse.isPresent() ? reuse.get().hashes(learnt) : Collections.emptySortedMap();
    Optional<String> disturbed = inputs.disturbed().map(file -> file + CHANGED);
    disturbed = disturbed.isPresent() ? disturbed : disturbed(learnt);
    if (disturbed.isPresent()) {
      log.progress(disturbed.get() + ", so it will run again next time");
    } else {
      parts
          .store()
          .finish(
              job.label(),
              new TaskRecord(facts, lines, outcome.tests(), parts.manner().confines(task)));
      if (reuse.isPresent()) {
        reuse.get().keep(new Result(log.text(), outcome.tests(), reads), written);
      }
    }
  }

  /** What is wrong with the first reported file that may not be as the task saw it. */
  private Optional<String> disturbed(Learnt learnt) throws IOException {
    for (String key : learnt.keys()) {
      Listing.Found file = learnt.files().get(parts.disk().straight(key));
      Stat now = file == null ? null : parts.disk().stat(file.real());
      if (file == null || now == null) {
        return Optional.of("The task says that it read " + key + ", which is not a file now");
      }
      Listing.Found then = remembered.files().getOrDefault(key, inputs.files().get(key));
      boolean unchanged =
          then != null
              ? then.stat().isSame(now)
              : older.test(now) || parts.precedence().isOutput(job, file.real());
      if (!unchanged) {
        return Optional.of(key + CHANGED);
      }
    }
    return Optional.empty();
  }

  private Outcome attempts() throws IOException {
    int tries = job.node().stage().rules().retries() + 1;
    Outcome outcome = attempt();
    for (int done = 1;
        !outcome.succeeded() && done < tries && !parts.attempts().isInterrupted();
        done++) {
      log.progress(
          "Attempt " + done + " of " + tries + " failed: " + outcome.problem().orElseThrow());
      outcome.tests().stream().filter(test -> test.status().isFailure()).forEach(failedTests::add);
      log = job.newLog(parts.console());
      outcome = attempt();
    }
    return failedTests.isEmpty() || !outcome.succeeded()
        ? outcome
        : outcome.withTests(outcome.tests().stream().map(this::flaky).toList()).notReusable();
  }

  private Outcome attempt() throws IOException {
    Outputs outputs = parts.custody().of(job.node(), Outputs.Mode.of(task));
    Outcome outcome;
    started = System.currentTimeMillis();
    try {
      outputs.prepare();
      if (task.reportsReads()) {
        older = parts.store().mark();
      }
      Attempt attempt = parts.attempts().of(job, log, outputs::place);
      Optional<Sandbox> sandbox =
          parts.manner().confines(task) ? Optional.of(sandbox(attempt)) : Optional.empty();
      sandbox.ifPresent(attempt::confine);
      try {
        outcome = attempt.call(() -> task.action().run(attempt));
      } finally {
        parts.disk().forget();
      }
      if (outcome.succeeded() && parts.manner().strict() && log.warned()) {
        outcome = Outcome.failure(Manner.STRICT).withTests(outcome.tests());
      }
      if (outcome.succeeded()) {
        written = outputs.commit();
        parts.disk().forget();
        reported = attempt.reported();
        return outcome;
      }
      sandbox.ifPresent(
          box -> box.advice().forEach(advice -> log.error("under --sandbox, " + advice)));
    } catch (PackException | IOException e) {
      outcome = Outcome.failure(Troubles.describe(e));
    }
    outputs.rollBack();
    parts.disk().forget();
    return outcome;
  }

  private Sandbox sandbox(Attempt attempt) throws IOException {
    Layout layout = parts.disk().layout();
    List<Path> files = inputs.files().keySet().stream().map(layout::path).toList();
    List<Path> folders =
        job.node().readings().stream()
            .filter(reading -> !reading.isImplicit())
            .flatMap(reading -> reading.globs().stream())
            .map(glob -> layout.path(glob.base()))
            .filter(Files::isDirectory)
            .toList();
    Predicate<Path> also =
        path ->
            task.reportsReads() && parts.precedence().mayRead(job, layout.key(Layout.text(path)));
    Map<Boolean, List<Path>> written =
        job.node().writings().stream()
            .map(writing -> layout.path(writing.real()))
            .collect(Collectors.partitioningBy(Files::isDirectory));
    return new Sandbox(
        layout.root(),
        new Sandbox.Reads(files, folders, also),
        new Sandbox.Writes(
            requireNonNull(written.get(false)),
            requireNonNull(written.get(true)),
            attempt.scratch()));
  }

  private TestResult flaky(TestResult test) {
    for (TestResult failure : failedTests) {
      if (test.status() == TestResult.Status.PASSED
          && failure.name().equals(test.name())
          && failure.platform().equals(test.platform())) {
        return test.withStatus(TestResult.Status.FLAKY)
            .withReason("passed on a retry, after: " + failure.reason())
            .withOutput(failure.output())
            .withDiff(failure.diff());
      }
    }
    return test;
  }
}
