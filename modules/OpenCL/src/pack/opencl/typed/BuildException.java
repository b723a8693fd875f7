package pack.opencl.typed;

/** A program that did not build, compile or link. The message ends in the compiler's log. */
public final class BuildException extends CLException {
  private static final long serialVersionUID = 1;

  /** What the compiler said. */
  private final String log;

  BuildException(String function, ErrorCode error, String log) {
    super(function, error, log.isEmpty() ? "" : "\n" + log);
    this.log = log;
  }

  /** {@return what the compiler said; if devices differ, each part follows its device's name} */
  public String log() {
    return log;
  }
}
