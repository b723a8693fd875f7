package pack.opencl.typed;

import static java.lang.Math.addExact;
import static java.lang.Math.multiplyExact;

import java.lang.foreign.MemorySegment;
import pack.opencl.CL;

/** Refuses host memory that the driver would keep by mistake, or would run past the end of. */
final class HostMemory {
  private static final long[] START = {0, 0, 0};

  private HostMemory() {}

  /**
   * The flags for a memory object that starts with data: it is copied unless they say otherwise.
   */
  static MemFlags flagsFor(String command, MemFlags flags, MemorySegment data) {
    if (!flags.contains(MemFlags.USE_HOST_PTR)) {
      return flags.or(MemFlags.COPY_HOST_PTR);
    }
    Frame.checkNative(command + " with CL_MEM_USE_HOST_PTR", data);
    if (!flags.contains(MemFlags.READ_ONLY)) {
      Frame.checkWritable(command + " with CL_MEM_USE_HOST_PTR", data);
    }
    return flags;
  }

  static MemFlags flagsFor(
      String command, MemFlags flags, ImageFormat format, ImageDesc desc, MemorySegment data) {
    long[] region = desc.region();
    long element = elementSize(format);
    // Drivers copy whole rows and slices here, with the gap after the last.
    long row = desc.rowPitch() != 0 ? desc.rowPitch() : multiplyExact(region[0], element);
    boolean rowsAreLayers = desc.type().equals(MemObjectType.IMAGE1D_ARRAY);
    long whole = multiplyExact(multiplyExact(row, region[1]), region[2]);
    checkSize(
        data, Math.max(whole, multiplyExact(desc.slicePitch(), region[rowsAreLayers ? 1 : 2])));
    return flagsFor(command, flags, data);
  }

  /** Keeps memory from being collected, or freed as shared memory, while the driver uses it. */
  static void hold(Memory object, MemFlags flags, MemorySegment data) {
    if (flags.contains(MemFlags.USE_HOST_PTR)) {
      try {
        object.onDestroy(HostUse.begin(data)::end);
      } catch (RuntimeException e) {
        object.close();
        throw e;
      }
    }
  }

  /** Has a new image keep the object whose memory it shares, which is in use now. */
  static void share(Image image, ImageDesc desc) {
    if (desc.over() != null) {
      image.life.need(desc.over().life);
    }
  }

  /** Refuses a rectangle in a buffer whose end no number holds. Drivers let that wrap around. */
  static void checkRect(long[] origin, long[] region, long rowPitch, long slicePitch) {
    Frame.checkLength("origin", origin.length, 3);
    end(origin, 1, region, rowPitch, slicePitch);
  }

  static void checkRect(
      long[] origin, long[] region, long rowPitch, long slicePitch, MemorySegment host) {
    Frame.checkLength("hostOrigin", origin.length, 3);
    checkSize(host, end(origin, 1, region, rowPitch, slicePitch));
  }

  static void checkPixels(
      Image image, long[] region, long rowPitch, long slicePitch, MemorySegment host) {
    checkSize(host, pixelBytes(image.type(), image.elementSize(), region, rowPitch, slicePitch));
  }

  static long pixelBytes(
      MemObjectType type, long element, long[] region, long rowPitch, long slicePitch) {
    boolean rowsAreLayers = type.equals(MemObjectType.IMAGE1D_ARRAY) && slicePitch != 0;
    return end(START, element, region, rowsAreLayers ? slicePitch : rowPitch, slicePitch);
  }

  static void checkSize(MemorySegment host, long needed) {
    if (host.byteSize() < needed) {
      throw new IllegalArgumentException(
          "the command needs %s bytes of host memory, and there are %s"
              .formatted(needed, host.byteSize()));
    }
  }

  /** The offset just past a region's last byte. A pitch of 0 leaves no gap. */
  private static long end(
      long[] origin, long element, long[] region, long rowPitch, long slicePitch) {
    Frame.checkLength("region", region.length, 3);
    long corners = origin[0] | origin[1] | origin[2] | region[0] | region[1] | region[2];
    if ((corners | rowPitch | slicePitch) < 0) {
      throw new IllegalArgumentException("an origin, a region or a pitch is negative");
    }
    long width = multiplyExact(region[0], element);
    long row = rowPitch != 0 ? rowPitch : width;
    long slice = slicePitch != 0 ? slicePitch : multiplyExact(row, region[1]);
    long rows = multiplyExact(row, addExact(origin[1], region[1] - 1));
    long slices = multiplyExact(slice, addExact(origin[2], region[2] - 1));
    return addExact(addExact(rows, slices), addExact(origin[0], width));
  }

  /** The bytes of one pixel. A vendor's own format counts as the least that it can be. */
  private static long elementSize(ImageFormat format) {
    int channels =
        switch (format.order().value()) {
          case CL.CL_RG, CL.CL_RA -> 2;
          case CL.CL_RGB, CL.CL_sRGB -> 3;
          case CL.CL_RGBA,
              CL.CL_BGRA,
              CL.CL_ARGB,
              CL.CL_ABGR,
              CL.CL_sRGBA,
              CL.CL_sBGRA,
              CL.CL_sRGBx ->
              4;
          default -> 1;
        };
    return switch (format.type().value()) {
      case CL.CL_UNORM_SHORT_565, CL.CL_UNORM_SHORT_555 -> 2;
      case CL.CL_UNORM_INT_101010, CL.CL_UNORM_INT_101010_2 -> 4;
      case CL.CL_SNORM_INT16,
          CL.CL_UNORM_INT16,
          CL.CL_SIGNED_INT16,
          CL.CL_UNSIGNED_INT16,
          CL.CL_HALF_FLOAT ->
          2L * channels;
      case CL.CL_SIGNED_INT32, CL.CL_UNSIGNED_INT32, CL.CL_FLOAT -> 4L * channels;
      default -> channels;
    };
  }
}
