package pack.app.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.PackModule;
import pack.app.pipeline.Pipeline;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;

/** Turns the text of a selection into the instances that it names. */
public final class Selector {
  private final Graph graph;
  private final String option;
  private final List<Pipeline.Target> targets = new ArrayList<>();
  private final Set<String> modules = new LinkedHashSet<>();
  private final String text;

  /**
   * Reads a selection.
   *
   * @param option how messages call it, such as {@code --stages}
   */
  public Selector(Graph graph, String option, String text) {
    this.graph = graph;
    this.option = option;
    this.text = text;
    Pipeline pipeline = graph.pipeline();
    List<String> moduleNames = pipeline.modules().stream().map(PackModule::name).toList();
    for (String word : split(text)) {
      Optional<String> module = moduleNames.stream().filter(word::equalsIgnoreCase).findFirst();
      if (module.isPresent()) {
        modules.add(module.get());
      } else if (word.equalsIgnoreCase("all")) {
        pipeline
            .stages()
            .forEach(stage -> targets.add(new Pipeline.Target(stage, Optional.empty())));
      } else {
        try {
          targets.add(pipeline.find(word, moduleNames));
        } catch (IllegalArgumentException e) {
          throw new PackException(option + ": " + e.getMessage(), e);
        }
      }
    }
  }

  /** The names between {@code +} and {@code ,}, which are ordinary characters inside brackets. */
  static List<String> split(String text) {
    var words = new ArrayList<String>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : ',';
      depth += c == '[' ? 1 : c == ']' ? -1 : 0;
      if ((c == '+' || c == ',') && (depth <= 0 || i == text.length())) {
        words.add(text.substring(start, i).strip());
        start = i + 1;
      }
    }
    words.removeIf(String::isEmpty);
    return words;
  }

  /**
   * The nodes of the named instances.
   *
   * @param implied the stages that module names alone stand for
   * @throws PackException if there are none
   */
  public BitSet nodes(Predicate<StageDef> implied) {
    var all = new ArrayList<>(targets);
    if (targets.isEmpty() && !modules.isEmpty()) {
      for (StageDef stage : graph.stages()) {
        if (stage.perModule() && implied.test(stage)) {
          all.add(new Pipeline.Target(stage, Optional.empty()));
        }
      }
    }
    var picked = new BitSet();
    for (Pipeline.Target target : all) {
      boolean narrowed =
          target.unit().isEmpty() && target.stage().perModule() && !modules.isEmpty();
      for (Unit<?> unit :
          target.unit().isPresent()
              ? List.<Unit<?>>of(target.unit().get())
              : target.stage().units()) {
        if (!narrowed || modules.contains(unit.instance().name())) {
          graph.nodes(unit).forEach(node -> picked.set(node.number()));
        }
      }
    }
    if (picked.isEmpty()) {
      List<String> labels =
          graph.stages().stream()
              .flatMap(stage -> stage.units().stream())
              .map(unit -> unit.instance().label())
              .toList();
      throw new PackException(
          option + ": \"" + text + "\" selects nothing. " + Nearest.hint(text, labels));
    }
    return picked;
  }
}
