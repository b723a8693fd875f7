package pack.app.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pack.api.Instance;
import pack.api.TestResult;
import pack.app.plan.Node;
import pack.app.report.console.Console;
import pack.app.report.console.TaskLog;
import pack.app.report.data.Findings;
import pack.app.report.data.Findings.Span;
import pack.app.report.data.Report;
import pack.app.state.Lines;

/** A task in one run, and what became of it. One thread at a time works on it. */
public final class Job {
  private static final Verdict STOPPED = Verdict.blocked("the run had stopped");

  private final Node node;
  private final @Nullable Job parent;
  private final Siblings siblings;
  private final boolean selected;
  private final boolean forced;
  private final Set<Job> feeders = new LinkedHashSet<>(0);
  private final List<Lines> before = new ArrayList<>(0);
  private final List<Span> spans = new ArrayList<>(1);
  private @Nullable Lines after;
  private volatile @Nullable Siblings members;
  private @Nullable Review review;
  private boolean partial;
  private boolean unforeseen;
  private volatile Verdict verdict = STOPPED;

  Job(Node node, @Nullable Job parent, Siblings siblings, boolean selected, boolean forced) {
    this.node = node;
    this.parent = parent;
    this.siblings = siblings;
    this.selected = selected;
    this.forced = forced;
  }

  /** A job that is in no report, and goes by the name of the last one that it judges. */
  static Job of(Review review) {
    Job last = review.members().getLast();
    var job = new Job(last.node, null, last.siblings, true, false);
    job.review = review;
    return job;
  }

  boolean isReview() {
    return review != null;
  }

  Review review() {
    return requireNonNull(review);
  }

  @Nullable Job parent() {
    return parent;
  }

  /** The job of the pipeline's own task that this one belongs to. */
  Job top() {
    return parent == null ? this : parent.top();
  }

  Siblings siblings() {
    return siblings;
  }

  /** A fanout's tasks, once they are known. */
  @Nullable Siblings members() {
    return members;
  }

  /** Whether it is part of this run. */
  boolean isSelected() {
    return selected;
  }

  /** Notes that a job at this level, or one beneath it, may read what that sibling writes. */
  void mayRead(Job level, Node writer) {
    unforeseen = unforeseen || !level.node.waitsFor(writer);
  }

  /** Whether it may have to wait for a job that the graph does not put before it. */
  boolean mayWaitUnforeseen() {
    return unforeseen;
  }

  void feedFrom(Job writer) {
    feeders.add(writer);
  }

  TaskLog newLog(Console console) {
    return new TaskLog(node.unit().instance().label(), console);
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

  /** In a dry run, the first task that would run and whose outputs this one reads. */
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
    Siblings known = members;
    return known == null ? List.of() : known.jobs();
  }

  void adopt(Siblings found, boolean filtered) {
    partial = filtered;
    members = found;
  }

  /** Adds lines that come after those of its verdict. */
  synchronized void append(Lines lines) {
    after = lines;
  }

  /** Drops the lines of a turn that has to be taken again. */
  synchronized void retract() {
    before.clear();
  }

  /** Adds lines that come before those of its tasks and of its verdict. */
  synchronized void say(Lines lines) {
    before.add(lines);
  }

  synchronized List<Lines> said() {
    return List.copyOf(before);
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
            !children().isEmpty(),
            partial,
            verdict.status(),
            verdict.restored(),
            verdict.why(),
            verdict.outcome(),
            List.copyOf(spans)));
    for (Job child : children()) {
      child.flatten(into);
    }
  }

  /** Adds its lines and those of its tasks, in plan order. */
  synchronized void lines(List<Lines> into) {
    into.addAll(before);
    for (Job child : children()) {
      child.lines(into);
    }
    into.add(verdict.lines());
    if (after != null) {
      into.add(after);
    }
  }

  /** The test results of this job and all beneath it. */
  List<TestResult> tests() {
    var tests = new ArrayList<TestResult>();
    children().forEach(child -> tests.addAll(child.tests()));
    tests.addAll(verdict.outcome().tests());
    return tests;
  }
}
