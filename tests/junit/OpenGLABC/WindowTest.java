import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static pack.opengl.EGL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.Test;
import pack.openglabc.Canvas;
import pack.openglabc.GLContext;

/** Plays the windowing library, with a pbuffer for the window. */
class WindowTest extends WithContext {
  @Test
  void anAdoptedContextDrawsOnItsOwnSurface() {
    Arena arena = Arena.ofAuto();
    MemorySegment display = eglGetCurrentDisplay();
    MemorySegment wanted =
        arena.allocateFrom(
            JAVA_INT,
            EGL_SURFACE_TYPE,
            EGL_PBUFFER_BIT,
            EGL_RENDERABLE_TYPE,
            EGL_OPENGL_BIT,
            EGL_ALPHA_SIZE,
            8,
            EGL_NONE);
    MemorySegment configs = arena.allocate(ADDRESS);
    assertEquals(EGL_TRUE, eglChooseConfig(display, wanted, configs, 1, arena.allocate(JAVA_INT)));
    MemorySegment config = configs.get(ADDRESS, 0);
    MemorySegment size = arena.allocateFrom(JAVA_INT, EGL_WIDTH, 3, EGL_HEIGHT, 1, EGL_NONE);
    MemorySegment surface = eglCreatePbufferSurface(display, config, size);
    MemorySegment context = eglCreateContext(display, config, EGL_NO_CONTEXT, NULL);
    assertEquals(EGL_TRUE, eglMakeCurrent(display, surface, surface, context));

    try (GLContext adopted =
        GLContext.current(name -> eglGetProcAddress(Arena.ofAuto().allocateFrom(name)).address())) {
      Canvas window = adopted.window(3, 1).clear(0, 0, 1, 1);
      adopted.canvas(3, 1).clear(1, 0, 0, 1);
      assertEquals("BBB", letters(window.read()));
    }
    assertEquals(context.address(), eglGetCurrentContext().address());
    eglDestroySurface(display, surface);
    eglDestroyContext(display, context);
  }
}
