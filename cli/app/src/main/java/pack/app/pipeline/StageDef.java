package pack.app.pipeline;

import java.util.List;
import pack.api.Place;
import pack.app.plugin.StageType;

/**
 * A stage of the pipeline.
 *
 * @param number its position in the file, from 0
 * @param perModule whether its instances are modules
 * @param unitNames its instances, if it has {@code each}
 */
public record StageDef(
    int number,
    String name,
    Place place,
    StageType type,
    Outline.Rules rules,
    boolean perModule,
    List<Unit<?>> units,
    Names<Unit<?>> unitNames) {
  public boolean byDefault() {
    return rules.byDefault();
  }
}
