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
 * An instance of a stage. Its type is asked for its tasks when they are first needed, which for one
 * that an earlier run has planned and found up to date is never.
 */
public final class Unit<S extends Record> {
  private final Stage<S> stage;
  private final Instance instance;
  private final Outline.Member member;
  private final Blame blame;
  private final Lazy<List<Step>> steps = new Lazy<>(this::plan);

  Unit(Stage<S> stage, Instance instance, Outline.Member member, Blame blame) {
    this.stage = stage;
    this.instance = instance;
    this.member = member;
    this.blame = blame;
  }

  private List<Step> plan() {
    try {
      return List.copyOf(stage.plan(settings(), instance));
    } catch (BadSetting | InvalidPathException e) {
      throw blame.on(member.settings().get(), instance, place(), e);
    } catch (LinkageError e) {
      throw blame.error(
          place(), "the plugin for \"" + stage.type() + "\" is broken: " + e + ". Rebuild it.");
    }
  }

  public Stage<S> stage() {
    return stage;
  }

  public Instance instance() {
    return instance;
  }

  public Place place() {
    return member.place();
  }

  public S settings() {
    return stage.settings().cast(member.settings().get().value());
  }

  /** See {@link Settings#keys}. */
  public SortedMap<String, Digest> keys() {
    return member.settings().get().keys();
  }

  /** Under {@code eachFile} these have holes, and only show what the real ones will be like. */
  public List<Step> steps() {
    return steps.get();
  }

  public Optional<EachFile> eachFile() {
    return member.eachFile();
  }

  public Caching caching() {
    return stage.caching(settings());
  }

  /** This instance for one of the files of its {@code eachFile}. */
  public Unit<S> forFile(EachFile.Match match) {
    Settings own = eachFile().orElseThrow().binder().apply(match);
    return new Unit<>(
        stage,
        instance.withVars(match.over(instance.vars())),
        new Outline.Member(member.name(), place(), Lazy.of(own), Optional.empty()),
        PackException::new);
  }
}
