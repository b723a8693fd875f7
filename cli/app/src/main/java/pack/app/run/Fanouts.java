package pack.app.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import pack.api.Fanout;
import pack.api.Outcome;
import pack.api.PackException;
import pack.app.disk.FileTrees;
import pack.app.disk.Sightings;
import pack.app.disk.Troubles;
import pack.app.plan.FileTasks;
import pack.app.plan.Graph;
import pack.app.plan.Node;
import pack.app.plan.Nodes;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Report;
import pack.app.state.Lines;

/** Expands fanouts, and joins them once their tasks have ended. */
final class Fanouts {
  private final Graph graph;
  private final Parts parts;
  private final Manner manner;
  private final Map<Job, Fanout.Expansion> open = new ConcurrentHashMap<>();

  Fanouts(Graph graph, Parts parts) {
    this.graph = graph;
    this.parts = parts;
    manner = parts.manner();
  }

  Workers.Next perform(Job job, Fanout fanout) throws IOException {
    TaskLog log = job.newLog(parts.console());
    Fanout.Expansion expansion = open.remove(job);
    try {
      return expansion == null ? expand(job, fanout, log) : join(job, expansion, log);
    } catch (PackException e) {
      return Verdict.failed("", Troubles.describe(e), log);
    } finally {
      if (job.node().unit().eachFile().isEmpty()) {
        parts.disk().forget();
      }
    }
  }

  private Workers.Next expand(Job job, Fanout fanout, TaskLog log) throws IOException {
    Node node = job.node();
    if (!manner.dry()) {
      parts.custody().clearFiles(node);
    }
    Optional<Inputs> inputs = parts.intake().list(job);
    if (inputs.isEmpty()) {
      return Workers.Next.WAITS;
    }
    Optional<Job> pending = manner.dry() ? job.pendingFeeder() : Optional.empty();
    if (pending.isPresent()) {
      return Verdict.wouldRun(
          "its tasks are known only once " + pending.get().label() + " has run");
    }
    parts.intake().check(job, inputs.get());
    Attempt attempt = attempt(job, log);
    Fanout.Expansion expansion = attempt.call(() -> fanout.expander().expand(attempt));
    if (manner.strict() && log.warned()) {
      throw new PackException(Manner.STRICT);
    }
    Nodes members;
    if (node.unit().eachFile().isPresent()) {
      members = FileTasks.of(node, graph, file -> parts.custody().isWrittenBy(node, file));
      parts.custody().dead().expanded(node, members.nodes());
    } else {
      Sightings seen = parts.disk().sightings();
      attempt.observed().ifPresentOrElse(found -> found.forEach(seen::addObserved), seen::spoil);
      members = Nodes.of(node, expansion.steps(), parts.disk());
    }
    job.say(new Lines.Inline(log.text()));
    var siblings =
        new Siblings(members.nodes(), members.writers(), job, _ -> true, _ -> job.isForced());
    job.adopt(siblings, expansion.partial());
    open.put(job, expansion);
    return new Workers.Next.Expanded(new Agenda(siblings, slowestFirst(siblings.jobs())).entries());
  }

  private List<Job> slowestFirst(List<Job> jobs) {
    var weights = new HashMap<Job, Integer>();
    for (Job job : jobs) {
      weights.put(job, parts.store().hints(job.label()).weight());
    }
    var sorted = new ArrayList<>(jobs);
    sorted.sort(Comparator.comparing(weights::get, Comparator.reverseOrder()));
    return sorted;
  }

  private Attempt attempt(Job job, TaskLog log) {
    return parts
        .attempts()
        .of(
            job,
            log,
            writing -> {
              Path path = parts.disk().layout().path(writing.key());
              FileTrees.makeFolder(
                  writing.output().folder() ? path : requireNonNull(path.getParent()));
              return path;
            });
  }

  private Verdict join(Job job, Fanout.Expansion expansion, TaskLog log) throws IOException {
    List<Job> members = job.children();
    long failed = members.stream().filter(member -> !member.verdict().succeeded()).count();
    long ran =
        members.stream()
            .filter(member -> member.verdict().status() != Report.Status.UP_TO_DATE)
            .count();
    Outcome given =
        failed == 0
            ? Outcome.success()
            : Outcome.failure(failed + " of its " + members.size() + " tasks did not succeed");
    Outcome own = Outcome.success();
    if (!manner.dry()) {
      Attempt attempt = attempt(job, log);
      own = attempt.call(() -> expansion.join().run(attempt, given.withTests(job.tests())));
      if (own.succeeded() && manner.strict() && log.warned()) {
        throw new PackException(Manner.STRICT);
      }
      own.problem().ifPresent(log::fail);
      parts.custody().noteFiles(job.node(), failed == 0 && own.succeeded());
      if (!expansion.partial()) {
        parts.custody().sweep(job.node(), requireNonNull(job.members()).writers());
      }
    }
    Report.Status status =
        failed > 0 || !own.succeeded()
            ? Report.Status.FAILED
            : ran > 0 ? Report.Status.RAN : Report.Status.UP_TO_DATE;
    String why = ran > 0 ? ran + " of its " + members.size() + " tasks were not up to date" : "";
    return new Verdict(status, why, own, new Lines.Inline(log.text()));
  }
}
