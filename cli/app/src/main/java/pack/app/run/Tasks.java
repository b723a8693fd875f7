package pack.app.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import pack.api.Outcome;
import pack.api.PackException;
import pack.api.Task;
import pack.api.TestResult;
import pack.app.disk.Layout;
import pack.app.disk.Troubles;
import pack.app.host.Stat;
import pack.app.plan.Node;
import pack.app.report.console.Console;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Report;
import pack.app.state.Fact;
import pack.app.state.Lines;
import pack.app.state.Store;
import pack.app.state.TaskRecord;

/** Brings a task up to date: checks its record, and if need be runs it and records it anew. */
final class Tasks {
  private final Layout layout;
  private final Store store;
  private final Facts facts;
  private final Attempts attempts;
  private final Console console;
  private final Manner manner;

  Tasks(
      Layout layout, Store store, Facts facts, Attempts attempts, Console console, Manner manner) {
    this.layout = layout;
    this.store = store;
    this.facts = facts;
    this.attempts = attempts;
    this.console = console;
    this.manner = manner;
  }

  Verdict perform(Job job, Task task) throws IOException {
    Optional<Job> pending = manner.dry() ? job.pendingFeeder() : Optional.empty();
    // These lines are not the task's own: they are found anew on each run.
    TaskLog checks = newLog(job);
    SortedMap<String, Stat> inputs;
    try {
      inputs = facts.inputs(job.node(), pending.isPresent() ? _ -> {} : checks::warning);
    } catch (PackException e) {
      if (pending.isPresent()) {
        return Verdict.wouldRun("an input is still to be made by " + pending.get().label());
      }
      throw e;
    }
    if (checks.warned()) {
      job.say(new Lines.Inline(checks.text()));
      if (manner.strict()) {
        throw new PackException(Manner.STRICT);
      }
    }
    List<Fact> before = task.alwaysRuns().isPresent() ? List.of() : facts.before(job, task, inputs);
    Optional<TaskRecord> record = store.record(job.label());
    Optional<String> why = why(job, task, before, record);
    if (why.isEmpty() && pending.isPresent()) {
      return Verdict.wouldRun(
          "it reads the output of " + pending.get().label() + ", if that changes");
    }
    if (why.isEmpty()) {
      Optional<String> stored = store.text(record.orElseThrow().lines());
      if (stored.isPresent()) {
        return replay(job, record.orElseThrow(), stored.get());
      }
    }
    String reason = why.orElse("its stored lines are damaged");
    return manner.dry() ? Verdict.wouldRun(reason) : run(job, task, reason, inputs, before);
  }

  private Optional<String> why(Job job, Task task, List<Fact> before, Optional<TaskRecord> record)
      throws IOException {
    if (task.alwaysRuns().isPresent()) {
      return task.alwaysRuns();
    }
    if (job.isForced()) {
      return Optional.of("--force was given");
    }
    if (record.isEmpty()) {
      return Optional.of(
          store.knows(job.label())
              ? "its last run failed, was stopped or cannot be reused"
              : "it has not run before");
    }
    return Fact.difference(record.get().facts(), withOutputs(job, before));
  }

  private List<Fact> withOutputs(Job job, List<Fact> before) throws IOException {
    var all = new ArrayList<>(before);
    for (Node.Writing writing : job.node().writings()) {
      facts.output(writing.key(), all);
    }
    return all;
  }

  private Verdict replay(Job job, TaskRecord record, String stored) {
    console.detail(job.label() + ": Up to date");
    TaskLog log = newLog(job);
    log.replay(stored);
    if (manner.strict() && log.warned()) {
      job.say(record.lines());
      throw new PackException(Manner.STRICT);
    }
    return new Verdict(
        Report.Status.UP_TO_DATE, "", Outcome.success().withTests(record.tests()), record.lines());
  }

  private Verdict run(
      Job job, Task task, String why, SortedMap<String, Stat> inputs, List<Fact> before)
      throws IOException {
    console.say(
        job.label() + ": Running, as " + why,
        Console.Colour.DIM,
        job.isTop() ? Console.Level.NORMAL : Console.Level.VERBOSE);
    store.begin(job.label());
    int tries = job.node().stage().rules().retries() + 1;
    var failedTests = new ArrayList<TestResult>();
    TaskLog log = newLog(job);
    Outcome outcome = attempt(job, task, log);
    for (int done = 1; !outcome.succeeded() && done < tries && !attempts.isInterrupted(); done++) {
      log.progress(
          "Attempt " + done + " of " + tries + " failed: " + outcome.problem().orElseThrow());
      outcome.tests().stream().filter(test -> test.status().isFailure()).forEach(failedTests::add);
      log = newLog(job);
      outcome = attempt(job, task, log);
    }
    if (!outcome.succeeded()) {
      log.fail(outcome.problem().orElseThrow());
      return new Verdict(Report.Status.FAILED, why, outcome, store.keep(job.label(), log.text()));
    }
    if (!failedTests.isEmpty()) {
      outcome =
          outcome
              .withTests(outcome.tests().stream().map(test -> flaky(test, failedTests)).toList())
              .notReusable();
    }
    Lines lines = store.keep(job.label(), log.text());
    if (task.alwaysRuns().isEmpty() && outcome.reusable()) {
      Optional<String> disturbed = facts.disturbed(job.node(), inputs);
      if (disturbed.isPresent()) {
        log.progress(
            disturbed.get()
                + " changed while the task was running, so it will run again next time");
      } else {
        var record = new TaskRecord(withOutputs(job, before), lines, outcome.tests());
        store.finish(job.label(), record, job.isTop() && !task.inPlace());
      }
    }
    return new Verdict(Report.Status.RAN, why, outcome, lines);
  }

  private Outcome attempt(Job job, Task task, TaskLog log) throws IOException {
    var outputs = new Outputs(job.node(), task.inPlace(), layout);
    Outcome outcome;
    try {
      outputs.prepare();
      Attempt attempt = attempts.of(job, log);
      outcome = attempt.call(() -> task.action().run(attempt));
      if (outcome.succeeded() && manner.strict() && log.warned()) {
        outcome = Outcome.failure(Manner.STRICT).withTests(outcome.tests());
      }
      if (outcome.succeeded()) {
        outputs.commit();
        return outcome;
      }
    } catch (PackException | IOException e) {
      outcome = Outcome.failure(Troubles.describe(e));
    }
    outputs.rollBack();
    return outcome;
  }

  private static TestResult flaky(TestResult test, List<TestResult> failures) {
    for (TestResult failure : failures) {
      if (test.status() == TestResult.Status.PASSED
          && failure.name().equals(test.name())
          && failure.platform().equals(test.platform())) {
        return new TestResult(
            test.name(),
            test.platform(),
            TestResult.Status.FLAKY,
            test.ms(),
            "passed on a retry, after: " + failure.reason(),
            failure.output(),
            failure.diff());
      }
    }
    return test;
  }

  private TaskLog newLog(Job job) {
    return new TaskLog(job.node().unit().instance().label(), console);
  }
}
