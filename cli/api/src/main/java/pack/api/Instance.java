package pack.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One instance of a stage.
 *
 * @param stage the stage's name in the pipeline
 * @param name its key under {@code each}; empty if the stage has no {@code each}
 * @param module the module of that name, if the stage's instances are modules
 * @param modules every module of the pipeline, each after those it uses
 * @param vars the pipeline's vars, with {@code --var} applied
 */
public record Instance(
    String stage,
    String name,
    Optional<PackModule> module,
    List<PackModule> modules,
    Map<String, String> vars,
    Folders folders) {
  /** {@code Stage[name]}, or {@code Stage} alone. */
  public String label() {
    return name.isEmpty() ? stage : stage + "[" + name + "]";
  }
}
