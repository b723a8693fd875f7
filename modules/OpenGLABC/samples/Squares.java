import java.util.Arrays;
import pack.openglabc.GLBuffer;
import pack.openglabc.GLContext;
import pack.openglabc.ShaderSource;

/** Squares some numbers in a compute shader. */
final class Squares {
  public static void main(String[] args) {
    try (GLContext gl = Sample.context()) {
      // region compute
      String source =
          """
          #version 450
          layout(local_size_x = 4) in;
          layout(std430) buffer Numbers { float numbers[]; };
          void main() { numbers[gl_GlobalInvocationID.x] *= numbers[gl_GlobalInvocationID.x]; }
          """;
      GLBuffer numbers = gl.buffer(new float[] {1, 2, 3, 4, 5, 6, 7, 8});
      gl.program(ShaderSource.compute(source)).set("Numbers", numbers).dispatch(2, 1, 1);
      System.out.println(Arrays.toString(numbers.readFloats()));
      // endregion
    }
  }
}
