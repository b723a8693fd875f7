package pack.stages.opencl.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pack.api.Outcome;
import pack.api.TestResult;
import pack.api.TestResult.Status;
import pack.api.Work;

/**
 * Tries the tests of one task: passes over those that are excused, repeats the rest, and holds
 * their rows against {@code xfail} and the lists of known failures.
 */
public final class Trial {
  private final Harness harness;
  private final Policy policy;
  private final UnaryOperator<List<Row>> filter;

  /** What {@link #first} has left to {@link #rest} in this run. */
  private volatile List<Row> handed = List.of();

  /** The flakes of earlier attempts, by name. There are none unless the stage has retries. */
  private final Map<String, Verdict> flakes = new HashMap<>();

  private int attempts;

  /** {@code filter} chooses among the rows of a suite with no list. */
  public Trial(Harness harness, Policy policy, UnaryOperator<List<Row>> filter) {
    this.harness = harness;
    this.policy = policy;
    this.filter = filter;
  }

  public Outcome run(List<String> tests, Work work) throws IOException, InterruptedException {
    return conclude(attempt(tests, work), work);
  }

  /**
   * Runs a batch, and reports only the rows that a later run may reuse. The names of the others go
   * into a file for {@link #rest}, so that one failure does not cost the batch its passes.
   */
  public Outcome first(List<String> tests, Path unsettled, Work work)
      throws IOException, InterruptedException {
    var results = new Results(policy.column(), work.log());
    var left = new ArrayList<Row>();
    for (Row row : attempt(tests, work)) {
      boolean cut = row.verdict().basis() == Verdict.Basis.CUT;
      if (cut || isSettled(row)) {
        results.add(policy.result(row), false, !cut);
      } else {
        left.add(row);
        TestResult result = policy.result(row);
        policy.allowance().enter(policy.instance(), result, fails(result, false));
      }
    }
    Files.write(unsettled, left.stream().map(Row::test).toList());
    handed = left;
    return results.outcome();
  }

  /** Whether {@link #first} has run just now and left rows, which no earlier record can answer. */
  public boolean hasFreshRows() {
    return !handed.isEmpty();
  }

  /**
   * Reports the rows that {@link #first} left, and runs them anew if that was in an earlier run.
   */
  public Outcome rest(Path unsettled, Work work) throws IOException, InterruptedException {
    List<Row> rows = hasFreshRows() ? handed : attempt(Files.readAllLines(unsettled), work);
    handed = List.of();
    return conclude(rows, work);
  }

  private List<Row> attempt(List<String> tests, Work work)
      throws IOException, InterruptedException {
    var byTest = new LinkedHashMap<String, Map<String, Row>>();
    var allowed = new LinkedHashSet<String>();
    boolean spent = attempts == 0 && policy.allowance().isSpent(policy.maxFailures());
    for (String test : tests) {
      var own = new LinkedHashMap<String, Row>();
      byTest.put(test, own);
      excuse(test)
          .or(() -> Optional.of(Allowance.cut()).filter(_ -> spent))
          .ifPresentOrElse(why -> own.put(test, new Row(test, why, 0)), () -> allowed.add(test));
    }
    List<String> next = List.copyOf(allowed);
    for (int i = 1; i <= policy.repeat() && !next.isEmpty(); i++) {
      var passing = new LinkedHashSet<String>();
      for (Row row : judged(next, work)) {
        Row kept =
            requireNonNull(byTest.get(row.test()))
                .merge(
                    row.name(),
                    row.with(row.verdict().in("repeat", i, policy.repeat())),
                    (old, now) -> isWorse(now, old) || !old.status().isFailure() ? now : old);
        if (kept.status() == Status.PASSED) {
          passing.add(row.test());
        }
      }
      next = harness.withFixtures(List.copyOf(passing)).stream().filter(allowed::contains).toList();
    }
    return byTest.values().stream().flatMap(own -> own.values().stream()).toList();
  }

  private boolean isWorse(Row one, Row other) {
    return policy.isNew(one) && !policy.isNew(other);
  }

  private List<Row> judged(List<String> tests, Work work) throws IOException, InterruptedException {
    var rows = new ArrayList<Row>();
    for (Row row : filter.apply(harness.run(tests, work))) {
      Optional<Verdict> excuse =
          row.name().equals(row.test()) ? Optional.empty() : excuse(row.name());
      rows.add(
          row.with(
              excuse.orElseGet(
                  () -> row.verdict().against(harness.expectation(row.name()), policy.column()))));
    }
    // A suite that is listed as failing as a whole needs a row to show that it no longer does.
    String first = tests.getFirst();
    if (first.endsWith("/" + Row.ALL)
        && !policy.known().failures(first).isEmpty()
        && rows.stream().noneMatch(row -> row.name().equals(first))) {
      rows.add(new Row(first, Verdict.passed(""), 0));
    }
    return rows;
  }

  private Optional<Verdict> excuse(String name) {
    return policy
        .known()
        .skipped(name)
        .or(() -> policy.column().excuse(harness.expectation(name)))
        .map(reason -> Verdict.skipped(reason).on(Verdict.Basis.RULE));
  }

  private Outcome conclude(List<Row> rows, Work work) throws IOException, InterruptedException {
    boolean retried = attempts++ > 0;
    var results = new Results(policy.column(), work.log());
    for (Row found : policy.lists().isPresent() ? confirmed(rows, work) : rows) {
      Verdict flake = flakes.get(found.name());
      Row row = flake != null && found.status() == Status.PASSED ? found.with(flake) : found;
      if (row.status() == Status.FLAKY) {
        flakes.put(row.name(), row.verdict());
      }
      TestResult result = policy.result(row);
      policy.allowance().enter(policy.instance(), result, fails(result, retried));
      results.add(result, fails(result, retried), isSettled(row));
    }
    return results.outcome();
  }

  /** Runs each new failure once more by itself, which tells a flake from a regression. */
  private Collection<Row> confirmed(List<Row> rows, Work work)
      throws IOException, InterruptedException {
    var byName = new LinkedHashMap<String, Row>();
    var doubted = new LinkedHashMap<String, List<Row>>();
    for (Row row : rows) {
      byName.put(row.name(), row);
      if (policy.isNew(row) && row.verdict().basis() == Verdict.Basis.RUN) {
        doubted.computeIfAbsent(row.test(), _ -> new ArrayList<>()).add(row);
      }
    }
    for (var test : doubted.entrySet()) {
      List<String> alone =
          harness.withFixtures(List.of(test.getKey())).stream()
              .filter(name -> excuse(name).isEmpty())
              .toList();
      var again = new HashMap<String, Row>();
      for (Row row : judged(alone, work)) {
        again.put(row.name(), row);
        byName.putIfAbsent(row.name(), row);
      }
      for (Row row : test.getValue()) {
        Row second = again.get(row.name());
        // A suite or a class has a row of its own only when it fails.
        if (second == null ? row.name().endsWith(Row.ALL) : second.status() == Status.PASSED) {
          byName.put(row.name(), row.with(row.verdict().flaky()));
        }
      }
    }
    return byName.values();
  }

  private static boolean fails(TestResult result, boolean retried) {
    return switch (result.standing()) {
      case PLAIN -> result.status().isFailure() || (result.status() == Status.FLAKY && !retried);
      case FIXED -> true;
      case KNOWN, XFAIL -> false;
    };
  }

  /** Whether a row would be the same in another run with the same key, and needs no attention. */
  private boolean isSettled(Row row) {
    Verdict.Basis basis = row.verdict().basis();
    return switch (row.status()) {
      case PASSED -> !policy.isFixed(row);
      case FLAKY -> false;
      case SKIPPED ->
          basis == Verdict.Basis.RULE
              || (basis == Verdict.Basis.RUN
                  && harness.skipsByDriver()
                  && policy.column().seat().isPresent());
      case FAILED, CRASHED, TIMED_OUT -> !policy.isNew(row) && !policy.known().isFlaky(row.name());
    };
  }
}
