package pack.openglabc;

/** A shader did not compile, or a program did not link. The message ends in the driver's log. */
public final class ShaderException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What the driver said. */
  private final String log;

  ShaderException(String problem, String log) {
    super(problem + ":\n" + log.stripTrailing());
    this.log = log;
  }

  /** {@return what the compiler or the linker said} */
  public String log() {
    return log;
  }
}
