import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opengl.EGL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Gives the samples an OpenGL 4.5 context without a window. It lasts until the program ends. */
final class Headless {
  private static final int SKIP = 77;

  private Headless() {}

  /** Without a driver, a sample that runs as a test is skipped, except under CI. */
  static void makeCurrent() {
    if (!isAvailable("eglGetPlatformDisplay") || !open()) {
      System.out.println("no OpenGL 4.5: install libegl1, libegl-mesa0 and libgl1-mesa-dri");
      System.exit("true".equals(System.getenv("CI")) ? 1 : SKIP);
    }
  }

  private static boolean open() {
    // region context
    MemorySegment display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    eglInitialize(display, NULL, NULL);
    eglBindAPI(EGL_OPENGL_API);
    int[] version = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
    MemorySegment attributes = Arena.ofAuto().allocateFrom(JAVA_INT, version);
    MemorySegment context = eglCreateContext(display, EGL_NO_CONFIG_KHR, NULL, attributes);
    // False if any step has failed
    return context.address() != 0 && eglMakeCurrent(display, NULL, NULL, context) == EGL_TRUE;
    // endregion
  }
}
