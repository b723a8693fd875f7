package pack.app.pipeline;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Nearest;
import pack.api.PackModule;
import pack.app.disk.Layout;

/**
 * A pipeline, resolved.
 *
 * @param name the name of its file
 * @param variant as in {@link Outline}
 * @param stages in the order of the file
 */
public record Pipeline(
    Layout layout,
    String name,
    String variant,
    Blame blame,
    List<PackModule> modules,
    List<StageDef> stages,
    Names<StageDef> stageNames) {
  /**
   * A stage, or one instance of it, as {@code needs} and selections name them.
   *
   * @param unit the instance, if one is named
   */
  public record Target(StageDef stage, Optional<Unit<?>> unit) {}

  /**
   * Finds {@code Stage} or {@code Stage[instance]}.
   *
   * @param alsoKnown other names that the text may have meant
   * @throws IllegalArgumentException with the nearest names, if there is no such thing
   */
  public Target find(String text, List<String> alsoKnown) {
    int bracket = text.endsWith("]") ? text.indexOf('[') : -1;
    String stageName = (bracket < 0 ? text : text.substring(0, bracket)).strip();
    StageDef stage = stageNames.find(stageName).orElse(null);
    if (stage == null) {
      List<String> known = Stream.concat(stageNames.names().stream(), alsoKnown.stream()).toList();
      throw new IllegalArgumentException(
          "unknown stage \"" + stageName + "\". " + Nearest.hint(stageName, known));
    }
    if (bracket < 0) {
      return new Target(stage, Optional.empty());
    }
    String instance = text.substring(bracket + 1, text.length() - 1).strip();
    Optional<Unit<?>> unit = stage.unitNames().find(instance);
    if (unit.isEmpty()) {
      throw new IllegalArgumentException(
          "%s has no instance \"%s\". %s"
              .formatted(
                  stage.name(), instance, Nearest.hint(instance, stage.unitNames().names())));
    }
    return new Target(stage, unit);
  }
}
