import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opengl.EGL.*;
import static pack.opengl.GL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.BiConsumer;
import pack.opengl.GL;
import pack.opengl.MissingFunctionException;

/** An OpenGL 4.5 core context without a display, made with the raw layer. */
final class Surfaceless implements AutoCloseable {
  private static final int SKIP = 77;

  private final Arena arena = Arena.ofConfined();
  private final MemorySegment display;
  private final MemorySegment context;

  /** Makes the context current, or skips the test if the machine cannot. */
  Surfaceless() {
    display = display();
    MemorySegment attributes =
        ints(
            EGL_CONTEXT_MAJOR_VERSION,
            4,
            EGL_CONTEXT_MINOR_VERSION,
            5,
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_NONE);
    if (eglInitialize(display, NULL, NULL) != EGL_TRUE || eglBindAPI(EGL_OPENGL_API) != EGL_TRUE) {
      skip("no surfaceless EGL display: install libegl-mesa0 and libgl1-mesa-dri");
    }
    context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (context.address() == 0 && eglGetError() == EGL_BAD_MATCH) {
      skip("the driver has no OpenGL 4.5");
    }
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE) {
      throw new IllegalStateException("eglMakeCurrent: 0x%x".formatted(eglGetError()));
    }
  }

  private static MemorySegment display() {
    try {
      return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    } catch (MissingFunctionException e) {
      skip("no EGL 1.5: install libegl1");
      throw e;
    }
  }

  /** A machine that is set up for the tests must run them. */
  private static void skip(String reason) {
    System.out.println(reason);
    System.exit("true".equals(System.getenv("CI")) ? 1 : SKIP);
  }

  Arena arena() {
    return arena;
  }

  MemorySegment ints(int... values) {
    return arena.allocateFrom(JAVA_INT, values);
  }

  /** Makes one object with a command such as {@code glCreateBuffers}. */
  int create(BiConsumer<Integer, MemorySegment> command) {
    MemorySegment name = ints(0);
    command.accept(1, name);
    return name.get(JAVA_INT, 0);
  }

  int shader(int stage, String source) {
    int shader = glCreateShader(stage);
    glShaderSource(shader, 1, arena.allocateFrom(ADDRESS, arena.allocateFrom(source)), NULL);
    glCompileShader(shader);
    return shader;
  }

  /** Links the shaders and makes the program current. */
  int use(int... shaders) {
    int program = glCreateProgram();
    for (int shader : shaders) {
      glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    return program;
  }

  /** Binds a new framebuffer of 8-bit RGBA. */
  void drawTo(int width, int height) {
    int colour = create(GL::glCreateRenderbuffers);
    glNamedRenderbufferStorage(colour, GL_RGBA8, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, create(GL::glCreateFramebuffers));
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
    glViewport(0, 0, width, height);
  }

  /** Prints the framebuffer, top row first, with a letter for each pure colour. */
  void print(int width, int height) {
    MemorySegment pixels = arena.allocate(JAVA_INT, (long) width * height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_INT_8_8_8_8, pixels);
    for (int y = height - 1; y >= 0; y--) {
      var row = new StringBuilder();
      for (int x = 0; x < width; x++) {
        row.append(
            switch (pixels.getAtIndex(JAVA_INT, (long) y * width + x)) {
              case 0xff0000ff -> 'R';
              case 0x00ff00ff -> 'G';
              case 0x0000ffff -> 'B';
              case 0x000000ff -> '.';
              default -> '?';
            });
      }
      System.out.println(row);
    }
  }

  @SuppressWarnings("restricted")
  static String text(MemorySegment string) {
    return string.reinterpret(Long.MAX_VALUE).getString(0);
  }

  /** Fails the test if it left an error behind. */
  @Override
  public void close() {
    int error = glGetError();
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
    arena.close();
    if (error != GL_NO_ERROR) {
      throw new IllegalStateException("OpenGL error 0x%x".formatted(error));
    }
  }
}
