package pack.api;

import java.util.List;

/**
 * A unit of work. A step whose inputs match another's outputs runs after it; otherwise the steps of
 * an instance run in parallel. Their lines are joined in the order of the plan.
 */
public sealed interface Step permits Task, Fanout {
  /** Unique among its siblings, and the same from run to run. An only step may leave it empty. */
  String name();

  List<Input> inputs();

  List<Output> outputs();
}
