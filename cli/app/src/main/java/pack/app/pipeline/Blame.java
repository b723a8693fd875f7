package pack.app.pipeline;

import pack.api.BadSetting;
import pack.api.Instance;
import pack.api.PackException;
import pack.api.Place;
import pack.app.disk.Troubles;

/** Makes errors that point into the pipeline file. */
@FunctionalInterface
public interface Blame {
  PackException error(Place place, String message);

  /** Blames the setting that a stage type has refused, or else the instance. */
  default PackException on(
      Settings settings, Instance instance, Place place, RuntimeException refusal) {
    return error(
        refusal instanceof BadSetting bad
            ? settings.places().getOrDefault(bad.setting(), place)
            : place,
        instance.label() + ": " + Troubles.describe(refusal));
  }
}
