import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opengl.GL.*;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import pack.opengl.GL;

/** Squares numbers in a compute shader, waits on a fence, and reads them through a mapping. */
final class Compute {
  @SuppressWarnings("restricted")
  public static void main(String[] args) {
    try (var gl = new Surfaceless()) {
      gl.use(
          gl.shader(
              GL_COMPUTE_SHADER,
              """
              #version 450
              layout(local_size_x = 4) in;
              layout(std430, binding = 2) buffer Numbers { int numbers[]; };
              void main() { numbers[gl_GlobalInvocationID.x] *= numbers[gl_GlobalInvocationID.x]; }
              """));
      MemorySegment numbers = gl.ints(1, -2, 3, -4, 5, -6, 7, 46340);
      int buffer = gl.create(GL::glCreateBuffers);
      glNamedBufferStorage(buffer, numbers.byteSize(), numbers, GL_MAP_READ_BIT);
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, buffer);
      glDispatchCompute(2, 1, 1);
      glMemoryBarrier(GL_ALL_BARRIER_BITS);

      MemorySegment fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
      int state = glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, 60_000_000_000L);
      System.out.println(state == GL_ALREADY_SIGNALED || state == GL_CONDITION_SATISFIED);
      glDeleteSync(fence);
      MemorySegment mapped = glMapNamedBuffer(buffer, GL_READ_ONLY).reinterpret(numbers.byteSize());
      System.out.println(Arrays.toString(mapped.toArray(JAVA_INT)));
      System.out.println(glUnmapNamedBuffer(buffer));
    }
  }
}
