package pack.openclabc;

import java.lang.foreign.MemorySegment;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.Context;
import pack.opencl.typed.MemFlags;
import pack.openclabc.Transfers.DeviceSide;
import pack.openclabc.Transfers.HostSide;

/**
 * Bytes on the devices of a context. Offsets and sizes are in bytes, and a range that is outside
 * the memory is an {@link IndexOutOfBoundsException} when the queue is built.
 */
public final class CLMemory implements AutoCloseable {
  private static final int MAX_PATTERN = 128;

  final Buffer buffer;
  final Lifetime lifetime;

  private final CLContext context;
  private final @Nullable CLMemory parent;
  private final long offset;
  private final long size;
  private final Owned slices = new Owned();

  private CLMemory(
      CLContext context, @Nullable CLMemory parent, long offset, long size, Buffer buffer) {
    this.context = context;
    this.parent = parent;
    this.offset = offset;
    this.size = size;
    this.buffer = buffer;
    lifetime = new Lifetime(this, () -> context.driver.run(buffer::close));
    owner().add(this, this::close);
  }

  /**
   * {@return new memory, with undefined contents}
   *
   * @param context its context
   * @param size at least 1
   */
  public static CLMemory allocate(CLContext context, long size) {
    return allocate(context, size, MemFlags.READ_WRITE);
  }

  /**
   * {@return new memory, with undefined contents}
   *
   * @param context its context
   * @param size at least 1
   * @param flags how kernels and the host may use it, such as {@code MemFlags.READ_ONLY}
   */
  public static CLMemory allocate(CLContext context, long size, MemFlags flags) {
    return create(context, size, c -> c.createBuffer(flags, size));
  }

  /**
   * {@return new memory that holds a copy of some bytes}
   *
   * @param context its context
   * @param data at least one byte, on the heap or native
   */
  public static CLMemory of(CLContext context, MemorySegment data) {
    return create(context, data.byteSize(), c -> c.createBuffer(MemFlags.READ_WRITE, data));
  }

  /** {@return its context} */
  public CLContext context() {
    return context;
  }

  /** {@return its size in bytes} */
  public long size() {
    return size;
  }

  /** {@return where a slice begins in the memory that was allocated, and 0 for that memory} */
  public long offset() {
    return offset;
  }

  /** {@return the number of bytes that the offset of a slice must be a multiple of} */
  public int sliceAlignment() {
    return context.make(_ ->
        context.devices().stream()
            .mapToInt(device -> device.device.memBaseAddrAlign() / Byte.SIZE)
            .reduce(1, Math::max));
  }

  /**
   * {@return a part of this memory, which shares its bytes and is closed with it}
   *
   * @param from a multiple of {@link #sliceAlignment}
   * @param length at least 1
   */
  public CLMemory slice(long from, long length) {
    Transfers.checkRange(from, length, size, this);
    checkSize(length);
    int alignment = lifetime.during(this::sliceAlignment);
    if (from % alignment != 0) {
      throw new IllegalArgumentException(
          "A slice must begin at a multiple of " + alignment + " bytes, not at " + from);
    }
    // OpenCL has no sub-buffers of sub-buffers. No flags means those of the whole.
    CLMemory root = root();
    Buffer part =
        root.lifetime.during(() ->
            context.make(_ -> root.buffer.createSubBuffer(new MemFlags(0), offset + from, length)));
    return new CLMemory(context, this, offset + from, length, part);
  }

  /**
   * {@return this memory as an array; closing either closes both}
   *
   * @param <A> the Java array type
   * @param type such as {@code float[].class}; the size must be a whole number of elements
   */
  public <A> CLArray<A> as(Class<A> type) {
    return new CLArray<>(this, type);
  }

  /**
   * {@return a queue that writes bytes} They are copied each time the step is reached.
   *
   * @param to where they go
   * @param data on the heap or native
   */
  public CLQueue<@Nullable Void> write(long to, MemorySegment data) {
    Transfers.checkRange(to, data.byteSize(), size, this);
    return write(to, CLQueue.constant(data));
  }

  /**
   * {@return a queue that runs another and writes its result}
   *
   * @param to where the bytes go
   * @param data gives them
   */
  public CLQueue<@Nullable Void> write(long to, CLQueue<? extends MemorySegment> data) {
    Transfers.checkRange(to, 0, size, this);
    return Transfers.write(
        () -> "write " + this + (to == 0 ? "" : " at " + to),
        DeviceSide.of(this, to),
        data,
        given -> {
          var bytes = (MemorySegment) given;
          Transfers.checkRange(to, bytes.byteSize(), size, this);
          return new HostSide(bytes, false, bytes);
        });
  }

  /** {@return a queue that reads all bytes into new native memory, which needs no closing} */
  public CLQueue<MemorySegment> read() {
    return read(0, size);
  }

  /**
   * {@return a queue that reads bytes into new native memory, which needs no closing}
   *
   * @param from the first
   * @param length how many
   */
  public CLQueue<MemorySegment> read(long from, long length) {
    Transfers.checkRange(from, length, size, this);
    return Transfers.read(
        () -> "read " + this + Transfers.range(from, length, size),
        DeviceSide.of(this, from),
        () -> {
          MemorySegment bytes = Staging.allocate(length);
          return new HostSide(bytes, true, bytes);
        });
  }

  /**
   * {@return a queue that repeats a pattern over the whole memory}
   *
   * @param pattern 1, 2, 4 and so on up to 128 bytes
   */
  public CLQueue<@Nullable Void> fill(byte[] pattern) {
    return fill(pattern, 0, size);
  }

  /**
   * {@return a queue that repeats a pattern over a range}
   *
   * @param pattern 1, 2, 4 and so on up to 128 bytes
   * @param from a multiple of the pattern's length
   * @param length a multiple of the pattern's length
   */
  public CLQueue<@Nullable Void> fill(byte[] pattern, long from, long length) {
    Transfers.checkRange(from, length, size, this);
    int period = pattern.length;
    if (Integer.bitCount(period) != 1 || period > MAX_PATTERN) {
      throw new IllegalArgumentException(
          "A pattern has a power of two bytes up to " + MAX_PATTERN + ", not " + period);
    }
    if (from % period != 0 || length % period != 0) {
      throw new IllegalArgumentException(
          "A pattern of " + period + " bytes does not tile " + length + " bytes at " + from);
    }
    return Transfers.fill(
        () -> "fill " + this + Transfers.range(from, length, size),
        this,
        MemorySegment.ofArray(pattern.clone()),
        from,
        length);
  }

  /**
   * {@return a queue that copies all bytes to the start of other memory, on the device}
   *
   * @param target in the same context
   */
  public CLQueue<@Nullable Void> copyTo(CLMemory target) {
    return copyTo(0, target, 0, size);
  }

  /**
   * {@return a queue that copies bytes on the device}
   *
   * @param from the first to copy
   * @param target in the same context; it may be this memory if the ranges do not overlap
   * @param to where they go
   * @param length how many
   */
  public CLQueue<@Nullable Void> copyTo(long from, CLMemory target, long to, long length) {
    Transfers.checkRange(from, length, size, this);
    Transfers.checkRange(to, length, target.size, target);
    return Transfers.copy(
        () ->
            ("copy " + this + Transfers.range(from, length, size))
                + (" to " + target + Transfers.range(to, length, target.size)),
        this,
        from,
        target,
        to,
        length);
  }

  /** {@return the buffer in the typed bindings, which stays this object's to close} */
  public Buffer handle() {
    lifetime.checkOpen();
    return buffer;
  }

  // pack:hole getters Memory query only=type,flags,mapCount,referenceCount

  /** {@return whether it was closed, by itself or with its context or its parent} */
  public boolean isClosed() {
    return lifetime.isClosed();
  }

  /**
   * Releases it and its slices. Commands that are already enqueued finish; later ones fail with an
   * {@link IllegalStateException}. Closing twice does nothing.
   */
  @Override
  public void close() {
    slices.close();
    lifetime.close();
    owner().remove(this);
  }

  @Override
  public String toString() {
    return "CLMemory[" + size + " bytes" + (parent == null ? "" : " at " + offset) + "]";
  }

  CLMemory root() {
    CLMemory root = this;
    while (root.parent != null) {
      root = root.parent;
    }
    return root;
  }

  private <T> T query(Function<Buffer, T> getter) {
    return lifetime.during(() -> getter.apply(buffer));
  }

  private Owned owner() {
    return parent == null ? context.owned : parent.slices;
  }

  private static CLMemory create(CLContext context, long size, Function<Context, Buffer> factory) {
    checkSize(size);
    if (size > context.maxAllocation) {
      throw new IllegalArgumentException(
          context + " allocates at most " + context.maxAllocation + " bytes at once, not " + size);
    }
    return new CLMemory(context, null, 0, size, context.make(factory));
  }

  private static void checkSize(long size) {
    if (size < 1) {
      throw new IllegalArgumentException("Device memory needs at least 1 byte, not " + size);
    }
  }
}
