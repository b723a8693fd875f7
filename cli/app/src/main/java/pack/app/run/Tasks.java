package pack.app.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Outcome;
import pack.api.PackException;
import pack.api.Task;
import pack.app.cache.Cache;
import pack.app.cache.Result;
import pack.app.report.console.Console;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Report;
import pack.app.state.Digest;
import pack.app.state.Fact;
import pack.app.state.Store;
import pack.app.state.TaskRecord;

/** Decides whether a task is up to date, and replays it, restores it or has it run. */
final class Tasks {
  private final Parts parts;

  Tasks(Parts parts) {
    this.parts = parts;
  }

  Workers.Next perform(Job job, Task task) throws IOException {
    Store store = parts.store();
    Intake intake = parts.intake();
    Optional<Inputs> listed = intake.list(job);
    if (listed.isEmpty()) {
      return Workers.Next.WAITS;
    }
    Inputs inputs = listed.get();
    var learnt = new Learnt(job.node(), store.hints(job.label()).read(), parts.disk());
    Precedence.Finding order = parts.precedence().of(job, learnt, false);
    if (order == Precedence.Finding.WAIT) {
      return Workers.Next.WAITS;
    }
    Optional<Job> pending = parts.manner().dry() ? job.pendingFeeder() : Optional.empty();
    if (pending.isEmpty()) {
      intake.check(job, inputs);
    } else if (inputs.lacksAFile()) {
      return Verdict.wouldRun("an input is still to be made by " + pending.get().label());
    }

    Optional<String> always =
        job.node().stage().rules().always()
            ? Optional.of("its stage has always: true")
            : task.alwaysRuns();
    List<Fact> before =
        always.isPresent() ? List.of() : parts.facts().before(job.node(), task, inputs);
    Optional<TaskRecord> record = store.record(job.label());
    Optional<String> why = always.or(() -> withoutLooking(job, task, record));
    if (why.isEmpty()) {
      List<Fact> now = parts.facts().with(before, job.node(), inputs, learnt, Map.of());
      why = Fact.difference(record.orElseThrow().facts(), now);
    }
    if (why.isEmpty() && order == Precedence.Finding.DOUBT) {
      why = Optional.of("it has read the output of a task that it cannot wait for");
    }
    if (why.isEmpty() && pending.isPresent()) {
      return Verdict.wouldRun(
          "it reads the output of " + pending.get().label() + ", if that changes");
    }
    if (why.isEmpty()) {
      Optional<String> stored = store.text(record.orElseThrow().lines());
      if (stored.isPresent()) {
        intake.check(job, inputs, learnt);
        parts.console().detail(job.label() + ": Up to date");
        return replay(job, record.orElseThrow(), stored.get());
      }
    }
    String reason = why.orElse("its stored lines are damaged");
    Optional<List<Fact>> facts = always.isPresent() ? Optional.empty() : Optional.of(before);
    Optional<Reuse> reuse =
        parts.caches().serve(job, task) && pending.isEmpty()
            ? Optional.of(new Reuse(parts, job, task, facts))
            : Optional.empty();
    Optional<Cache.Hit> hit = reuse.isPresent() ? reuse.get().find() : Optional.empty();
    if (parts.manner().dry()) {
      return hit.isPresent() ? Verdict.wouldRun(reason).fromCache() : Verdict.wouldRun(reason);
    }
    parts.attempts().change();
    parts.disk().sightings().spoil();
    if (hit.isPresent()) {
      Optional<Workers.Next> restored =
          restore(job, task, inputs, before, reuse.orElseThrow(), hit.get());
      if (restored.isPresent()) {
        return restored.get();
      }
    }
    return new Execution(parts, job, task, inputs, learnt, reuse).run(reason, facts);
  }

  /** Takes a hit for the task's result, unless the task has to run after all. */
  private Optional<Workers.Next> restore(
      Job job, Task task, Inputs inputs, List<Fact> before, Reuse reuse, Cache.Hit hit)
      throws IOException {
    Store store = parts.store();
    Result result = hit.result();
    var learnt = new Learnt(job.node(), result.reads().keySet(), parts.disk());
    Precedence.Finding order = parts.precedence().of(job, learnt, false);
    if (order == Precedence.Finding.WAIT) {
      return Optional.of(Workers.Next.WAITS);
    }
    if (order == Precedence.Finding.DOUBT || !reuse.hashes(learnt).equals(result.reads())) {
      return Optional.empty();
    }
    parts.intake().check(job, inputs, learnt);
    store.begin(job.label());
    Optional<Map<String, Digest>> written = reuse.restore(hit);
    if (written.isEmpty()) {
      return Optional.empty();
    }
    store.hint(job.label(), new Store.Hints(learnt.keys(), store.hints(job.label()).weight()));
    var record =
        new TaskRecord(
            parts.facts().with(before, job.node(), inputs, learnt, written.get()),
            store.keep(job.label(), result.lines()),
            result.tests(),
            parts.manner().confines(task));
    // The outputs are those of the key, so they are right only if the record is of the same files.
    if (!reuse.hashes(new Learnt(job.node(), learnt.keys(), parts.disk())).equals(result.reads())) {
      return Optional.empty();
    }
    store.finish(job.label(), record);
    parts
        .console()
        .say(
            job.label() + ": Restored from the cache",
            Console.Colour.DIM,
            job.node().isDeclared() ? Console.Level.NORMAL : Console.Level.VERBOSE);
    return Optional.of(replay(job, record, result.lines()).fromCache());
  }

  /** Why it has to run whatever its facts are. */
  private Optional<String> withoutLooking(Job job, Task task, Optional<TaskRecord> record) {
    if (job.isForced()) {
      return Optional.of("--force was given");
    }
    if (record.isEmpty()) {
      return Optional.of(
          parts.store().knows(job.label())
              ? "its last run failed, was stopped or cannot be reused"
              : "it has not run before");
    }
    return parts.manner().confines(task) && !record.get().confined()
        ? Optional.of("it has not run under --sandbox")
        : Optional.empty();
  }

  private Verdict replay(Job job, TaskRecord record, String stored) throws IOException {
    if (Facts.hasFolder(record.facts())) {
      parts.intake().checkFolders(job);
    }
    parts.custody().confirm(job.node());
    TaskLog log = job.newLog(parts.console());
    log.replay(stored);
    if (parts.manner().strict() && log.warned()) {
      job.say(record.lines());
      throw new PackException(Manner.STRICT);
    }
    return new Verdict(
        Report.Status.UP_TO_DATE, "", Outcome.success().withTests(record.tests()), record.lines());
  }
}
