import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opengl.GL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import pack.opengl.GLDEBUGPROC;

/** Fills a buffer and receives a debug message, with the calls that a C program would make. */
final class RawCalls {
  public static void main(String[] args) {
    Headless.makeCurrent();
    // region buffer
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment name = arena.allocate(JAVA_INT);
      glCreateBuffers(1, name);
      int buffer = name.get(JAVA_INT, 0);
      MemorySegment data = arena.allocateFrom(JAVA_FLOAT, 1, 2, 3, 4);
      glNamedBufferData(buffer, data.byteSize(), data, GL_STATIC_DRAW);

      MemorySegment half = arena.allocate(JAVA_FLOAT, 2);
      glGetNamedBufferSubData(buffer, 2 * Float.BYTES, half.byteSize(), half);
      System.out.println(Arrays.toString(half.toArray(JAVA_FLOAT))); // [3.0, 4.0]
      glDeleteBuffers(1, name);
    }
    // endregion

    // region callback
    GLDEBUGPROC listener =
        (source, type, id, severity, length, message, user) ->
            System.out.println("An error: " + (type == GL_DEBUG_TYPE_ERROR));
    glDebugMessageCallback(GLDEBUGPROC.allocate(Arena.global(), listener), NULL);
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glLineWidth(-1);
    // endregion
  }
}
