package pack.opengl.typed;

import static java.lang.Math.addExact;
import static java.lang.Math.multiplyExact;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import pack.opengl.GL;

/**
 * Refuses pixel data that is smaller than a transfer, which OpenGL would run past the end of. It
 * has its own numbers for enumerants, so that it compiles for whichever version is generated.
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
  private static final int TEXTURE_WIDTH = 0x1000;
  private static final int TEXTURE_HEIGHT = 0x1001;
  private static final int TEXTURE_DEPTH = 0x8071;

  private Pixels() {}

  static void checkPack(
      int width, int height, PixelFormat format, PixelType type, MemorySegment pixels) {
    check(PACK, 2, width, height, 1, format, type, pixels);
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

  /** For a whole level of the bound texture. */
  static void checkLevel(
      TextureTarget target, int level, PixelFormat format, PixelType type, MemorySegment pixels) {
    if (Errors.CHECKED) {
      int width = size(target, level, TEXTURE_WIDTH);
      int height = size(target, level, TEXTURE_HEIGHT);
      int depth = size(target, level, TEXTURE_DEPTH);
      check(PACK, depth > 1 ? 3 : 2, width, height, depth, format, type, pixels);
    }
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
    if (!Errors.CHECKED || width <= 0 || height <= 0 || depth <= 0) {
      return;
    }
    if (unsized && store.equals(PACK)) {
      Bound.PIXEL_PACK.require();
      return;
    } else if (unsized) {
      Bound.PIXEL_UNPACK.requireFor(pixels.address());
      return;
    }
    long pixel = bytes(format, type);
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
          "%sx%sx%s pixels of %s and %s, in rows of %s bytes, need %s bytes, and there are %s"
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

  private static int size(TextureTarget target, int level, int name) {
    MemorySegment cell = Frame.cell();
    GL.glGetTexLevelParameteriv(target.value(), level, name, cell);
    return cell.get(ValueLayout.JAVA_INT, 0);
  }

  /** The size of one pixel. What is unknown counts as the least that it can be. */
  private static int bytes(PixelFormat format, PixelType type) {
    int channels =
        switch (format.value()) {
          case 0x1908, 0x80E1, 0x8D99, 0x8D9B -> 4; // RGBA, BGRA, and each with _INTEGER
          case 0x1907, 0x80E0, 0x8D98, 0x8D9A -> 3; // RGB, BGR
          case 0x8227, 0x8228, 0x190A -> 2; // RG, LUMINANCE_ALPHA
          default -> 1;
        };
    return switch (type.value()) {
      case 0x1400, 0x1401 -> channels; // BYTE, UNSIGNED_BYTE
      case 0x1402, 0x1403, 0x140B -> 2 * channels; // SHORT, UNSIGNED_SHORT, HALF_FLOAT
      case 0x1404, 0x1405, 0x1406 -> 4 * channels; // INT, UNSIGNED_INT, FLOAT
      case 0x8033, 0x8034, 0x8363, 0x8364, 0x8365, 0x8366 -> 2; // packed into a short
      case 0x8035, 0x8036, 0x8367, 0x8368, 0x84FA, 0x8C3B, 0x8C3E -> 4; // into an int
      case 0x8DAD -> 8; // FLOAT_32_UNSIGNED_INT_24_8_REV
      default -> 1;
    };
  }
}
