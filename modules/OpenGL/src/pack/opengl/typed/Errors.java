package pack.opengl.typed;

import pack.opengl.GL;

/** Turns the context's error flags into exceptions. */
final class Errors {
  static final boolean CHECKED = !"false".equals(System.getProperty("pack.opengl.checks"));

  /** More than there are flags. A lost context reports an error for ever. */
  private static final int MOST_FLAGS = 16;

  private Errors() {}

  static void poll(String function) {
    int error = CHECKED ? GL.glGetError() : 0;
    if (error != 0) {
      throw failure(function, error);
    }
  }

  /** Clears the other flags too, so that the next command is not blamed for them. */
  private static GLException failure(String function, int first) {
    var failure = new GLException(function, new ErrorCode(first));
    for (int i = 0; i < MOST_FLAGS; i++) {
      int more = GL.glGetError();
      if (more == 0 || more == first) {
        break;
      }
      failure.addSuppressed(new GLException(function, new ErrorCode(more)));
    }
    return failure;
  }
}
