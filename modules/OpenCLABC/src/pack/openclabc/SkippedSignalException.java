package pack.openclabc;

/**
 * A wait has ended because a signal it counted on was skipped after an error, which is the cause.
 */
public final class SkippedSignalException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SkippedSignalException(Marker marker, Throwable cause) {
    super("The signal of " + marker + " was skipped after " + cause, cause);
  }
}
