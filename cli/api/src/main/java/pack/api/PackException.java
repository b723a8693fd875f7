package pack.api;

/**
 * A failure that the user can mend. The message names the cause and what to do, and is shown with
 * no stack trace. So is that of an {@code IOException}; any other exception counts as a bug.
 */
public final class PackException extends RuntimeException {
  public PackException(String message) {
    super(message);
  }

  public PackException(String message, Throwable cause) {
    super(message, cause);
  }

  public PackException(Place place, String message) {
    super(place + ": " + message);
  }
}
