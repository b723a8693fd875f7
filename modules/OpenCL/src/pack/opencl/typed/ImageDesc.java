package pack.opencl.typed;

import pack.opencl.CL;

/**
 * The kind and shape of an image. Start from a factory such as {@link #image2d}.
 *
 * @param type the number of its dimensions, and whether it has layers
 * @param width in pixels
 * @param height in pixels, or 0 for one dimension
 * @param depth in pixels, or 0 for fewer than three dimensions
 * @param arraySize the number of layers, or 0 if it has none
 * @param rowPitch bytes from one row of the host's data to the next, or 0 for no gap
 * @param slicePitch bytes from one slice or layer to the next, or 0 for no gap
 * @param mipLevels 0, unless an extension allows more
 * @param samples 0, unless an extension allows more
 * @param over the buffer or image whose memory it shares, or null
 */
public record ImageDesc(
    MemObjectType type,
    long width,
    long height,
    long depth,
    long arraySize,
    long rowPitch,
    long slicePitch,
    int mipLevels,
    int samples,
    Memory over) {
  /**
   * {@return a row of pixels}
   *
   * @param width In pixels.
   */
  public static ImageDesc image1d(long width) {
    return of(MemObjectType.IMAGE1D, width, 0, 0, 0);
  }

  /**
   * {@return a row of pixels that lie in a buffer}
   *
   * @param width In pixels.
   * @param buffer What holds them.
   */
  public static ImageDesc image1dBuffer(long width, Buffer buffer) {
    return of(MemObjectType.IMAGE1D_BUFFER, width, 0, 0, 0).over(buffer);
  }

  /**
   * {@return layers of one row each}
   *
   * @param width In pixels.
   * @param layers How many there are.
   */
  public static ImageDesc image1dArray(long width, long layers) {
    return of(MemObjectType.IMAGE1D_ARRAY, width, 0, 0, layers);
  }

  /**
   * {@return a rectangle of pixels}
   *
   * @param width In pixels.
   * @param height In pixels.
   */
  public static ImageDesc image2d(long width, long height) {
    return of(MemObjectType.IMAGE2D, width, height, 0, 0);
  }

  /**
   * {@return layers of one rectangle each}
   *
   * @param width In pixels.
   * @param height In pixels.
   * @param layers How many there are.
   */
  public static ImageDesc image2dArray(long width, long height, long layers) {
    return of(MemObjectType.IMAGE2D_ARRAY, width, height, 0, layers);
  }

  /**
   * {@return a box of pixels}
   *
   * @param width In pixels.
   * @param height In pixels.
   * @param depth In pixels.
   */
  public static ImageDesc image3d(long width, long height, long depth) {
    return of(MemObjectType.IMAGE3D, width, height, depth, 0);
  }

  /**
   * {@return the same shape, with these pitches}
   *
   * @param row The bytes from one row to the next.
   * @param slice The bytes from one slice or layer to the next.
   */
  public ImageDesc withPitches(long row, long slice) {
    return new ImageDesc(
        type, width, height, depth, arraySize, row, slice, mipLevels, samples, over);
  }

  /**
   * {@return the same shape, in the memory of a buffer or of another image}
   *
   * @param memory What holds the pixels.
   */
  public ImageDesc over(Memory memory) {
    return new ImageDesc(
        type, width, height, depth, arraySize, rowPitch, slicePitch, mipLevels, samples, memory);
  }

  /** {@return the whole image, as the three numbers that a command takes for a region} */
  public long[] region() {
    return switch (type.value()) {
      case CL.CL_MEM_OBJECT_IMAGE1D_ARRAY -> new long[] {width, arraySize, 1};
      case CL.CL_MEM_OBJECT_IMAGE2D -> new long[] {width, height, 1};
      case CL.CL_MEM_OBJECT_IMAGE2D_ARRAY -> new long[] {width, height, arraySize};
      case CL.CL_MEM_OBJECT_IMAGE3D -> new long[] {width, height, depth};
      default -> new long[] {width, 1, 1};
    };
  }

  // pack:hole members ImageDesc

  private static ImageDesc of(
      MemObjectType type, long width, long height, long depth, long layers) {
    return new ImageDesc(type, width, height, depth, layers, 0, 0, 0, 0, null);
  }
}
