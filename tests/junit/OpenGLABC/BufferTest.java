import static org.junit.jupiter.api.Assertions.*;

import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.Test;
import pack.openglabc.GLBuffer;

class BufferTest extends WithContext {
  @Test
  void holdsACopyOfItsData() {
    float[] data = {1, 2, 3};
    GLBuffer buffer = gl.buffer(data);
    data[0] = 9;
    assertEquals(12, buffer.size());
    assertArrayEquals(new float[] {1, 2, 3}, buffer.readFloats());
  }

  @Test
  void aWriteReplacesOnlyItsRange() {
    GLBuffer ints = gl.buffer(new int[] {1, 2, 3, 4});
    ints.write(1, new int[] {7, 8});
    assertArrayEquals(new int[] {1, 7, 8, 4}, ints.readInts());
    GLBuffer bytes = gl.buffer(MemorySegment.ofArray(new byte[] {1, 2, 3}));
    bytes.writeBytes(2, MemorySegment.ofArray(new byte[] {9}));
    assertArrayEquals(new byte[] {1, 2, 9}, bytes.readBytes());
  }

  @Test
  void aWritePastEitherEndChangesNothing() {
    GLBuffer buffer = gl.buffer(new float[] {1, 2});
    assertThrows(IndexOutOfBoundsException.class, () -> buffer.write(1, new float[2]));
    assertThrows(IndexOutOfBoundsException.class, () -> buffer.write(-1, new float[1]));
    assertArrayEquals(new float[] {1, 2}, buffer.readFloats());
  }

  @Test
  void anEmptyBufferIsRefused() {
    refused(IllegalArgumentException.class, "empty", () -> gl.buffer(new int[0]));
  }
}
