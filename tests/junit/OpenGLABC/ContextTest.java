import static org.junit.jupiter.api.Assertions.*;

import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import pack.opengl.GL;
import pack.opengl.typed.PrimitiveType;
import pack.openglabc.Canvas;
import pack.openglabc.GLBuffer;
import pack.openglabc.GLContext;
import pack.openglabc.Mesh;
import pack.openglabc.NoContextException;

class ContextTest extends WithContext {
  private static void on(Thread.Builder thread, Runnable body) throws Exception {
    var task = new FutureTask<>(body, null);
    thread.start(task);
    task.get();
  }

  @Test
  void aHeadlessContextIsCurrentAndOfVersion45() {
    assertTrue(GL.hasVersion(4, 5));
    assertTrue(gl.version().startsWith("4."), gl.version());
    assertFalse(gl.renderer().isBlank());
  }

  @Test
  void twoContextsOnOneThreadKeepTheirObjectsApart() {
    GLBuffer first = gl.buffer(new int[] {1});
    try (GLContext other = GLContext.headless()) {
      GLBuffer second = other.buffer(new int[] {2});
      assertArrayEquals(new int[] {1}, first.readInts());
      assertArrayEquals(new int[] {2}, second.readInts());
    }
    assertArrayEquals(new int[] {1}, first.readInts());
  }

  @Test
  void anotherContextsObjectIsRefused() {
    try (GLContext other = GLContext.headless()) {
      Executable draw = () -> gl.canvas(1, 1).draw(painting("vec4(1)"), other.fullScreen());
      refused(IllegalArgumentException.class, "The Mesh belongs to another context", draw);
    }
  }

  @Test
  void anotherThreadIsRefused() throws Exception {
    GLBuffer buffer = gl.buffer(new int[] {1});
    on(
        Thread.ofPlatform(),
        () -> refused(IllegalStateException.class, "belongs to the thread", buffer::readInts));
  }

  @Test
  void anotherThreadCanHaveItsOwn() throws Exception {
    on(
        Thread.ofPlatform(),
        () -> {
          try (GLContext own = GLContext.headless()) {
            assertEquals("G", letters(own.canvas(1, 1).clear(0, 1, 0, 1).read()));
          }
        });
  }

  @Test
  void aVirtualThreadIsRefused() throws Exception {
    on(
        Thread.ofVirtual(),
        () -> refused(IllegalStateException.class, "platform thread", GLContext::headless));
  }

  @Test
  void useAfterCloseIsAnExceptionAndClosingAgainIsNot() {
    Canvas canvas = gl.canvas(1, 1);
    canvas.close();
    canvas.close();
    refused(IllegalStateException.class, "The Canvas is closed", canvas::read);
    GLBuffer buffer = gl.buffer(new int[] {1});
    gl.close();
    buffer.close();
    refused(IllegalStateException.class, "The context is closed", buffer::readInts);
  }

  @Test
  void closingAnAdoptedContextDeletesItsObjectsAndNoOthers() {
    int theirs = gl.buffer(new int[] {1}).handle().id();
    GLContext adopted = GLContext.current();
    Mesh mesh = adopted.mesh(PrimitiveType.POINTS, new float[] {0}, 1).indices(0);
    int vertices = mesh.vertices().handle().id();
    int array = mesh.handle().id();
    int program = adopted.program(VERTEX, fragment("", "vec4(1)")).handle().id();
    int framebuffer = adopted.canvas(1, 1).handle().id();
    adopted.close();
    assertEquals(1, GL.glIsBuffer(theirs));
    assertEquals(0, GL.glIsBuffer(vertices) + GL.glIsVertexArray(array));
    assertEquals(0, GL.glIsProgram(program) + GL.glIsFramebuffer(framebuffer));
  }

  @Test
  void adoptingNothingIsAnError() throws Exception {
    on(
        Thread.ofPlatform(),
        () ->
            refused(NoContextException.class, "No OpenGL context is current", GLContext::current));
  }

  @Test
  void anAdoptedContextMustStayCurrent() {
    GLContext adopted = GLContext.current();
    try (GLContext _ = GLContext.headless()) {
      refused(IllegalStateException.class, "no longer current", adopted::version);
      gl.makeCurrent();
      assertEquals(gl.version(), adopted.version());
    }
  }

  @Test
  void aHeadlessContextHasNoWindow() {
    refused(IllegalStateException.class, "has no window", () -> gl.window(1, 1));
  }
}
