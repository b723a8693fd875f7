package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import pack.opencl.CL;

/**
 * Commands for one device. A method that starts with {@code enqueue} returns at once with an event,
 * which the caller closes. The others make no event: those that read, write or map host memory wait
 * for the command, and the rest return at once. {@code after} has the events that a command waits
 * for. Offsets and sizes in a buffer are in bytes.
 */
public final class CommandQueue extends Handle implements AutoCloseable {
  // pack:hole members CommandQueue

  /** Maps a part of a buffer, and waits until that can be used. */
  public Mapping mapBuffer(Buffer buffer, MapFlags flags, long offset, long size, Event... after) {
    return map(buffer, CL.CL_TRUE, flags, offset, size, after);
  }

  /** Maps a part of a buffer, which can be used once {@link Mapping#ready} is complete. */
  public Mapping enqueueMapBuffer(
      Buffer buffer, MapFlags flags, long offset, long size, Event... after) {
    return map(buffer, CL.CL_FALSE, flags, offset, size, after);
  }

  /** Maps a region of an image, and waits until that can be used. */
  public Mapping mapImage(
      Image image, MapFlags flags, long[] origin, long[] region, Event... after) {
    return map(image, CL.CL_TRUE, flags, origin, region, after);
  }

  /** Maps a region of an image, which can be used once {@link Mapping#ready} is complete. */
  public Mapping enqueueMapImage(
      Image image, MapFlags flags, long[] origin, long[] region, Event... after) {
    return map(image, CL.CL_FALSE, flags, origin, region, after);
  }

  private Mapping map(
      Buffer buffer, int blocking, MapFlags flags, long offset, long size, Event[] after) {
    try (Frame frame = Frame.open()) {
      MemorySegment event = frame.zeros(Long.BYTES);
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment start =
          functions.clEnqueueMapBuffer(
              segment(),
              buffer.segment(),
              blocking,
              flags.value(),
              offset,
              size,
              after.length,
              Context.handles(frame, List.of(after)),
              event,
              status);
      Errors.check("clEnqueueMapBuffer", status.get(ValueLayout.JAVA_INT, 0));
      return new Mapping(this, buffer, event(event), flags, Frame.sized(start, size), 0, 0);
    }
  }

  private Mapping map(
      Image image, int blocking, MapFlags flags, long[] origin, long[] region, Event[] after) {
    Frame.checkLength("origin", origin.length, 3);
    Frame.checkLength("region", region.length, 3);
    long element = image.elementSize();
    MemObjectType type = image.type();
    try (Frame frame = Frame.open()) {
      MemorySegment row = frame.zeros(Long.BYTES);
      MemorySegment slice = frame.zeros(Long.BYTES);
      MemorySegment event = frame.zeros(Long.BYTES);
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment start =
          functions.clEnqueueMapImage(
              segment(),
              image.segment(),
              blocking,
              flags.value(),
              frame.allocateFrom(ValueLayout.JAVA_LONG, origin),
              frame.allocateFrom(ValueLayout.JAVA_LONG, region),
              row,
              slice,
              after.length,
              Context.handles(frame, List.of(after)),
              event,
              status);
      Errors.check("clEnqueueMapImage", status.get(ValueLayout.JAVA_INT, 0));
      long rowPitch = row.get(ValueLayout.JAVA_LONG, 0);
      long slicePitch = slice.get(ValueLayout.JAVA_LONG, 0);
      long size = HostMemory.pixelBytes(type, element, region, rowPitch, slicePitch);
      return new Mapping(
          this, image, event(event), flags, Frame.sized(start, size), rowPitch, slicePitch);
    }
  }

  private Event event(MemorySegment cell) {
    return new Event(functions, cell.get(ValueLayout.ADDRESS, 0), true);
  }
}
