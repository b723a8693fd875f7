package pack.opengl.typed;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import pack.opengl.GL;

/**
 * The buffers that commands take offsets in. With none bound, a driver follows one as an address.
 */
enum Bound {
  ARRAY(0x8894),
  ELEMENT_ARRAY(0x8895),
  DRAW_INDIRECT(0x8F43),
  PIXEL_PACK(0x88ED),
  PIXEL_UNPACK(0x88EF);

  private final int binding;

  Bound(int binding) {
    this.binding = binding;
  }

  /** Its name, or 0. */
  int buffer() {
    MemorySegment cell = Frame.cell();
    GL.glGetIntegerv(binding, cell);
    return cell.get(ValueLayout.JAVA_INT, 0);
  }

  void require() {
    if (Errors.CHECKED && buffer() == 0) {
      throw new IllegalStateException(
          "the command takes an offset in the GL_" + this + "_BUFFER, and none is bound");
    }
  }

  /** For a command that takes 0 to mean no data. */
  void requireFor(long offset) {
    if (offset != 0) {
      require();
    }
  }
}
