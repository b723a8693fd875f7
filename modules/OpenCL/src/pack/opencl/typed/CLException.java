package pack.opencl.typed;

/** An error code from an OpenCL function. */
public class CLException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The function's C name. */
  private final String function;

  /** The error's number. */
  private final int code;

  /**
   * Makes an exception whose message names the function and the error.
   *
   * @param function The function's C name.
   * @param error What it reported.
   */
  public CLException(String function, ErrorCode error) {
    this(function, error, "");
  }

  CLException(String function, ErrorCode error, String detail) {
    super(function + " failed with " + describe(error) + detail);
    this.function = function;
    code = error.value();
  }

  /** {@return the C name of the function that failed} */
  public String function() {
    return function;
  }

  /** {@return what it reported} */
  public ErrorCode error() {
    return new ErrorCode(code);
  }

  private static String describe(ErrorCode error) {
    boolean named = ErrorCode.values().contains(error);
    return named ? error + " (" + error.value() + ")" : "error " + error.value();
  }
}
