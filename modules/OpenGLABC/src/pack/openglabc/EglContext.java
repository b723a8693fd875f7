package pack.openglabc;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opengl.EGL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import pack.opengl.MissingFunctionException;

/** A context without a surface. Displays stay initialized, since the whole process shares them. */
record EglContext(MemorySegment display, MemorySegment context) {
  private static final int MOST_DEVICES = 32;
  private static final boolean INSTALLED = isAvailable("eglGetCurrentContext");

  /**
   * Tries Mesa's surfaceless platform, then each device, which is how other drivers go headless.
   */
  static EglContext create() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment attributes =
          arena.allocateFrom(
              JAVA_INT,
              EGL_CONTEXT_MAJOR_VERSION,
              4,
              EGL_CONTEXT_MINOR_VERSION,
              5,
              EGL_CONTEXT_OPENGL_PROFILE_MASK,
              EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
              EGL_NONE);
      boolean anyDisplay = false;
      for (MemorySegment display : displays(arena)) {
        if (eglInitialize(display, NULL, NULL) == EGL_TRUE
            && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
          anyDisplay = true;
          MemorySegment context =
              eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
          if (context.address() != 0) {
            return new EglContext(display, context);
          }
        }
      }
      throw new NoContextException(
          (anyDisplay
                  ? "No EGL driver offers OpenGL 4.5 core"
                  : "No EGL driver works without a display")
              + ". Mesa's does, on the CPU: on Debian, install libegl-mesa0 and libgl1-mesa-dri.",
          null);
    } catch (MissingFunctionException e) {
      throw new NoContextException("EGL 1.5 is missing: on Debian, install libegl1.", e);
    }
  }

  private static List<MemorySegment> displays(Arena arena) {
    var displays = new ArrayList<MemorySegment>();
    displays.add(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL));
    MemorySegment devices = arena.allocate(ADDRESS, MOST_DEVICES);
    MemorySegment count = arena.allocate(JAVA_INT);
    if (isAvailable("eglQueryDevicesEXT")
        && eglQueryDevicesEXT(MOST_DEVICES, devices, count) == EGL_TRUE) {
      for (int i = 0; i < count.get(JAVA_INT, 0); i++) {
        displays.add(
            eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices.getAtIndex(ADDRESS, i), NULL));
      }
    }
    return displays;
  }

  /** The address of the thread's EGL context; 0 if it has none, or one of GLX or WGL. */
  static long current() {
    return INSTALLED ? eglGetCurrentContext().address() : 0;
  }

  void makeCurrent() {
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE) {
      int error = eglGetError();
      throw new IllegalStateException(
          error == EGL_BAD_ACCESS
              ? "A context of GLX is current on this thread. Release it, or use another thread."
              : "eglMakeCurrent failed with 0x%X".formatted(error));
    }
  }

  void destroy() {
    if (current() == context.address()) {
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    eglDestroyContext(display, context);
  }
}
