package pack.opencl.typed;

/** Bytes that kernels reach through a pointer. */
public final class Buffer extends Memory {
  // pack:hole members Buffer

  /** A view of a part of it. With {@link MemFlags#NONE} that has this buffer's flags. */
  public Buffer createSubBuffer(MemFlags flags, long origin, long size) {
    return createSubBuffer(flags, new BufferRegion(origin, size));
  }
}
