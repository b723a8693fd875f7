import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static pack.opengl.GL.*;

import java.lang.foreign.MemorySegment;
import pack.opengl.GL;

/** Draws a triangle from a vertex buffer, in the colour of a uniform. */
final class Triangle {
  public static void main(String[] args) {
    try (var gl = new Surfaceless()) {
      gl.drawTo(8, 4);
      glClearColor(0, 0, 1, 1);
      glClear(GL_COLOR_BUFFER_BIT);
      int program =
          gl.use(
              gl.shader(
                  GL_VERTEX_SHADER,
                  """
                  #version 450
                  layout(location = 0) in vec2 corner;
                  void main() { gl_Position = vec4(corner, 0, 1); }
                  """),
              gl.shader(
                  GL_FRAGMENT_SHADER,
                  """
                  #version 450
                  uniform vec4 ink;
                  out vec4 colour;
                  void main() { colour = ink; }
                  """));
      glUniform4f(glGetUniformLocation(program, gl.arena().allocateFrom("ink")), 1, 0, 0, 1);

      MemorySegment corners = gl.arena().allocateFrom(JAVA_FLOAT, -1, -1, 1, -1, -1, 1);
      glBindVertexArray(gl.create(GL::glGenVertexArrays));
      glBindBuffer(GL_ARRAY_BUFFER, gl.create(GL::glGenBuffers));
      glBufferData(GL_ARRAY_BUFFER, corners.byteSize(), corners, GL_STATIC_DRAW);
      glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
      glEnableVertexAttribArray(0);
      glDrawArrays(GL_TRIANGLES, 0, 3);
      gl.print(8, 4);
    }
  }
}
