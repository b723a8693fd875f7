package support;

/** Thrown by a command that the driver or library does not provide. */
public final class MissingFunctionException extends UnsupportedOperationException {
  private static final long serialVersionUID = 1;

  /** The command's C name. */
  private final String function;

  MissingFunctionException(String function, String reason) {
    super(function + " is not available: " + reason);
    this.function = function;
  }

  /** The command's C name. */
  public String function() {
    return function;
  }
}
