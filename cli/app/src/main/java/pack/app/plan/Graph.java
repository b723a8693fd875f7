package pack.app.plan;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import pack.api.Located;
import pack.api.Step;
import pack.app.disk.Disk;
import pack.app.disk.Layout;
import pack.app.disk.Sightings;
import pack.app.disk.Troubles;
import pack.app.pipeline.Order;
import pack.app.pipeline.Pipeline;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;

/** Every task of a pipeline, and what each waits for. */
public final class Graph {
  private final Pipeline pipeline;
  private final Disk disk;
  private final Nodes siblings;
  private final Map<Unit<?>, List<Node>> unitNodes;
  private final Map<String, Node> gates = new HashMap<>();
  private final List<StageDef> stages;
  private final List<Node> order = new ArrayList<>();

  /**
   * Builds the graph.
   *
   * @throws PackException for a cycle, an unknown name, or two writers of one path
   */
  public Graph(Pipeline pipeline) throws IOException {
    disk = new Disk(pipeline.layout(), new Sightings());
    this.pipeline = pipeline;
    unitNodes = new HashMap<>();
    siblings =
        new Nodes(disk, (node, problem) -> pipeline.blame().error(node.unit().place(), problem));
    for (StageDef stage : pipeline.stages()) {
      for (Unit<?> unit : stage.units()) {
        unitNodes.put(unit, declare(stage, unit));
      }
    }
    for (StageDef stage : pipeline.stages()) {
      stage.rules().needs().forEach(name -> link(stage, name, true));
      stage.rules().after().forEach(name -> link(stage, name, false));
    }
    for (Node node : siblings.nodes()) {
      if (node.step().isPresent() && node.unit().eachFile().isPresent()) {
        FileTasks.guess(siblings, node, pipeline.layout());
      }
    }
    for (int number : siblings.link()) {
      order.add(siblings.nodes().get(number));
    }
    stages = orderStages();
  }

  /** Builds it as an earlier run has, with no instance planned. */
  Graph(Pipeline pipeline, Disk disk, Sketch.Parts parts) {
    this.pipeline = pipeline;
    this.disk = disk;
    siblings = Nodes.found(disk);
    siblings.nodes().addAll(parts.nodes());
    for (Node node : parts.nodes()) {
      siblings.writers().add(node);
    }
    unitNodes = parts.byUnit();
    order.addAll(parts.order());
    stages = parts.stages();
  }

  private List<Node> declare(StageDef stage, Unit<?> unit) throws IOException {
    String label = unit.instance().label();
    if (unit.steps().isEmpty()) {
      return List.of(siblings.addGate(stage, unit, label, List.of()));
    }
    try {
      if (unit.eachFile().isPresent()) {
        return List.of(FileTasks.declare(siblings, stage, unit, pipeline.blame()));
      }
      var nodes = new ArrayList<Node>(unit.steps().size());
      for (Step step : unit.steps()) {
        Node node = siblings.add(stage, unit, label, step, step.inputs(), true);
        Optional<String> fault = reserved(node);
        if (fault.isPresent()) {
          throw pipeline.blame().error(unit.place(), fault.get());
        }
        nodes.add(node);
      }
      return nodes;
    } catch (InvalidPathException e) {
      throw pipeline.blame().error(unit.place(), label + ": " + Troubles.describe(e));
    }
  }

  /** What is wrong, if the task would write over pack's own files. */
  Optional<String> reserved(Node node) {
    for (Node.Writing writing : node.writings()) {
      if (isReserved(writing.key()) || isReserved(writing.real())) {
        return Optional.of(
            "%s cannot have \"%s\" as an output: that is, or holds, the pipeline, its state or its logs"
                .formatted(node.label(), writing.output().path()));
      }
    }
    return Optional.empty();
  }

  private boolean isReserved(String key) {
    return key.isEmpty()
        || key.equals(pipeline.name())
        || key.equals(Layout.LOGS)
        || Layout.within(key, Layout.STATE)
        || Layout.within(key, ".git")
        || (Layout.isAbsolute(key) && pipeline.layout().root().startsWith(key));
  }

  private void link(StageDef stage, Located<String> name, boolean selects) {
    Pipeline.Target target;
    try {
      target = pipeline.find(name.value(), List.of());
    } catch (IllegalArgumentException e) {
      throw pipeline.blame().error(name.place(), String.valueOf(e.getMessage()));
    }
    StageDef other = target.stage();
    for (Unit<?> unit : stage.units()) {
      Optional<Node> prerequisite;
      if (target.unit().isPresent()) {
        // A stage may put one of its own instances before the others.
        boolean itself = target.unit().get().instance().label().equals(unit.instance().label());
        prerequisite = itself ? Optional.empty() : Optional.of(whole(other, target.unit().get()));
      } else if (stage.perModule() && other.perModule()) {
        prerequisite =
            other.unitNames().find(unit.instance().name()).map(same -> whole(other, same));
      } else {
        prerequisite = Optional.of(whole(other));
      }
      if (prerequisite.isPresent()) {
        for (Node node : nodes(unit)) {
          node.edges().add(new Node.Edge(prerequisite.get(), selects, false));
        }
      }
    }
  }

  /** One node that ends when all of the instance has. Gates keep the number of edges linear. */
  private Node whole(StageDef stage, Unit<?> unit) {
    List<Node> nodes = nodes(unit);
    return nodes.size() == 1
        ? nodes.getFirst()
        : gates.computeIfAbsent(
            unit.instance().label(), label -> siblings.addGate(stage, unit, label, nodes));
  }

  private Node whole(StageDef stage) {
    Unit<?> first = stage.units().getFirst();
    if (stage.units().size() == 1) {
      return whole(stage, first);
    }
    return gates.computeIfAbsent(
        stage.name(),
        label ->
            siblings.addGate(
                stage,
                first,
                label,
                stage.units().stream().flatMap(unit -> nodes(unit).stream()).toList()));
  }

  /** Instances of two stages may wait for each other without a cycle, so one here is no error. */
  private List<StageDef> orderStages() {
    List<StageDef> declared = pipeline.stages();
    var ordered = new ArrayList<StageDef>();
    for (int number : Order.of(declared.size(), stage -> earlier(declared.get(stage)), _ -> {})) {
      ordered.add(declared.get(number));
    }
    return ordered;
  }

  private int[] earlier(StageDef stage) {
    var numbers = new TreeSet<Integer>();
    for (Unit<?> unit : stage.units()) {
      for (Node node : nodes(unit)) {
        node.edges().forEach(edge -> numbers.add(edge.to().stage().number()));
      }
    }
    numbers.remove(stage.number());
    return numbers.isEmpty() ? new int[0] : numbers.stream().mapToInt(Integer::intValue).toArray();
  }

  public Pipeline pipeline() {
    return pipeline;
  }

  /** The stages in plan order: after those they wait for, and otherwise as in the file. */
  public List<StageDef> stages() {
    return stages;
  }

  /** The nodes, gates included, by their numbers. */
  public List<Node> nodes() {
    return siblings.nodes();
  }

  public List<Node> nodes(Unit<?> unit) {
    return requireNonNull(unitNodes.get(unit));
  }

  /** The nodes, each after its prerequisites. */
  List<Node> order() {
    return order;
  }

  public Disk disk() {
    return disk;
  }

  List<Guesses.Guess> dropped(Node writer) {
    return siblings.guesses().dropped(writer);
  }

  public Writers writers() {
    return siblings.writers();
  }
}
