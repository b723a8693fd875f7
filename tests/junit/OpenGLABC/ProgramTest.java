import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.opengl.GL;
import pack.opengl.typed.PrimitiveType;
import pack.openglabc.ShaderException;
import pack.openglabc.ShaderProgram;
import pack.openglabc.ShaderSource;

class ProgramTest extends WithContext {
  private static final ShaderSource IDLE =
      ShaderSource.compute("#version 450\nlayout(local_size_x = 1) in;\nvoid main() {}");

  @Test
  void aCompileErrorNamesTheStageAndCarriesTheLog() {
    ShaderException error =
        refused(
            ShaderException.class, "Cannot compile the fragment shader", () -> painting("shade"));
    assertTrue(error.log().contains("shade") && error.getMessage().contains("shade"), error.log());
  }

  @Test
  void aLinkErrorCarriesTheLog() {
    String fragment = fragment("vec4 nowhere();", "nowhere()");
    ShaderException error =
        refused(ShaderException.class, "Cannot link", () -> gl.program(VERTEX, fragment));
    assertTrue(error.log().contains("nowhere"), error.log());
  }

  @Test
  void aFailedBuildLeavesNoShaderOrProgram() {
    assertThrows(ShaderException.class, () -> painting("shade"));
    assertEquals(0, IntStream.range(1, 100).map(n -> GL.glIsShader(n) + GL.glIsProgram(n)).sum());
  }

  @Test
  void aProgramNeedsAShader() {
    refused(IllegalArgumentException.class, "at least one shader", gl::program);
  }

  @Test
  void aFileAsWindowsSavesItCompiles(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("цвет #1.FRAG.glsl");
    Files.writeString(
        file, "\uFEFF" + fragment("// зелёный", "vec4(0, 1, 0, 1)").replace("\n", "\r\n"));
    ShaderProgram program = gl.program(ShaderSource.vertex(VERTEX), ShaderSource.read(file));
    assertEquals("G", letters(gl.canvas(1, 1).draw(program, gl.fullScreen()).read()));
  }

  @Test
  void errorsInAFileNameIt(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("bad.vert"), "nonsense");
    refused(ShaderException.class, "bad.vert", () -> gl.program(ShaderSource.read(file)));
    Files.writeString(file, VERTEX, StandardCharsets.UTF_16);
    refused(IOException.class, "bad.vert is not UTF-8", () -> ShaderSource.read(file));
    refused(
        IllegalArgumentException.class,
        "a.txt names no stage",
        () -> ShaderSource.read(Path.of("a.txt")));
  }

  @Test
  void aGeometryShaderTakesPart() {
    String spread =
        """
        #version 450
        layout(points) in;
        layout(triangle_strip, max_vertices = 4) out;
        void main() {
          for (int i = 0; i < 4; i++) {
            gl_Position = vec4(i % 2, i / 2 * 2 - 1, 0, 1);
            EmitVertex();
          }
        }
        """;
    ShaderProgram program =
        gl.program(
            ShaderSource.vertex(VERTEX),
            ShaderSource.geometry(spread),
            ShaderSource.fragment(fragment("", "vec4(1, 0, 0, 1)")));
    var point = gl.mesh(PrimitiveType.POINTS, new float[] {0, 0}, 2);
    assertEquals("..RR", letters(gl.canvas(4, 1).draw(program, point).read()));
  }

  @Test
  void drawingAndDispatchingAreNotConfused() {
    refused(
        IllegalStateException.class,
        "no compute shader",
        () -> painting("vec4(1)").dispatch(1, 1, 1));
    refused(
        IllegalArgumentException.class,
        "cannot draw",
        () -> gl.canvas(1, 1).draw(gl.program(IDLE), gl.fullScreen()));
  }
}
