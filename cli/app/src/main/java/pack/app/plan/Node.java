package pack.app.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.Input;
import pack.api.Output;
import pack.api.Step;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;

/** A step in the graph, or a gate: a node with no step that stands for several others. */
public final class Node {
  /**
   * A prerequisite.
   *
   * @param selects whether selecting the dependent selects it too
   * @param feeds whether the dependent reads its outputs
   */
  public record Edge(Node to, boolean selects, boolean feeds) {}

  /** An input and the globs that it stands for. */
  public record Reading(Input input, List<Glob> globs) {}

  /** An output and its key. */
  public record Writing(Output output, String key) {}

  private final int number;
  private final StageDef stage;
  private final Unit<?> unit;
  private final String label;
  private final @Nullable Step step;
  private final List<Reading> readings = new ArrayList<>();
  private final List<Writing> writings = new ArrayList<>();
  private final List<Edge> edges = new ArrayList<>();

  /** A gate. */
  Node(int number, StageDef stage, Unit<?> unit, String label) {
    this.number = number;
    this.stage = stage;
    this.unit = unit;
    this.label = label;
    step = null;
  }

  /** A step of the instance, or of the fanout, that is labelled {@code owner}. */
  Node(int number, StageDef stage, Unit<?> unit, String owner, Step step, Layout layout) {
    this.number = number;
    this.stage = stage;
    this.unit = unit;
    this.step = step;
    label = step.name().isEmpty() ? owner : owner + " " + step.name();
    for (Input input : step.inputs()) {
      readings.add(new Reading(input, Glob.of(input, layout)));
    }
    for (Output output : step.outputs()) {
      writings.add(new Writing(output, layout.key(output.path())));
    }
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
    return Optional.ofNullable(step);
  }

  public List<Reading> readings() {
    return readings;
  }

  public List<Writing> writings() {
    return writings;
  }

  public List<Edge> edges() {
    return edges;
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
