package pack.app.pipeline;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import pack.api.Located;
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
    String description,
    List<Located<String>> needs,
    List<Located<String>> after,
    boolean byDefault,
    Optional<Duration> timeout,
    int retries,
    boolean perModule,
    List<Unit<?>> units,
    Names<Unit<?>> unitNames) {}
