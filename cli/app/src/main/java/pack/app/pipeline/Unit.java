package pack.app.pipeline;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import pack.api.BadSetting;
import pack.api.Caching;
import pack.api.Instance;
import pack.api.PackException;
import pack.api.Place;
import pack.api.Stage;
import pack.api.Step;
import pack.app.state.Digest;

/**
 * An instance of a stage, with its settings and the steps that its type declared.
 *
 * @param eachFile if present, the steps have holes and only show what the real ones will be like
 */
public record Unit<S extends Record>(
    Stage<S> stage,
    S settings,
    Instance instance,
    Place place,
    SortedMap<String, Digest> keys,
    List<Step> steps,
    Optional<EachFile> eachFile) {

  /** Asks the stage type for its steps. */
  static <S extends Record> Unit<S> plan(
      Stage<S> stage,
      Settings settings,
      Instance instance,
      Place place,
      Optional<EachFile> eachFile,
      Blame blame) {
    S value = stage.settings().cast(settings.value());
    try {
      List<Step> steps = List.copyOf(stage.plan(value, instance));
      return new Unit<>(stage, value, instance, place, settings.keys(), steps, eachFile);
    } catch (BadSetting | InvalidPathException e) {
      throw blame.on(settings, instance, place, e);
    } catch (LinkageError e) {
      throw blame.error(
          place, "the plugin for \"" + stage.type() + "\" is broken: " + e + ". Rebuild it.");
    }
  }

  public Caching caching() {
    return stage.caching(settings);
  }

  /** This instance for one of the files of its {@code eachFile}. */
  public Unit<S> forFile(EachFile.Match match) {
    Settings own = eachFile.orElseThrow().binder().apply(match);
    return plan(
        stage,
        own,
        instance.withVars(match.over(instance.vars())),
        place,
        Optional.empty(),
        PackException::new);
  }
}
