import static java.lang.foreign.MemorySegment.NULL;
import static pack.opengl.GL.*;

import java.lang.foreign.MemorySegment;
import pack.opengl.GLDEBUGPROC;

/** Has the driver call back into Java, with the arguments that it was given. */
final class DebugMessages {
  public static void main(String[] args) {
    try (var gl = new Surfaceless()) {
      MemorySegment callback =
          GLDEBUGPROC.allocate(
              gl.arena(),
              (source, type, id, severity, length, message, user) ->
                  System.out.printf(
                      "%b %b %d %s %d%n",
                      source == GL_DEBUG_SOURCE_APPLICATION && type == GL_DEBUG_TYPE_MARKER,
                      severity == GL_DEBUG_SEVERITY_HIGH,
                      id,
                      Surfaceless.text(message),
                      user.address()));
      glEnable(GL_DEBUG_OUTPUT);
      glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
      glDebugMessageCallback(callback, MemorySegment.ofAddress(42));
      glDebugMessageInsert(
          GL_DEBUG_SOURCE_APPLICATION,
          GL_DEBUG_TYPE_MARKER,
          7,
          GL_DEBUG_SEVERITY_HIGH,
          -1,
          gl.arena().allocateFrom("привет"));
      glDebugMessageCallback(NULL, NULL);

      glEnable(-1);
      System.out.println("an error is recorded: " + (glGetError() == GL_INVALID_ENUM));
    }
  }
}
