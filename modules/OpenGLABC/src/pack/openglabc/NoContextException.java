package pack.openglabc;

import org.jspecify.annotations.Nullable;

/** No OpenGL 4.5 context could be made or found. The message says what is lacking. */
public final class NoContextException extends RuntimeException {
  private static final long serialVersionUID = 1;

  NoContextException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
