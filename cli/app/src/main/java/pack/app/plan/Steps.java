package pack.app.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import pack.api.PackException;
import pack.api.Step;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.pipeline.Loader;
import pack.app.pipeline.Order;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;

/** Sibling steps, linked by what they read and write: a pipeline's, or a fanout's. */
public final class Steps {
  private final List<Node> nodes = new ArrayList<>();
  private final Writers writers = new Writers();
  private final Set<String> labels = new HashSet<>();
  private final Layout layout;
  private final BiFunction<Node, String, PackException> blame;

  Steps(Layout layout, BiFunction<Node, String, PackException> blame) {
    this.layout = layout;
    this.blame = blame;
  }

  /** Links the steps that a fanout has found. */
  public static Steps of(Node fanout, List<Step> found, Layout layout) {
    if (found.size() > Loader.MOST_TASKS) {
      throw new PackException("there are more tasks than the limit of 200,000");
    }
    var steps = new Steps(layout, (_, problem) -> new PackException(problem));
    for (Step step : found) {
      Node node = steps.add(fanout.stage(), fanout.unit(), fanout.label(), step);
      for (Node.Writing writing : node.writings()) {
        if (fanout.writings().stream().noneMatch(own -> Layout.within(writing.key(), own.key()))) {
          throw new PackException(
              node.label() + " writes " + writing.key() + ", which its fanout has not declared");
        }
      }
    }
    steps.link();
    steps.order();
    return steps;
  }

  public List<Node> nodes() {
    return nodes;
  }

  public Writers writers() {
    return writers;
  }

  Node add(StageDef stage, Unit<?> unit, String owner, Step step) {
    var node = new Node(nodes.size(), stage, unit, owner, step, layout);
    nodes.add(node);
    if (!labels.add(node.label())) {
      throw blame.apply(node, "two tasks are named " + node.label());
    }
    Optional<String> clash = writers.add(node);
    if (clash.isPresent()) {
      throw blame.apply(node, clash.get());
    }
    return node;
  }

  Node addGate(StageDef stage, Unit<?> unit, String label, List<Node> members) {
    var gate = new Node(nodes.size(), stage, unit, label);
    members.forEach(member -> gate.edges().add(new Node.Edge(member, true, false)));
    nodes.add(gate);
    return gate;
  }

  /** Makes each step need those whose outputs it reads. */
  void link() {
    for (Node node : nodes) {
      var linked = new LinkedHashSet<Node>();
      for (Node.Reading reading : node.readings()) {
        for (Glob glob : reading.globs()) {
          linked.addAll(writers.of(glob));
          refuseOwnOutput(node, glob);
        }
      }
      linked.remove(node);
      for (Node writer : linked) {
        boolean selects =
            writer.stage().byDefault() || writer.stage().number() == node.stage().number();
        node.edges().add(new Node.Edge(writer, selects, true));
      }
    }
  }

  private void refuseOwnOutput(Node node, Glob glob) {
    for (Node.Writing writing : node.writings()) {
      if (glob.isLiteral() && glob.base().equals(writing.key())) {
        throw blame.apply(
            node, node.label() + " has " + writing.key() + " as both an input and an output");
      }
    }
  }

  /** The numbers of the nodes, each after its prerequisites. */
  int[] order() {
    return Order.of(nodes.size(), number -> nodes.get(number).prerequisites(), this::refuse);
  }

  private void refuse(List<Integer> cycle) {
    List<Node> members = cycle.stream().map(nodes::get).toList();
    throw blame.apply(
        members.getFirst(),
        "there is a cycle, in which each waits for the next: "
            + members.stream().map(Node::label).collect(Collectors.joining(" -> ")));
  }
}
