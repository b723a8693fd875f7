package pack.opencl.typed;

import pack.opencl.CL;

/**
 * The kind and shape of an image. Start from a factory such as {@link #image2d}.
 *
 * @param rowPitch bytes from one row of the host's data to the next, or 0 for no gap
 * @param slicePitch bytes from one slice or layer to the next, or 0 for no gap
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
  /** A row of pixels. */
  public static ImageDesc image1d(long width) {
    return of(MemObjectType.IMAGE1D, width, 0, 0, 0);
  }

  /** A row of pixels that lie in a buffer. */
  public static ImageDesc image1dBuffer(long width, Buffer buffer) {
    return of(MemObjectType.IMAGE1D_BUFFER, width, 0, 0, 0).over(buffer);
  }

  /** Layers of one row each. */
  public static ImageDesc image1dArray(long width, long layers) {
    return of(MemObjectType.IMAGE1D_ARRAY, width, 0, 0, layers);
  }

  /** A rectangle of pixels. */
  public static ImageDesc image2d(long width, long height) {
    return of(MemObjectType.IMAGE2D, width, height, 0, 0);
  }

  /** Layers of one rectangle each. */
  public static ImageDesc image2dArray(long width, long height, long layers) {
    return of(MemObjectType.IMAGE2D_ARRAY, width, height, 0, layers);
  }

  /** A box of pixels. */
  public static ImageDesc image3d(long width, long height, long depth) {
    return of(MemObjectType.IMAGE3D, width, height, depth, 0);
  }

  /** The same shape, with these pitches. */
  public ImageDesc withPitches(long row, long slice) {
    return new ImageDesc(
        type, width, height, depth, arraySize, row, slice, mipLevels, samples, over);
  }

  /** The same shape, in the memory of a buffer or of another image. */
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
