package pack.api;

import java.util.List;
import java.util.Optional;

/**
 * What an action returns. Build one from {@link #success} or {@link #failure}.
 *
 * <p>A failure stops the run unless {@code -k} is given. One inside a {@link Fanout}, or one that
 * comes with test results, only blocks what needs it, so that a test matrix is always whole.
 */
public final class Outcome {
  private static final Outcome SUCCESS =
      new Outcome(Optional.empty(), List.of(), List.of(), Optional.empty(), true);

  private final Optional<String> problem;
  private final List<TestResult> tests;
  private final List<TestPlatform> platforms;
  private final Optional<Shard> shard;
  private final boolean reusable;

  private Outcome(
      Optional<String> problem,
      List<TestResult> tests,
      List<TestPlatform> platforms,
      Optional<Shard> shard,
      boolean reusable) {
    this.problem = problem;
    this.tests = List.copyOf(tests);
    this.platforms = List.copyOf(platforms);
    this.shard = shard;
    this.reusable = reusable;
  }

  public static Outcome success() {
    return SUCCESS;
  }

  /** A failure. The runner logs {@code problem} as an error. */
  public static Outcome failure(String problem) {
    return new Outcome(Optional.of(problem), List.of(), List.of(), Optional.empty(), false);
  }

  /** Adds test results, which are replayed while the task is up to date. */
  public Outcome withTests(List<TestResult> results) {
    return new Outcome(problem, results, platforms, shard, reusable);
  }

  /** Describes platforms for the reports. These are not replayed: give them from a join. */
  public Outcome withPlatforms(List<TestPlatform> described) {
    return new Outcome(problem, tests, described, shard, reusable);
  }

  /** Says that only a share of the tests ran. This is not replayed: give it from a join. */
  public Outcome withShard(Shard share) {
    return new Outcome(problem, tests, platforms, Optional.of(share), reusable);
  }

  /** Has the task run again next time although it succeeded. */
  public Outcome notReusable() {
    return new Outcome(problem, tests, platforms, shard, false);
  }

  public boolean succeeded() {
    return problem.isEmpty();
  }

  public Optional<String> problem() {
    return problem;
  }

  public List<TestResult> tests() {
    return tests;
  }

  public List<TestPlatform> platforms() {
    return platforms;
  }

  public Optional<Shard> shard() {
    return shard;
  }

  public boolean reusable() {
    return reusable;
  }
}
