import java.io.IOException;
import org.joml.Matrix4f;
import pack.opengl.typed.PrimitiveType;
import pack.openglabc.Canvas;
import pack.openglabc.GLContext;
import pack.openglabc.Mesh;
import pack.openglabc.Picture;
import pack.openglabc.RedrawLoop;
import pack.openglabc.ShaderProgram;

/** Turns a triangle by 40 degrees a frame, and saves each frame as a PNG. */
final class RotatingTriangle {
  // region shaders
  static final String VERTEX =
      """
      #version 450
      layout(location = 0) in vec2 position;
      layout(location = 1) in vec3 colour;
      uniform mat4 transform;
      out vec3 shade;
      void main() {
        gl_Position = transform * vec4(position, 0, 1);
        shade = colour;
      }
      """;
  static final String FRAGMENT =
      """
      #version 450
      in vec3 shade;
      out vec4 pixel;
      void main() { pixel = vec4(shade, 1); }
      """;

  // endregion

  public static void main(String[] args) throws IOException {
    try (GLContext gl = Sample.context()) {
      // region draw
      ShaderProgram program = gl.program(VERTEX, FRAGMENT);
      float[] corners = { // x, y, red, green, blue
        0, 0.9f, 1, 0, 0, //
        -0.78f, -0.45f, 0, 1, 0, //
        0.78f, -0.45f, 0, 0, 1
      };
      Mesh triangle = gl.mesh(PrimitiveType.TRIANGLES, corners, 2, 3);
      Canvas canvas = gl.canvas(240, 240);

      RedrawLoop loop = RedrawLoop.fixedStep(3).frames(4);
      loop.run(frame -> {
        float angle = (float) Math.toRadians(120 * frame.seconds());
        program.set("transform", new Matrix4f().rotateZ(angle));
        Picture picture = canvas.clear(0.1f, 0.1f, 0.1f, 1).draw(program, triangle).read();
        picture.savePng(Sample.output("triangle-" + frame.index() + ".png"));
        System.out.println("Frame " + frame.index() + ": red is at " + redCorner(picture));
      });
      // endregion
    }
  }

  /** The direction of the reddest pixel from the centre, to the nearest ten degrees. */
  private static String redCorner(Picture picture) {
    int most = 0;
    double angle = 0;
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        int red = picture.argb(x, y) >> 16 & 0xff;
        if (red > most) {
          most = red;
          angle = Math.atan2(picture.height() / 2.0 - y, x - picture.width() / 2.0);
        }
      }
    }
    return Math.floorMod(Math.round(Math.toDegrees(angle) / 10), 36) * 10 + " degrees";
  }
}
