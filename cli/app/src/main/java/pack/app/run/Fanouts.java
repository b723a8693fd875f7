package pack.app.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import pack.api.Fanout;
import pack.api.Outcome;
import pack.api.PackException;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Troubles;
import pack.app.plan.Node;
import pack.app.plan.Steps;
import pack.app.plan.Writers;
import pack.app.report.console.Console;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Report;
import pack.app.state.Lines;

/** Expands fanouts, and joins them once their steps have ended. */
final class Fanouts {
  private record Open(Steps steps, Fanout.Join join, boolean partial) {}

  private final Layout layout;
  private final Facts facts;
  private final Attempts attempts;
  private final Console console;
  private final Manner manner;
  private final Map<Job, Open> open = new ConcurrentHashMap<>();

  Fanouts(Layout layout, Facts facts, Attempts attempts, Console console, Manner manner) {
    this.layout = layout;
    this.facts = facts;
    this.attempts = attempts;
    this.console = console;
    this.manner = manner;
  }

  Workers.Next perform(Job job, Fanout fanout) throws IOException {
    var log = new TaskLog(job.node().unit().instance().label(), console);
    Open expanded = open.remove(job);
    try {
      return expanded == null
          ? expand(job, fanout, log)
          : new Workers.Next.Done(join(job, expanded, log));
    } catch (PackException e) {
      return new Workers.Next.Done(Verdict.failed("", Troubles.describe(e), log));
    }
  }

  private Workers.Next expand(Job job, Fanout fanout, TaskLog log) throws IOException {
    Optional<Job> pending = manner.dry() ? job.pendingFeeder() : Optional.empty();
    if (pending.isPresent()) {
      return new Workers.Next.Done(
          Verdict.wouldRun("its steps are known only once " + pending.get().label() + " has run"));
    }
    for (Node.Writing writing : job.node().writings()) {
      if (!manner.dry() && !writing.output().folder()) {
        FileTrees.delete(layout.path(writing.key()));
      }
    }
    facts.inputs(job.node(), log::warning);
    Attempt attempt = attempts.of(job, log);
    Fanout.Expansion expansion = attempt.call(() -> fanout.expander().expand(attempt));
    if (manner.strict() && log.warned()) {
      throw new PackException(Manner.STRICT);
    }
    Steps steps = Steps.of(job.node(), expansion.steps(), layout);
    job.say(new Lines.Inline(log.text()));
    job.adopt(
        steps.nodes().stream().map(node -> new Job(node, job, job.isForced())).toList(),
        expansion.partial());
    open.put(job, new Open(steps, expansion.join(), expansion.partial()));
    return new Workers.Next.Expanded(Job.entries(steps.nodes(), job.children()));
  }

  private Verdict join(Job job, Open expanded, TaskLog log) throws IOException {
    List<Job> steps = job.children();
    long failed = steps.stream().filter(step -> !step.verdict().succeeded()).count();
    long ran =
        steps.stream().filter(step -> step.verdict().status() != Report.Status.UP_TO_DATE).count();
    Outcome given =
        failed == 0
            ? Outcome.success()
            : Outcome.failure(failed + " of its " + steps.size() + " steps did not succeed");
    Outcome own = Outcome.success();
    if (!manner.dry()) {
      Attempt attempt = attempts.of(job, log);
      own = attempt.call(() -> expanded.join.run(attempt, given.withTests(job.tests())));
      if (own.succeeded() && manner.strict() && log.warned()) {
        throw new PackException(Manner.STRICT);
      }
      own.problem().ifPresent(log::fail);
      for (Node.Writing writing : job.node().writings()) {
        if (writing.output().folder()) {
          if (!expanded.partial) {
            sweep(writing.key(), job.node(), expanded.steps.writers());
          }
        } else if (failed == 0 && own.succeeded() && !Files.exists(layout.path(writing.key()))) {
          throw new PackException("it ended well but did not write its output " + writing.key());
        }
      }
    }
    Report.Status status =
        failed > 0 || !own.succeeded()
            ? Report.Status.FAILED
            : ran > 0 ? Report.Status.RAN : Report.Status.UP_TO_DATE;
    String why = ran > 0 ? ran + " of its " + steps.size() + " steps were not up to date" : "";
    return new Verdict(status, why, own, new Lines.Inline(log.text()));
  }

  /** Removes from a fanout's folder whatever neither it nor one of its steps now writes. */
  private void sweep(String folder, Node fanout, Writers writers) throws IOException {
    Path path = layout.path(folder);
    if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    for (String name : FileTrees.names(path)) {
      String key = Layout.child(folder, name);
      List<Writers.Claim> claims = writers.overlapping(key);
      List<String> own =
          fanout.writings().stream()
              .map(Node.Writing::key)
              .filter(written -> Layout.within(written, key))
              .toList();
      if (claims.isEmpty() && own.isEmpty()) {
        FileTrees.delete(layout.path(key));
      } else if (!own.contains(key)
          && (claims.isEmpty() || !Layout.within(key, claims.getFirst().key()))) {
        sweep(key, fanout, writers);
      }
    }
  }
}
