import static org.junit.jupiter.api.Assertions.*;
import static pack.opengl.typed.PrimitiveType.POINTS;
import static pack.opengl.typed.PrimitiveType.TRIANGLES;
import static pack.opengl.typed.PrimitiveType.TRIANGLE_STRIP;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.opengl.GL;
import pack.openglabc.Canvas;
import pack.openglabc.GLBuffer;
import pack.openglabc.Mesh;
import pack.openglabc.Picture;
import pack.openglabc.ShaderProgram;
import pack.openglabc.ShaderSource;

class CanvasTest extends WithContext {
  private static final String RED = "vec4(1, 0, 0, 1)";
  private static final String GREEN = "vec4(0, 1, 0, 1)";

  private Mesh wall(float depth) {
    return gl.mesh(
        TRIANGLE_STRIP, new float[] {-1, -1, depth, 1, -1, depth, -1, 1, depth, 1, 1, depth}, 3);
  }

  private Mesh lowerLeft() {
    return gl.mesh(TRIANGLES, new float[] {-1, -1, 1, -1, -1, 1}, 2);
  }

  @Test
  void startsTransparentAndClearsEachChannel() {
    Canvas canvas = gl.canvas(2, 1);
    assertEquals("..", letters(canvas.read()));
    assertEquals(0xcc336699, canvas.clear(0.2f, 0.4f, 0.6f, 0.8f).read().argb(1, 0));
  }

  @Test
  void aPictureHasItsTopRowFirst() {
    assertEquals("R... RRR.", letters(gl.canvas(4, 2).draw(painting(RED), lowerLeft()).read()));
  }

  @Test
  void canvasesOfDifferentSizesAlternate() {
    Canvas wide = gl.canvas(4, 2);
    Canvas small = gl.canvas(1, 1);
    wide.draw(painting(RED), lowerLeft());
    small.draw(painting(GREEN), gl.fullScreen());
    assertEquals("R... RRR. G", letters(wide.read()) + " " + letters(small.read()));
  }

  @Test
  void theDepthTestKeepsTheNearerSurface() {
    Canvas canvas = gl.canvas(1, 1);
    canvas.draw(painting(RED), wall(0)).draw(painting(GREEN), wall(0.5f));
    assertEquals("G", letters(canvas.read()));
    canvas.depthTest(true).draw(painting(RED), wall(0)).draw(painting(GREEN), wall(0.5f));
    assertEquals("R", letters(canvas.read()));
    assertEquals("G", letters(canvas.clear(0, 0, 0, 0).draw(painting(GREEN), wall(0.5f)).read()));
  }

  @Test
  void attributesAreInterleavedAndInstancesCounted() {
    String vertex =
        """
        #version 450
        layout(location = 0) in float x;
        layout(location = 1) in vec3 colour;
        out vec3 shade;
        void main() { gl_Position = vec4(x, gl_InstanceID - 0.5, 0, 1); shade = colour; }
        """;
    ShaderProgram program = gl.program(vertex, fragment("in vec3 shade;", "vec4(shade, 1)"));
    Mesh dots = gl.mesh(POINTS, new float[] {-0.5f, 0, 1, 0, 0.5f, 0, 0, 1}, 1, 3);
    assertEquals(2, dots.vertexCount());
    assertEquals(".. GB", letters(gl.canvas(2, 2).draw(program, dots).read()));
    assertEquals("GB GB", letters(gl.canvas(2, 2).draw(program, dots, 2).read()));
  }

  @Test
  void indicesChooseTheVertices() {
    Mesh dots = gl.mesh(POINTS, new float[] {-0.75f, -0.25f, 0.25f, 0.75f}, 1);
    assertEquals("R..R", letters(gl.canvas(4, 1).draw(painting(RED), dots.indices(3, 0)).read()));
    assertEquals(".R..", letters(gl.canvas(4, 1).draw(painting(RED), dots.indices(1)).read()));
    assertThrows(IndexOutOfBoundsException.class, () -> dots.indices(4));
  }

  @Test
  void aMeshDrawsWhatAComputeShaderWrote() {
    GLBuffer place = gl.buffer(new float[] {-0.5f});
    Mesh dot = gl.mesh(POINTS, place, 1);
    String flip =
        "#version 450\nlayout(local_size_x = 1) in;\nbuffer P { float x; };\nvoid main() { x = -x; }";
    gl.program(ShaderSource.compute(flip)).set("P", place).dispatch(1, 1, 1);
    assertEquals(".R", letters(gl.canvas(2, 1).draw(painting(RED), dot).read()));
    dot.close();
    assertArrayEquals(new float[] {0.5f}, place.readFloats());
  }

  @Test
  void verticesMustFitTheAttributes() {
    refused(
        IllegalArgumentException.class,
        "5 floats are not a whole number of vertices of 2",
        () -> gl.mesh(POINTS, new float[5], 2));
    refused(
        IllegalArgumentException.class, "1 to 4 floats", () -> gl.mesh(POINTS, new float[5], 5));
    refused(
        IllegalArgumentException.class, "attributes, not 0", () -> gl.mesh(POINTS, new float[5]));
  }

  @Test
  void anImpossibleSizeIsRefused() {
    refused(IllegalArgumentException.class, "not 0x1", () -> gl.canvas(0, 1));
    refused(IllegalArgumentException.class, "not 1x1000000", () -> gl.canvas(1, 1_000_000));
  }

  @Test
  void readingIgnoresTheCallersPackState() {
    Canvas canvas = gl.canvas(1, 2).clear(0, 1, 0, 1);
    GL.glPixelStorei(GL.GL_PACK_ROW_LENGTH, 2);
    GL.glPixelStorei(GL.GL_PACK_ALIGNMENT, 8);
    GL.glBindBuffer(GL.GL_PIXEL_PACK_BUFFER, gl.buffer(new int[8]).handle().id());
    assertEquals("G G", letters(canvas.read()));
  }

  @Test
  void aPngHasTheSamePixelsAfterTheContextHasGone(@TempDir Path folder) throws IOException {
    Canvas canvas = gl.canvas(4, 2).clear(0.2f, 0.4f, 0.6f, 0.8f).draw(painting(RED), lowerLeft());
    Picture picture = canvas.read();
    assertEquals(picture, canvas.read());
    gl.close();
    Path file = folder.resolve("кадры/frame #1.png");
    picture.savePng(file);
    BufferedImage saved = ImageIO.read(file.toFile());
    for (int i = 0; i < 8; i++) {
      assertEquals(picture.argb(i % 4, i / 4), saved.getRGB(i % 4, i / 4));
    }
    assertThrows(IndexOutOfBoundsException.class, () -> picture.argb(4, 1));
  }
}
