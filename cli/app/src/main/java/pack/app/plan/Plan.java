package pack.app.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import pack.api.PackException;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;

/** The part of the graph that one run covers. */
public final class Plan {
  private final Graph graph;
  private final BitSet picked;
  private final BitSet wanted;
  private final BitSet skipped;
  private final boolean only;

  /**
   * Applies a selection.
   *
   * @param only whether prerequisites are left out
   */
  public Plan(Graph graph, Optional<Selector> stages, Optional<Selector> skip, boolean only) {
    this.graph = graph;
    picked = stages.isPresent() ? stages.get().nodes(StageDef::byDefault) : defaults(graph);
    this.only = only;
    skipped = skip.isPresent() ? skip.get().nodes(_ -> true) : new BitSet();
    picked.andNot(skipped);
    if (picked.isEmpty()) {
      throw new PackException(
          skip.isPresent()
              ? "--skip leaves nothing to run"
              : "no stage is on by default. Name some with --stages; pack list shows them.");
    }
    wanted = (BitSet) picked.clone();
    for (Node node : only ? List.<Node>of() : graph.order().reversed()) {
      for (Node.Edge edge : node.edges()) {
        if (wanted.get(node.number()) && edge.selects() && !skipped.get(edge.to().number())) {
          wanted.set(edge.to().number());
        }
      }
    }
  }

  private static BitSet defaults(Graph graph) {
    var nodes = new BitSet();
    for (StageDef stage : graph.stages()) {
      for (Unit<?> unit : stage.byDefault() ? stage.units() : List.<Unit<?>>of()) {
        graph.nodes(unit).forEach(node -> nodes.set(node.number()));
      }
    }
    return nodes;
  }

  public Graph graph() {
    return graph;
  }

  /** Whether the selection names it, and so {@code --force} applies. */
  public boolean isPicked(Node node) {
    return picked.get(node.number());
  }

  /** Whether it is a task that is picked, or a prerequisite of one. */
  public boolean isWanted(Node node) {
    return wanted.get(node.number()) && node.kind() != Node.Kind.GATE;
  }

  /** Whether {@code --only} or {@code --skip} says to use what it wrote earlier. */
  public boolean isLeftOut(Node node) {
    return only || skipped.get(node.number());
  }

  /** Whether the graph has a task with outputs that is not wanted. */
  public boolean leavesOutAWriter() {
    for (Node node : graph.nodes()) {
      if (!isWanted(node) && (!node.writings().isEmpty() || node.unit().eachFile().isPresent())) {
        return true;
      }
    }
    return false;
  }

  /** The wanted tasks in plan order. */
  public List<Node> nodes() {
    var nodes = new ArrayList<Node>();
    for (StageDef stage : graph.stages()) {
      for (Unit<?> unit : stage.units()) {
        for (Node node : graph.nodes(unit)) {
          if (isWanted(node)) {
            nodes.add(node);
          }
        }
      }
    }
    return nodes;
  }
}
