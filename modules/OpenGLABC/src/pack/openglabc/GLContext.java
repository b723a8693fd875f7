package pack.openglabc;

import java.lang.foreign.MemorySegment;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import pack.opengl.GL;
import pack.opengl.MissingFunctionException;
import pack.opengl.typed.Gl;
import pack.opengl.typed.PrimitiveType;
import pack.opengl.typed.StringName;

/**
 * An OpenGL context of version 4.5 or later, and the owner of the objects made through it. It and
 * they belong to the thread that opened it: use from another thread, or after closing, is an {@link
 * IllegalStateException}.
 */
public final class GLContext implements AutoCloseable {
  private final Thread thread = Thread.currentThread();
  private final long address = EglContext.current();
  private final @Nullable EglContext headless;
  private final SequencedSet<GLObject> objects = new LinkedHashSet<>();
  private boolean closed;

  private GLContext(@Nullable EglContext headless) {
    this.headless = headless;
  }

  /**
   * Opens a context that needs no window or display server, and makes it current. A thread may have
   * several: each becomes current whenever it or one of its objects is used.
   *
   * @return the context
   * @throws NoContextException if no driver offers one
   */
  public static GLContext headless() {
    requirePlatformThread();
    EglContext egl = EglContext.create();
    try {
      egl.makeCurrent();
    } catch (IllegalStateException e) {
      egl.destroy();
      throw e;
    }
    return new GLContext(egl);
  }

  /**
   * Adopts the context that another library has made current on this thread. The caller keeps it
   * current, and destroys it after closing the result.
   *
   * @return the context
   * @throws NoContextException if there is none, or it is older than 4.5
   */
  public static GLContext current() {
    requirePlatformThread();
    try {
      if (GL.glGetString(GL.GL_VERSION).address() == 0) {
        throw new NoContextException("No OpenGL context is current on this thread.", null);
      }
    } catch (MissingFunctionException e) {
      throw new NoContextException("No OpenGL context is current on this thread.", e);
    }
    if (!GL.hasVersion(4, 5)) {
      String version = Gl.getString(StringName.VERSION);
      throw new NoContextException("OpenGL 4.5 is needed, and the context has " + version, null);
    }
    return new GLContext(null);
  }

  /**
   * Adopts the current context, and has the bindings find functions through its library.
   *
   * @param getProcAddress such as {@code GLFW::glfwGetProcAddress}
   * @return the context
   * @throws NoContextException if there is none, or it is older than 4.5
   */
  public static GLContext current(ToLongFunction<String> getProcAddress) {
    GL.load(getProcAddress);
    return current();
  }

  /** {@return the driver's name for the device} */
  public String renderer() {
    enter();
    return Gl.getString(StringName.RENDERER);
  }

  /** {@return the version of OpenGL, followed by the driver's own} */
  public String version() {
    enter();
    return Gl.getString(StringName.VERSION);
  }

  /**
   * Builds a program for drawing.
   *
   * @param vertex the GLSL of the vertex shader
   * @param fragment the GLSL of the fragment shader
   * @return the program
   * @throws ShaderException with the compiler's or the linker's log
   */
  public ShaderProgram program(String vertex, String fragment) {
    return program(ShaderSource.vertex(vertex), ShaderSource.fragment(fragment));
  }

  /**
   * Builds a program from any stages.
   *
   * @param sources one compute shader, or the stages for drawing
   * @return the program
   * @throws ShaderException with the compiler's or the linker's log
   */
  public ShaderProgram program(ShaderSource... sources) {
    enter();
    return own(new ShaderProgram(this, List.of(sources)));
  }

  /**
   * Makes a buffer that holds a copy of some floats.
   *
   * @param data at least one
   * @return the buffer
   */
  public GLBuffer buffer(float[] data) {
    return buffer(MemorySegment.ofArray(data));
  }

  /**
   * Makes a buffer that holds a copy of some ints.
   *
   * @param data at least one
   * @return the buffer
   */
  public GLBuffer buffer(int[] data) {
    return buffer(MemorySegment.ofArray(data));
  }

  /**
   * Makes a buffer that holds a copy of some memory.
   *
   * @param data at least one byte, on the heap or off it
   * @return the buffer
   */
  public GLBuffer buffer(MemorySegment data) {
    enter();
    return own(new GLBuffer(this, data));
  }

  /**
   * Makes a mesh, with a buffer of its own.
   *
   * @param primitive how the vertices are joined, such as {@code TRIANGLES}
   * @param vertices the attributes of the first vertex, then those of the second, and so on
   * @param attributeSizes how many floats go to location 0, to location 1, and so on
   * @return the mesh
   */
  public Mesh mesh(PrimitiveType primitive, float[] vertices, int... attributeSizes) {
    enter();
    int stride = Mesh.stride(attributeSizes, (long) vertices.length * Float.BYTES);
    return own(new Mesh(this, primitive, buffer(vertices), true, stride, attributeSizes));
  }

  /**
   * Makes a mesh that draws whatever a buffer holds at the time, such as a compute shader's output.
   *
   * @param primitive how the vertices are joined
   * @param vertices floats, a whole vertex after another
   * @param attributeSizes how many floats go to location 0, to location 1, and so on
   * @return the mesh
   */
  public Mesh mesh(PrimitiveType primitive, GLBuffer vertices, int... attributeSizes) {
    vertices.enter(this);
    int stride = Mesh.stride(attributeSizes, vertices.size());
    return own(new Mesh(this, primitive, vertices, false, stride, attributeSizes));
  }

  /** {@return a mesh that covers the canvas, with a {@code vec2} from -1 to 1 at location 0} */
  public Mesh fullScreen() {
    return mesh(PrimitiveType.TRIANGLE_STRIP, new float[] {-1, -1, 1, -1, -1, 1, 1, 1}, 2);
  }

  /**
   * Makes a canvas that is not shown, with 8-bit RGBA and a depth buffer.
   *
   * @param width in pixels
   * @param height in pixels
   * @return the canvas, cleared to transparent black
   */
  public Canvas canvas(int width, int height) {
    enter();
    return own(Canvas.offscreen(this, width, height));
  }

  /**
   * Gives the window of an adopted context as a canvas. After a resize, close it and ask again.
   *
   * @param width of the window's framebuffer, in pixels
   * @param height likewise
   * @return the canvas
   */
  public Canvas window(int width, int height) {
    enter();
    if (headless != null) {
      throw new IllegalStateException("A headless context has no window: use canvas().");
    }
    return own(Canvas.window(this, width, height));
  }

  /** Makes a headless context current again, before direct calls of the bindings. */
  public void makeCurrent() {
    enter();
  }

  /** Deletes the objects that are still open, and destroys a headless context. */
  @Override
  public void close() {
    if (closed) {
      return;
    }
    enter();
    try {
      while (!objects.isEmpty()) {
        objects.getLast().close();
      }
    } finally {
      closed = true;
      if (headless != null) {
        headless.destroy();
      }
    }
  }

  /** Without its context current, a call would do nothing, or act on another context's object. */
  void enter() {
    if (closed) {
      throw new IllegalStateException("The context is closed.");
    }
    if (!Thread.currentThread().equals(thread)) {
      throw new IllegalStateException(
          "The context belongs to the thread " + thread.getName() + ".");
    }
    if (EglContext.current() != address) {
      if (headless == null) {
        throw new IllegalStateException("The adopted context is no longer current.");
      }
      headless.makeCurrent();
    }
  }

  void disown(GLObject object) {
    objects.remove(object);
  }

  private <T extends GLObject> T own(T object) {
    objects.add(object);
    return object;
  }

  private static void requirePlatformThread() {
    if (Thread.currentThread().isVirtual()) {
      throw new IllegalStateException("OpenGL needs a platform thread, and this one is virtual.");
    }
  }
}
