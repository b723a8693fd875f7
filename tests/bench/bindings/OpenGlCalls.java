package bench;

import static java.lang.foreign.MemorySegment.NULL;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import pack.opengl.EGL;
import pack.opengl.GL;
import pack.opengl.typed.EnableCap;
import pack.opengl.typed.Gl;

/** A cheap GL call. The typed layer asks for the error too, so the raw case does the same. */
@State(Scope.Thread)
public class OpenGlCalls {
  /** JMH runs this on the thread that it measures. */
  @Setup
  public void makeContextCurrent() {
    var display = EGL.eglGetPlatformDisplay(EGL.EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGL.eglInitialize(display, NULL, NULL);
    EGL.eglBindAPI(EGL.EGL_OPENGL_API);
    var context = EGL.eglCreateContext(display, NULL, NULL, NULL);
    if (context.address() == 0 || EGL.eglMakeCurrent(display, NULL, NULL, context) == 0) {
      throw new IllegalStateException("no surfaceless OpenGL context");
    }
  }

  @Benchmark
  public boolean rawIsEnabled() {
    return GL.glIsEnabled(GL.GL_BLEND) != 0 | GL.glGetError() != 0;
  }

  @Benchmark
  public boolean typedIsEnabled() {
    return Gl.isEnabled(EnableCap.BLEND);
  }
}
