package pack.app.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.Instance;
import pack.api.Resource;
import pack.api.Task;
import pack.api.TestResult;
import pack.app.plan.Node;
import pack.app.report.data.Findings;
import pack.app.report.data.Findings.Span;
import pack.app.report.data.Report;
import pack.app.state.Lines;

/** A step in one run, and what became of it. One thread at a time works on it. */
public final class Job {
  private final Node node;
  private final @Nullable Job parent;
  private final boolean forced;
  private final List<Job> feeders = new ArrayList<>(0);
  private final List<Lines> before = new ArrayList<>(0);
  private final List<Span> spans = new ArrayList<>(1);
  private List<Job> children = List.of();
  private boolean partial;
  private volatile Verdict verdict = Verdict.blocked("the run had stopped");

  Job(Node node, @Nullable Job parent, boolean forced) {
    this.node = node;
    this.parent = parent;
    this.forced = forced;
  }

  /** Schedules sibling nodes. Those that {@code jobs} has no job for only pass on the order. */
  static List<Scheduler.Entry<Job>> entries(List<Node> nodes, List<Job> jobs) {
    Job[] byNumber = new Job[nodes.size()];
    int[] ranks = new int[nodes.size()];
    for (int i = 0; i < jobs.size(); i++) {
      byNumber[jobs.get(i).node.number()] = jobs.get(i);
      ranks[jobs.get(i).node.number()] = i;
    }
    var entries = new ArrayList<Scheduler.Entry<Job>>(nodes.size());
    for (Node node : nodes) {
      Job job = byNumber[node.number()];
      for (Node.Edge edge : node.edges()) {
        Job feeder = byNumber[edge.to().number()];
        if (job != null && feeder != null && edge.feeds()) {
          job.feeders.add(feeder);
        }
      }
      List<Resource> resources =
          node.step().orElse(null) instanceof Task task ? task.resources() : List.of();
      entries.add(
          new Scheduler.Entry<>(
              job == null ? new Job(node, null, false) : job,
              job != null,
              ranks[node.number()],
              node.prerequisites(),
              resources));
    }
    return entries;
  }

  public Node node() {
    return node;
  }

  public String label() {
    return node.label();
  }

  /** Whether the pipeline declares it, as opposed to a fanout. */
  public boolean isTop() {
    return parent == null;
  }

  boolean isForced() {
    return forced;
  }

  /** In a dry run, the first step that would run and whose outputs this one reads. */
  Optional<Job> pendingFeeder() {
    return feeders.stream()
        .filter(feeder -> feeder.verdict.status() != Report.Status.UP_TO_DATE)
        .findFirst();
  }

  public Verdict verdict() {
    return verdict;
  }

  void conclude(Verdict result) {
    verdict = result;
  }

  public List<Job> children() {
    return children;
  }

  void adopt(List<Job> steps, boolean filtered) {
    partial = filtered;
    children = steps;
  }

  /** Adds lines that come before those of its steps and of its verdict. */
  synchronized void say(Lines lines) {
    before.add(lines);
  }

  synchronized void worked(Span span) {
    spans.add(span);
  }

  /** Adds this job and all beneath it, in plan order. */
  synchronized void flatten(List<Findings.Task> into) {
    Instance instance = node.unit().instance();
    into.add(
        new Findings.Task(
            instance.stage(),
            instance.name(),
            label(),
            !children.isEmpty(),
            partial,
            verdict.status(),
            false,
            verdict.why(),
            verdict.outcome(),
            List.copyOf(spans)));
    for (Job child : children) {
      child.flatten(into);
    }
  }

  /** Adds its lines and those of its steps, in plan order. */
  synchronized void lines(List<Lines> into) {
    into.addAll(before);
    for (Job child : children) {
      child.lines(into);
    }
    into.add(verdict.lines());
  }

  /** The test results of this job and all beneath it. */
  List<TestResult> tests() {
    var tests = new ArrayList<TestResult>();
    children.forEach(child -> tests.addAll(child.tests()));
    tests.addAll(verdict.outcome().tests());
    return tests;
  }
}
