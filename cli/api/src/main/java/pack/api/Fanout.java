package pack.api;

import java.io.IOException;
import java.util.List;

/**
 * Steps that are known only once earlier ones have run. They may be fanouts in turn. A failure of
 * one blocks only the siblings that read its outputs, and fails the fanout.
 *
 * <p>A fanout is expanded on every run that selects it, and under {@code -n} too, so expanding must
 * write nowhere but in {@link Work#scratch}.
 *
 * @param inputs these order the fanout, and must exist as a task's must; each of its tasks declares
 *     its own as well
 * @param outputs folders under which its steps write, from which the runner removes what none of
 *     them claims; and files that the join writes, which the runner deletes before expanding
 */
public record Fanout(String name, List<Input> inputs, List<Output> outputs, Expander expander)
    implements Step {
  /** Finds the steps. Its lines come before theirs in the log. */
  @FunctionalInterface
  public interface Expander {
    Expansion expand(Work work) throws IOException, InterruptedException;
  }

  /** Concludes a fanout once all its steps have ended, also if some failed. Its lines come last. */
  @FunctionalInterface
  public interface Join {
    /**
     * Gives the fanout's own outcome, which must not repeat the results of its steps.
     *
     * @param steps what the steps gave, joined in plan order; failed if any failed or was blocked
     */
    Outcome run(Work work, Outcome steps) throws IOException, InterruptedException;
  }

  /**
   * The steps of a fanout, and what concludes it.
   *
   * @param partial whether a filter has left steps out, whose outputs must then stay
   */
  public record Expansion(List<Step> steps, Join join, boolean partial) {
    public Expansion(List<Step> steps, Join join) {
      this(steps, join, false);
    }

    public static Expansion of(List<Step> steps) {
      return new Expansion(steps, (_, _) -> Outcome.success());
    }
  }
}
