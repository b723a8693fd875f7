package pack.openglabc;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.function.Function;
import pack.opengl.typed.Buffer;
import pack.opengl.typed.BufferStorageMask;
import pack.opengl.typed.Gl;

/** Memory of a fixed size on the device, for vertices or for a block of a shader. */
public final class GLBuffer extends GLObject {
  private final Buffer handle;
  private final long size;

  GLBuffer(GLContext context, MemorySegment data) {
    super(context);
    size = data.byteSize();
    if (size == 0) {
      throw new IllegalArgumentException("A buffer cannot be empty.");
    }
    handle = Gl.createBuffer();
    try {
      Gl.namedBufferStorage(handle, data, BufferStorageMask.DYNAMIC_STORAGE_BIT);
    } catch (RuntimeException e) {
      delete();
      throw e;
    }
  }

  /** {@return the buffer, for the typed bindings} */
  public Buffer handle() {
    enter();
    return handle;
  }

  /** {@return the size in bytes} */
  public long size() {
    return size;
  }

  /**
   * Replaces some floats.
   *
   * @param index of the first float to replace
   * @param data the new values
   */
  public void write(int index, float[] data) {
    writeBytes((long) index * Float.BYTES, MemorySegment.ofArray(data));
  }

  /**
   * Replaces some ints.
   *
   * @param index of the first int to replace
   * @param data the new values
   */
  public void write(int index, int[] data) {
    writeBytes((long) index * Integer.BYTES, MemorySegment.ofArray(data));
  }

  /**
   * Replaces some bytes.
   *
   * @param offset of the first byte to replace
   * @param data the new bytes
   */
  public void writeBytes(long offset, MemorySegment data) {
    enter();
    Objects.checkFromIndexSize(offset, data.byteSize(), size);
    Gl.namedBufferSubData(handle, offset, data);
  }

  /** {@return the contents, once earlier commands have completed} */
  public float[] readFloats() {
    return read(bytes -> bytes.toArray(JAVA_FLOAT));
  }

  /** {@return the contents, once earlier commands have completed} */
  public int[] readInts() {
    return read(bytes -> bytes.toArray(JAVA_INT));
  }

  /** {@return the contents, once earlier commands have completed} */
  public byte[] readBytes() {
    return read(bytes -> bytes.toArray(JAVA_BYTE));
  }

  private <T> T read(Function<MemorySegment, T> copy) {
    enter();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment bytes = arena.allocate(size, Long.BYTES);
      Gl.getNamedBufferSubData(handle, 0, bytes);
      return copy.apply(bytes);
    }
  }

  @Override
  void delete() {
    Gl.deleteBuffers(handle);
  }
}
