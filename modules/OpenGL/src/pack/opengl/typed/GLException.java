package pack.opengl.typed;

/** An error that {@code glGetError} reported after a command. */
public final class GLException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The command's C name. */
  private final String function;

  /** The error's number. */
  private final int code;

  GLException(String function, ErrorCode error) {
    super(function + " failed with " + error);
    this.function = function;
    code = error.value();
  }

  /** {@return the C name of the command} An unchecked raw call before it may be the real cause. */
  public String function() {
    return function;
  }

  /** {@return what was reported} */
  public ErrorCode error() {
    return new ErrorCode(code);
  }
}
