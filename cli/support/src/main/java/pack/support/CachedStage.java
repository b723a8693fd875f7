package pack.support;

import pack.api.Caching;
import pack.api.Instance;
import pack.api.Stage;

/** A stage type whose outputs follow from its inputs alone, so that any machine may reuse them. */
public abstract class CachedStage<S extends Record> implements Stage<S> {
  private final String type;
  private final Class<S> settings;

  protected CachedStage(String type, Class<S> settings) {
    this.type = type;
    this.settings = settings;
  }

  @Override
  public final String type() {
    return type;
  }

  @Override
  public final Class<S> settings() {
    return settings;
  }

  @Override
  public final Caching caching(S given) {
    return Caching.SHARED;
  }

  /** What an instance's products are named after: its key, or the stage if that has no keys. */
  protected static String nameOf(Instance instance) {
    return instance.name().isEmpty() ? instance.stage() : instance.name();
  }
}
