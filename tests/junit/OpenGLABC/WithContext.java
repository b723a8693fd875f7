import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;
import pack.openglabc.GLContext;
import pack.openglabc.NoContextException;
import pack.openglabc.Picture;
import pack.openglabc.ShaderProgram;

/** Gives each test a headless context. Without a driver it is skipped, except under CI. */
abstract class WithContext {
  static final String VERTEX =
      """
      #version 450
      layout(location = 0) in vec3 position;
      void main() { gl_Position = vec4(position, 1); }
      """;

  GLContext gl;

  @BeforeEach
  void open() {
    try {
      gl = GLContext.headless();
    } catch (NoContextException e) {
      assumeTrue("true".equals(System.getenv("CI")), e.getMessage());
      throw e;
    }
  }

  @AfterEach
  void close() {
    if (gl != null) {
      gl.close();
    }
  }

  static String fragment(String declarations, String colour) {
    return "#version 450\n%s\nout vec4 pixel;\nvoid main() { pixel = %s; }\n"
        .formatted(declarations, colour);
  }

  ShaderProgram painting(String colour) {
    return gl.program(VERTEX, fragment("", colour));
  }

  /** The rows from the top, with a letter for each pure colour and a dot for transparent black. */
  static String letters(Picture picture) {
    var text = new StringBuilder();
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        text.append(
            switch (picture.argb(x, y)) {
              case 0xffff0000 -> 'R';
              case 0xff00ff00 -> 'G';
              case 0xff0000ff -> 'B';
              case 0 -> '.';
              default -> '?';
            });
      }
      text.append(' ');
    }
    return text.toString().strip();
  }

  static <T extends Throwable> T refused(Class<T> type, String message, Executable action) {
    T thrown = assertThrows(type, action);
    assertTrue(thrown.getMessage().contains(message), thrown.getMessage());
    return thrown;
  }
}
