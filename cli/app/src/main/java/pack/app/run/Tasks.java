package pack.app.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Outcome;
import pack.api.PackException;
import pack.api.Task;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Report;
import pack.app.state.Fact;
import pack.app.state.Store;
import pack.app.state.TaskRecord;

/** Decides whether a task is up to date, and replays it or has it run. */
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
        return replay(job, record.orElseThrow(), stored.get());
      }
    }
    String reason = why.orElse("its stored lines are damaged");
    return parts.manner().dry()
        ? Verdict.wouldRun(reason)
        : new Execution(parts, job, task, inputs, learnt)
            .run(reason, always.isPresent() ? Optional.empty() : Optional.of(before));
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
    parts.console().detail(job.label() + ": Up to date");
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
