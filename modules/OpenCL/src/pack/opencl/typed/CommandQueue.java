package pack.opencl.typed;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import pack.opencl.CL;

/**
 * Commands for one device. A method that starts with {@code enqueue} returns at once with an event,
 * which the caller closes. The others make no event: those that read, write or map host memory wait
 * for the command, and the rest return at once. {@code after} has the events that a command waits
 * for, which may be of other queues. Offsets and sizes in a buffer are in bytes. The host memory of
 * a command is kept from the collector until the command has ended.
 */
public final class CommandQueue extends Handle implements AutoCloseable {
  private static final String LAUNCH = "clEnqueueNDRangeKernel";

  private final Backlog backlog =
      life.part(Backlog.class, () -> new Backlog(life, functions, pointer));

  // pack:hole members CommandQueue

  /**
   * Enqueues a kernel, and returns at once.
   *
   * @param kernel The kernel, with its arguments set.
   * @param global The number of work-items in each dimension.
   * @throws CLException if the driver refuses the launch, or the device has too little local memory
   * @throws IllegalArgumentException if a size is negative, or the arrays differ in length
   * @throws IllegalStateException if an object is closed
   */
  public void launch(Kernel kernel, long... global) {
    launch(kernel, null, global, null);
  }

  /**
   * Enqueues a kernel in work-groups or after events, and returns at once.
   *
   * @param kernel The kernel, with its arguments set.
   * @param offset The first global id in each dimension, or null for zeros.
   * @param global The number of work-items in each dimension.
   * @param local The size of a work-group in each dimension, or null to let the driver choose.
   * @param after The events that the command waits for.
   * @throws CLException if the driver refuses the launch, or the device has too little local memory
   * @throws IllegalArgumentException if a size is negative, or the arrays differ in length
   * @throws IllegalStateException if an object is closed
   */
  // describes clEnqueueNDRangeKernel
  public void launch(Kernel kernel, long[] offset, long[] global, long[] local, Event... after) {
    Event event = run(kernel, offset, global, local, after, false);
    if (event != null) {
      event.close();
    }
  }

  /**
   * Enqueues a kernel, and gives its event.
   *
   * @param kernel The kernel, with its arguments set.
   * @param offset The first global id in each dimension, or null for zeros.
   * @param global The number of work-items in each dimension.
   * @param local The size of a work-group in each dimension, or null to let the driver choose.
   * @param after The events that the command waits for.
   * @return the new event, which the caller closes
   * @throws CLException if the driver refuses the launch, or the device has too little local memory
   * @throws IllegalArgumentException if a size is negative, or the arrays differ in length
   * @throws IllegalStateException if an object is closed
   */
  // describes clEnqueueNDRangeKernel
  public Event enqueueKernel(
      Kernel kernel, long[] offset, long[] global, long[] local, Event... after) {
    return run(kernel, offset, global, local, after, true);
  }

  /**
   * Ends the host's use of shared virtual memory, and returns at once.
   *
   * @param memory What was mapped.
   * @param after The events that the command waits for.
   * @throws CLException if the driver reports an error
   */
  // describes clEnqueueSVMUnmap
  public void svmUnmap(MemorySegment memory, Event... after) {
    enqueueSvmUnmap(memory, after).close();
  }

  /**
   * Frees shared virtual memory after the commands before this one. Its segments throw from now on.
   *
   * @param pointers What {@link Context#svmAlloc} gave.
   * @param after The events that the command waits for.
   * @return the new event, which the caller closes
   * @throws IllegalArgumentException if one is not an allocation of this queue's context
   * @throws IllegalStateException if one is freed already
   */
  public Event enqueueSvmFree(List<MemorySegment> pointers, Event... after) {
    if (pointers.stream().allMatch(SharedMemory::isRaw)) {
      return enqueueRawSvmFree(pointers, after);
    }
    // The driver's own command would not wait for kernels that still have the memory.
    try (var _ = new Use(this)) {
      Context context = context();
      pointers.forEach(memory -> SharedMemory.checkFreeable(context, memory));
      try (Loan loan = loan(pointers)) {
        Event marker = loan.until(enqueueMarker(after));
        pointers.stream().distinct().forEach(memory -> SharedMemory.free(context, memory));
        return marker;
      }
    }
  }

  /**
   * Maps a part of a buffer, and waits until that can be used.
   *
   * @param buffer The buffer.
   * @param flags Whether the host will read it, write it, or both.
   * @param offset Where the part starts.
   * @param size How long it is.
   * @param after The events that the command waits for.
   * @return the mapping, which the caller closes
   * @throws CLException if the driver reports an error
   */
  public Mapping mapBuffer(Buffer buffer, MapFlags flags, long offset, long size, Event... after) {
    return map(buffer, CL.CL_TRUE, flags, offset, size, after);
  }

  /**
   * Maps a part of a buffer, which can be used once {@link Mapping#ready} is complete.
   *
   * @param buffer The buffer.
   * @param flags Whether the host will read it, write it, or both.
   * @param offset Where the part starts.
   * @param size How long it is.
   * @param after The events that the command waits for.
   * @return the mapping, which the caller closes
   * @throws CLException if the driver reports an error
   */
  public Mapping enqueueMapBuffer(
      Buffer buffer, MapFlags flags, long offset, long size, Event... after) {
    return map(buffer, CL.CL_FALSE, flags, offset, size, after);
  }

  /**
   * Maps a region of an image, and waits until that can be used.
   *
   * @param image The image.
   * @param flags Whether the host will read it, write it, or both.
   * @param origin Its first pixel, as three numbers.
   * @param region Its extent, as three numbers.
   * @param after The events that the command waits for.
   * @return the mapping, which the caller closes
   * @throws CLException if the driver reports an error
   */
  public Mapping mapImage(
      Image image, MapFlags flags, long[] origin, long[] region, Event... after) {
    return map(image, CL.CL_TRUE, flags, origin, region, after);
  }

  /**
   * Maps a region of an image, which can be used once {@link Mapping#ready} is complete.
   *
   * @param image The image.
   * @param flags Whether the host will read it, write it, or both.
   * @param origin Its first pixel, as three numbers.
   * @param region Its extent, as three numbers.
   * @param after The events that the command waits for.
   * @return the mapping, which the caller closes
   * @throws CLException if the driver reports an error
   */
  public Mapping enqueueMapImage(
      Image image, MapFlags flags, long[] origin, long[] region, Event... after) {
    return map(image, CL.CL_FALSE, flags, origin, region, after);
  }

  private Mapping map(
      Buffer buffer, int blocking, MapFlags flags, long offset, long size, Event[] after) {
    try (var _ = new Use(this);
        Frame frame = Frame.open(this)) {
      MemorySegment event = frame.zeros(Long.BYTES);
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment start =
          functions.clEnqueueMapBuffer(
              pointer,
              buffer.lend(frame),
              blocking,
              flags.value(),
              Frame.size("offset", offset),
              Frame.size("size", size),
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
    try (var _ = new Use(this);
        Frame frame = Frame.open(this)) {
      MemorySegment row = frame.zeros(Long.BYTES);
      MemorySegment slice = frame.zeros(Long.BYTES);
      MemorySegment event = frame.zeros(Long.BYTES);
      MemorySegment status = frame.zeros(Integer.BYTES);
      MemorySegment start =
          functions.clEnqueueMapImage(
              pointer,
              image.lend(frame),
              blocking,
              flags.value(),
              frame.allocateFrom(ValueLayout.JAVA_LONG, Frame.size("origin", origin)),
              frame.allocateFrom(ValueLayout.JAVA_LONG, Frame.size("region", region)),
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
    MemorySegment event = cell.get(ValueLayout.ADDRESS, 0);
    return new Event(functions, event, Life.made(event, life), true);
  }

  /** What {@code clFinish} leaves out on some drivers. A flush may come from any wait. */
  private void awaitFlushed() {
    if (backlog.wasEverFlushed() && Quirk.of(life) == Quirk.RUSTICL) {
      try (Event marker = enqueueMarker()) {
        marker.await();
      }
    }
  }

  private Loan loan(MemorySegment... memory) {
    return loan(List.of(memory));
  }

  private Loan loan(List<MemorySegment> memory) {
    return new Loan(backlog, HostUse.begin(memory));
  }

  /** Gives the event, or null if none is wanted and no host memory has to wait for one. */
  private Event run(
      Kernel kernel,
      long[] offset,
      long[] global,
      long[] local,
      Event[] after,
      boolean eventWanted) {
    for (int i = 0; local != null && i < local.length; i++) {
      if (local[i] == 0) {
        throw new CLException(LAUNCH, ErrorCode.INVALID_WORK_GROUP_SIZE, ": a local size is 0");
      }
    }
    KernelArguments arguments = kernel.arguments();
    // What may call back happens outside the lock: flushes before it, and releases after it.
    try (Frame frame = Frame.open(this)) {
      lend(frame);
      kernel.lend(frame);
      for (Event event : after) {
        event.lend(frame);
      }
      List<HostUse> memory = List.of();
      Event event = null;
      arguments.lock();
      try {
        arguments.checkSet(kernel.life.isExposed());
        checkLocalMemory(kernel, arguments.localBytes());
        memory = arguments.hostMemory();
        if (eventWanted || !memory.isEmpty()) {
          event = enqueueRange(kernel, offset, global, local, after);
        } else {
          launchRange(kernel, offset, global, local, after);
        }
      } finally {
        arguments.unlock();
        if (event == null) {
          memory.forEach(HostUse::end);
        }
      }
      return event == null ? null : new Loan(backlog, memory).until(event);
    }
  }

  /** PoCL aborts the process over this, where others return the error. */
  private void checkLocalMemory(Kernel kernel, long inArguments) {
    if (inArguments > 0) {
      Device device = device();
      long limit = device.localMemSize();
      long needed = inArguments > limit ? inArguments : kernel.localMemSize(device);
      if (needed > limit) {
        throw new CLException(
            LAUNCH,
            ErrorCode.OUT_OF_RESOURCES,
            ": the kernel needs " + needed + " bytes of local memory, and the device has " + limit);
      }
    }
  }
}
