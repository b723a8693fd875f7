package pack.opengl.typed;

import static java.lang.Math.addExact;
import static java.lang.Math.multiplyExact;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import pack.opengl.GL;

/**
 * Refuses pixel data that is smaller than a transfer, which OpenGL would run past the end of. It
 * goes by names and numbers, so that it compiles for whichever version is generated.
 */
final class Pixels {
  /** The states that lay out rows and images in memory. */
  private record Store(
      int alignment,
      int rowLength,
      int skipRows,
      int skipPixels,
      int imageHeight,
      int skipImages) {}

  private static final Store PACK = new Store(0x0D05, 0x0D02, 0x0D03, 0x0D04, 0x806C, 0x806B);
  private static final Store UNPACK = new Store(0x0CF5, 0x0CF2, 0x0CF3, 0x0CF4, 0x806E, 0x806D);

  private Pixels() {}

  static void checkPack(
      int dimensions,
      int width,
      int height,
      int depth,
      PixelFormat format,
      PixelType type,
      MemorySegment pixels) {
    check(PACK, dimensions, width, height, depth, format, type, pixels);
  }

  static void checkUnpack(
      int dimensions,
      int width,
      int height,
      int depth,
      PixelFormat format,
      PixelType type,
      MemorySegment pixels) {
    check(UNPACK, dimensions, width, height, depth, format, type, pixels);
  }

  private static void check(
      Store store,
      int dimensions,
      int width,
      int height,
      int depth,
      PixelFormat format,
      PixelType type,
      MemorySegment pixels) {
    // A native segment without a size is NULL, or an offset in a pixel buffer.
    boolean unsized = pixels.isNative() && pixels.byteSize() == 0;
    if (!Errors.CHECKED || unsized || width <= 0 || height <= 0 || depth <= 0) {
      return;
    }
    long pixel = bytes(format.toString(), type.toString());
    long alignment = Math.max(1, state(store.alignment()));
    long row = Math.ceilDiv(pixel * orElse(state(store.rowLength()), width), alignment) * alignment;
    long rows = height - 1L + state(store.skipRows());
    if (dimensions == 3) {
      long images = depth - 1L + state(store.skipImages());
      rows = addExact(rows, multiplyExact(images, orElse(state(store.imageHeight()), height)));
    }
    long needed = addExact(multiplyExact(rows, row), pixel * (width + state(store.skipPixels())));
    if (pixels.byteSize() < needed) {
      throw new IllegalArgumentException(
          "%dx%dx%d pixels of %s and %s, in rows of %d bytes, need %d bytes, and there are %d"
              .formatted(width, height, depth, format, type, row, needed, pixels.byteSize()));
    }
  }

  private static long orElse(long value, long ifZero) {
    return value != 0 ? value : ifZero;
  }

  private static long state(int name) {
    MemorySegment cell = Frame.cell();
    GL.glGetIntegerv(name, cell);
    return cell.get(ValueLayout.JAVA_INT, 0);
  }

  /** The size of one pixel. What has no name counts as the least that it can be. */
  private static int bytes(String format, String type) {
    int size = type.contains("BYTE") ? 1 : type.contains("SHORT") || type.contains("HALF") ? 2 : 4;
    if (!type.startsWith("GL_")) {
      return 1;
    }
    if (type.chars().anyMatch(Character::isDigit)) {
      return type.contains("FLOAT_32") ? 8 : size;
    }
    return size
        * switch (format.replace("_INTEGER", "")) {
          case "GL_RGBA", "GL_BGRA" -> 4;
          case "GL_RGB", "GL_BGR" -> 3;
          case "GL_RG", "GL_LUMINANCE_ALPHA" -> 2;
          default -> 1;
        };
  }
}
