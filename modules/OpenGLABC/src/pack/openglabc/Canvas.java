package pack.openglabc;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import pack.opengl.typed.BufferTarget;
import pack.opengl.typed.ClearBufferMask;
import pack.opengl.typed.EnableCap;
import pack.opengl.typed.Framebuffer;
import pack.opengl.typed.FramebufferAttachment;
import pack.opengl.typed.FramebufferTarget;
import pack.opengl.typed.GetPName;
import pack.opengl.typed.Gl;
import pack.opengl.typed.InternalFormat;
import pack.opengl.typed.PixelFormat;
import pack.opengl.typed.PixelStoreParameter;
import pack.opengl.typed.PixelType;
import pack.opengl.typed.Renderbuffer;
import pack.opengl.typed.RenderbufferTarget;

/**
 * Something to draw on. Each operation binds its framebuffer and sets the viewport, and leaves them
 * so; state that it does not mention, such as blending, is the caller's.
 */
public final class Canvas extends GLObject {
  private static final long MOST_PIXELS = 1L << 28;

  private final Framebuffer handle;
  private final List<Renderbuffer> storage;
  private final int width;
  private final int height;
  private boolean depthTest;

  private Canvas(
      GLContext context, Framebuffer handle, List<Renderbuffer> storage, int width, int height) {
    super(context);
    this.handle = handle;
    this.storage = storage;
    this.width = width;
    this.height = height;
  }

  static Canvas window(GLContext context, int width, int height) {
    checkSize(width, height);
    return new Canvas(context, Framebuffer.NONE, List.of(), width, height);
  }

  static Canvas offscreen(GLContext context, int width, int height) {
    checkSize(width, height);
    List<Renderbuffer> storage = List.of(Gl.createRenderbuffer(), Gl.createRenderbuffer());
    var canvas = new Canvas(context, Gl.createFramebuffer(), storage, width, height);
    try {
      canvas.attach(storage.get(0), InternalFormat.RGBA8, FramebufferAttachment.COLOR_ATTACHMENT0);
      canvas.attach(
          storage.get(1), InternalFormat.DEPTH_COMPONENT24, FramebufferAttachment.DEPTH_ATTACHMENT);
      canvas.clear(0, 0, 0, 0);
      return canvas;
    } catch (RuntimeException e) {
      canvas.delete();
      throw e;
    }
  }

  private static void checkSize(int width, int height) {
    int most = Gl.getInteger(GetPName.MAX_RENDERBUFFER_SIZE);
    if (Math.min(width, height) < 1
        || Math.max(width, height) > most
        || (long) width * height > MOST_PIXELS) {
      throw new IllegalArgumentException(
          "A canvas has 1 to %s pixels each way and at most %s in all, not %sx%s."
              .formatted(most, MOST_PIXELS, width, height));
    }
  }

  private void attach(Renderbuffer buffer, InternalFormat format, FramebufferAttachment point) {
    Gl.namedRenderbufferStorage(buffer, format, width, height);
    Gl.namedFramebufferRenderbuffer(handle, point, RenderbufferTarget.RENDERBUFFER, buffer);
  }

  /** {@return the framebuffer, for the typed bindings} */
  public Framebuffer handle() {
    enter();
    return handle;
  }

  /** {@return the width in pixels} */
  public int width() {
    return width;
  }

  /** {@return the height in pixels} */
  public int height() {
    return height;
  }

  /** {@return the width over the height, for a projection} */
  public float aspect() {
    return (float) width / height;
  }

  /**
   * Sets whether nearer surfaces hide farther ones. At first they do not, and the last drawn shows.
   *
   * @param on whether later draws test depth
   * @return this canvas
   */
  public Canvas depthTest(boolean on) {
    depthTest = on;
    return this;
  }

  /**
   * Fills the canvas with a colour, and resets its depth.
   *
   * @param red from 0 to 1
   * @param green from 0 to 1
   * @param blue from 0 to 1
   * @param alpha from 0, which is transparent, to 1
   * @return this canvas
   */
  public Canvas clear(float red, float green, float blue, float alpha) {
    bind();
    Gl.clearColor(red, green, blue, alpha);
    Gl.clear(ClearBufferMask.COLOR_BUFFER_BIT.or(ClearBufferMask.DEPTH_BUFFER_BIT));
    return this;
  }

  /**
   * Draws a mesh.
   *
   * @param program with its uniforms set
   * @param mesh with the attributes that the program takes
   * @return this canvas
   */
  public Canvas draw(ShaderProgram program, Mesh mesh) {
    return draw(program, mesh, 1);
  }

  /**
   * Draws a mesh several times, which a shader tells apart by {@code gl_InstanceID}.
   *
   * @param program with its uniforms set
   * @param mesh with the attributes that the program takes
   * @param instances how many times
   * @return this canvas
   */
  public Canvas draw(ShaderProgram program, Mesh mesh, int instances) {
    program.enter(context());
    mesh.enter(context());
    bind();
    if (depthTest) {
      Gl.enable(EnableCap.DEPTH_TEST);
    } else {
      Gl.disable(EnableCap.DEPTH_TEST);
    }
    program.useForDrawing();
    mesh.draw(instances);
    return this;
  }

  /** {@return what has been drawn, once earlier commands have completed} */
  public Picture read() {
    bind();
    // Whatever the caller left here would send the pixels elsewhere, or past the end.
    Gl.bindBuffer(BufferTarget.PIXEL_PACK_BUFFER, pack.opengl.typed.Buffer.NONE);
    Gl.pixelStorei(PixelStoreParameter.PACK_ALIGNMENT, 4);
    Gl.pixelStorei(PixelStoreParameter.PACK_ROW_LENGTH, 0);
    Gl.pixelStorei(PixelStoreParameter.PACK_SKIP_ROWS, 0);
    Gl.pixelStorei(PixelStoreParameter.PACK_SKIP_PIXELS, 0);
    Gl.pixelStorei(PixelStoreParameter.PACK_SWAP_BYTES, 0);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment pixels = arena.allocate(JAVA_INT, (long) width * height);
      Gl.readPixels(
          0, 0, width, height, PixelFormat.BGRA, PixelType.UNSIGNED_INT_8_8_8_8_REV, pixels);
      return new Picture(width, height, pixels.toArray(JAVA_INT));
    }
  }

  private void bind() {
    enter();
    Gl.bindFramebuffer(FramebufferTarget.FRAMEBUFFER, handle);
    Gl.viewport(0, 0, width, height);
  }

  @Override
  void delete() {
    Gl.deleteFramebuffers(handle);
    storage.forEach(Gl::deleteRenderbuffers);
  }
}
