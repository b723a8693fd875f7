import pack.opengl.typed.Buffer;
import pack.opengl.typed.BufferUsage;
import pack.opengl.typed.EnableCap;
import pack.opengl.typed.GLException;
import pack.opengl.typed.Gl;

/** Shows an error as an exception, and the driver's own words for it. */
final class Errors {
  public static void main(String[] args) {
    Headless.makeCurrent();
    // region exception
    Buffer buffer = Gl.createBuffer();
    Gl.namedBufferData(buffer, new int[2], BufferUsage.STATIC_DRAW);
    try {
      Gl.namedBufferSubData(buffer, 0, new int[3]);
    } catch (GLException e) {
      System.out.println(e.getMessage()); // glNamedBufferSubData failed with GL_INVALID_VALUE
    }
    // endregion

    // region debug
    Gl.enable(EnableCap.DEBUG_OUTPUT);
    Gl.enable(EnableCap.DEBUG_OUTPUT_SYNCHRONOUS);
    Gl.debugMessageCallback(
        (source, type, id, severity, message) -> System.out.println(type + ": " + message));
    // endregion
    try {
      Gl.lineWidth(-1);
    } catch (GLException e) {
      System.out.println(e.function() + ": " + e.error());
    }
  }
}
