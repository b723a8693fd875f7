package pack.api;

/** A setting that is well-formed but unusable. The runner adds its place in the pipeline file. */
public final class BadSetting extends RuntimeException {
  private final String setting;

  /** Blames {@code setting}, a component of the settings record. */
  public BadSetting(String setting, String message) {
    super(message);
    this.setting = setting;
  }

  public String setting() {
    return setting;
  }
}
