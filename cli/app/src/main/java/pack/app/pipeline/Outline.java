package pack.app.pipeline;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Located;
import pack.api.PackModule;
import pack.api.Place;

/**
 * A pipeline file with its vars substituted and its settings bound, before any stage is planned.
 *
 * @param variant stands for the name of the file and the {@code --var}s
 * @param classes those of the stage types that it uses
 */
public record Outline(
    String variant,
    Map<String, String> vars,
    List<PackModule> modules,
    List<String> classes,
    List<Outline.Entry> stages) {
  /**
   * A stage.
   *
   * @param perModule whether its instances are modules
   */
  public record Entry(
      String name,
      Place place,
      String type,
      Rules rules,
      boolean perModule,
      List<Member> members) {}

  /** What the runner itself reads of a stage. */
  public record Rules(
      String description,
      List<Located<String>> needs,
      List<Located<String>> after,
      boolean byDefault,
      boolean always,
      Optional<Duration> timeout,
      int retries) {}

  /**
   * An instance.
   *
   * @param settings under {@code eachFile}, those for {@link EachFile#sample}
   */
  public record Member(
      String name, Place place, Lazy<Settings> settings, Optional<EachFile> eachFile) {}
}
