package pack.opencl.typed;

/** Bytes that kernels reach through a pointer. */
public final class Buffer extends Memory {
  // pack:hole members Buffer

  /**
   * Creates a view of a part of it.
   *
   * @param flags How it will be used; {@link MemFlags#NONE} for this buffer's flags.
   * @param origin Where the part starts, in bytes.
   * @param size How many bytes it has.
   * @return the new buffer, which the caller closes
   * @throws CLException if the driver reports an error
   */
  public Buffer createSubBuffer(MemFlags flags, long origin, long size) {
    return createSubBuffer(flags, new BufferRegion(origin, size));
  }
}
