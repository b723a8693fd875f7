import java.io.IOException;
import org.joml.Vector2f;
import pack.openglabc.Canvas;
import pack.openglabc.GLContext;
import pack.openglabc.Picture;
import pack.openglabc.ShaderProgram;

/** Draws the Mandelbrot set with a fragment shader, and measures its area from the pixels. */
final class Mandelbrot {
  // region shaders
  static final String VERTEX =
      """
      #version 450
      layout(location = 0) in vec2 corner;
      uniform vec2 centre, reach;
      out vec2 c;
      void main() {
        gl_Position = vec4(corner, 0, 1);
        c = centre + corner * reach;
      }
      """;
  static final String FRAGMENT =
      """
      #version 450
      in vec2 c;
      uniform int limit;
      out vec4 pixel;
      void main() {
        vec2 z = vec2(0);
        int n = 0;
        for (; n < limit && dot(z, z) < 256; n++) {
          z = vec2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
        }
        float depth = sqrt(max(0, n + 2 - log2(log2(dot(z, z)))));
        vec3 colour = 0.52 + 0.48 * cos(2.4 + 0.75 * depth + vec3(0, 0.6, 1));
        pixel = vec4(n == limit ? vec3(0) : colour, 1);
      }
      """;

  // endregion

  public static void main(String[] args) throws IOException {
    try (GLContext gl = Sample.context()) {
      // region draw
      Canvas canvas = gl.canvas(640, 480);
      var reach = new Vector2f(1.2f * canvas.aspect(), 1.2f);
      ShaderProgram program = gl.program(VERTEX, FRAGMENT);
      program.set("centre", new Vector2f(-0.65f, 0)).set("reach", reach).set("limit", 500);
      Picture picture = canvas.draw(program, gl.fullScreen()).read();
      picture.savePng(Sample.output("mandelbrot.png"));
      // endregion

      int inside = 0;
      for (int y = 0; y < picture.height(); y++) {
        for (int x = 0; x < picture.width(); x++) {
          inside += picture.argb(x, y) == 0xff000000 ? 1 : 0;
        }
      }
      double area = 4 * reach.x * reach.y * inside / (picture.width() * picture.height());
      System.out.println("The area of the set is about " + Math.round(area * 10) / 10.0);
    }
  }
}
