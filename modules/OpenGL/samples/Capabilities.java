import java.lang.foreign.Arena;
import pack.opengl.EGL;
import pack.opengl.GL;

/** Loads functions through a library's get-proc-address, and asks what the context can do. */
final class Capabilities {
  public static void main(String[] args) {
    Headless.makeCurrent();
    // region load
    GL.load(name -> EGL.eglGetProcAddress(Arena.ofAuto().allocateFrom(name)).address());
    // endregion

    // region ask
    System.out.println("OpenGL 4.3: " + GL.hasVersion(4, 3));
    System.out.println("GL_KHR_debug: " + GL.hasExtension("GL_KHR_debug"));
    System.out.println("glDispatchCompute: " + GL.isAvailable("glDispatchCompute"));
    System.out.println(GL.extensions().size() + " extensions");
    // endregion
  }
}
