package pack.app.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import pack.api.Fanout;
import pack.api.Output;
import pack.api.Step;
import pack.api.Task;
import pack.app.disk.Layout;
import pack.app.disk.Reading;
import pack.app.pipeline.Lazy;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;

/** A task in the graph, or a gate: a node with no task that stands for several others. */
public final class Node {
  /**
   * A prerequisite.
   *
   * @param selects whether selecting the dependent selects it too
   * @param feeds whether the dependent reads its outputs
   */
  public record Edge(Node to, boolean selects, boolean feeds) {}

  /**
   * An output.
   *
   * @param key as it is spelled
   * @param real where it is written
   */
  public record Writing(Output output, String key, String real) {}

  /** What can be told of it without having its instance planned. */
  public enum Kind {
    GATE,
    FANOUT,
    TASK,
    /** A task that needs a resource, or to run alone. */
    DEMANDING_TASK;

    static Kind of(Step step) {
      return switch (step) {
        case Fanout _ -> FANOUT;
        case Task task -> task.alone() || !task.resources().isEmpty() ? DEMANDING_TASK : TASK;
      };
    }
  }

  private final int number;
  private final StageDef stage;
  private final Unit<?> unit;
  private final String label;
  private final Kind kind;
  private final Lazy<Optional<Step>> step;
  private final Lazy<List<Reading>> readings;
  private final boolean declared;
  private final List<Writing> writings = new ArrayList<>(1);
  private final List<Edge> edges = new ArrayList<>(0);

  Node(
      int number,
      StageDef stage,
      Unit<?> unit,
      String label,
      Kind kind,
      Lazy<Optional<Step>> step,
      Lazy<List<Reading>> readings,
      boolean declared) {
    this.number = number;
    this.stage = stage;
    this.unit = unit;
    this.label = label;
    this.kind = kind;
    this.step = step;
    this.readings = readings;
    this.declared = declared;
  }

  static Node gate(int number, StageDef stage, Unit<?> unit, String label) {
    return new Node(
        number,
        stage,
        unit,
        label,
        Kind.GATE,
        new Lazy<>(Optional::empty),
        new Lazy<>(List::of),
        true);
  }

  public Kind kind() {
    return kind;
  }

  /** Its position among its siblings. */
  public int number() {
    return number;
  }

  public StageDef stage() {
    return stage;
  }

  public Unit<?> unit() {
    return unit;
  }

  public String label() {
    return label;
  }

  public Optional<Step> step() {
    return step.get();
  }

  /** Whether {@code Stage.plan} gave it, and not a fanout. */
  public boolean isDeclared() {
    return declared;
  }

  public List<Reading> readings() {
    return readings.get();
  }

  public List<Writing> writings() {
    return writings;
  }

  /** Whether the file with this real key is one of its outputs, or in one. */
  public boolean writes(String real) {
    for (int i = 0; i < writings.size(); i++) {
      if (Layout.within(real, writings.get(i).real)) {
        return true;
      }
    }
    return false;
  }

  public List<Edge> edges() {
    return edges;
  }

  /** Makes it need a task whose outputs it reads, or come after one that is off by default. */
  void feedFrom(Node writer) {
    edges.add(new Edge(writer, selects(writer), true));
  }

  /** Whether reading that task's outputs selects it. */
  public boolean selects(Node writer) {
    return writer.stage.byDefault() || writer.stage.number() == stage.number();
  }

  /** Whether its edges lead to that sibling. */
  public boolean waitsFor(Node other) {
    var seen = new BitSet();
    var pending = new ArrayDeque<Node>();
    for (Node node = this; node != null; node = pending.poll()) {
      for (Edge edge : node.edges) {
        if (edge.to.equals(other)) {
          return true;
        }
        if (!seen.get(edge.to.number)) {
          seen.set(edge.to.number);
          pending.add(edge.to);
        }
      }
    }
    return false;
  }

  /** The numbers of the nodes that its edges lead to. */
  public int[] prerequisites() {
    int[] numbers = new int[edges.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = edges.get(i).to().number;
    }
    return numbers;
  }
}
