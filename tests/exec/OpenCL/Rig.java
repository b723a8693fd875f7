import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static pack.opencl.CL.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A context and a queue on the device under test, through the raw layer alone. */
final class Rig implements AutoCloseable {
  /** Global, as a driver may call back or touch host memory until the process ends. */
  static final Arena ARENA = Arena.global();

  private final Deque<Runnable> releases = new ArrayDeque<>();
  final MemorySegment device = device();
  final MemorySegment context;
  final MemorySegment queue;

  /** The last three parameters of every {@code clGet...Info}. */
  interface Query {
    int get(long size, MemorySegment value, MemorySegment sizeReturned);
  }

  // Its successor needs OpenCL 2.0.
  @SuppressWarnings("deprecation")
  Rig() {
    context =
        own(
            error -> clCreateContext(NULL, 1, pointerTo(device), NULL, NULL, error),
            handle -> clReleaseContext(handle));
    queue =
        own(
            error -> clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, error),
            handle -> clReleaseCommandQueue(handle));
  }

  static MemorySegment platform() {
    int index = setting("PACK_PLATFORM_INDEX");
    MemorySegment all = ARENA.allocate(ADDRESS, index + 1);
    check(clGetPlatformIDs(index + 1, all, NULL));
    return all.getAtIndex(ADDRESS, index);
  }

  static MemorySegment device() {
    int index = setting("PACK_DEVICE_INDEX");
    MemorySegment all = ARENA.allocate(ADDRESS, index + 1);
    check(clGetDeviceIDs(platform(), CL_DEVICE_TYPE_ALL, index + 1, all, NULL));
    return all.getAtIndex(ADDRESS, index);
  }

  static void check(int error) {
    if (error != CL_SUCCESS) {
      throw new AssertionError("OpenCL error " + error);
    }
  }

  /** Asks for the size of a value, then for the value. */
  static MemorySegment value(Query query) {
    MemorySegment size = ARENA.allocate(JAVA_LONG);
    check(query.get(0, NULL, size));
    MemorySegment value = ARENA.allocate(size.get(JAVA_LONG, 0), Long.BYTES);
    check(query.get(value.byteSize(), value, NULL));
    return value;
  }

  static String text(Query query) {
    MemorySegment value = value(query);
    return value.byteSize() == 0 ? "" : value.getString(0);
  }

  static MemorySegment pointerTo(MemorySegment handle) {
    return ARENA.allocateFrom(ADDRESS, handle);
  }

  static MemorySegment sizes(long... values) {
    return ARENA.allocateFrom(JAVA_LONG, values);
  }

  static MemorySegment ints(int... values) {
    return ARENA.allocateFrom(JAVA_INT, values);
  }

  /** Calls a function that returns a handle, which is released when the rig closes. */
  MemorySegment own(
      Function<MemorySegment, MemorySegment> create, ToIntFunction<MemorySegment> release) {
    MemorySegment error = ints(-1);
    MemorySegment handle = create.apply(error);
    check(error.get(JAVA_INT, 0));
    releases.push(() -> check(release.applyAsInt(handle)));
    return handle;
  }

  MemorySegment memory(Function<MemorySegment, MemorySegment> create) {
    return own(create, handle -> clReleaseMemObject(handle));
  }

  MemorySegment buffer(MemorySegment content) {
    long flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
    return memory(error -> clCreateBuffer(context, flags, content.byteSize(), content, error));
  }

  /** A program that is not built yet. */
  MemorySegment program(String source) {
    MemorySegment sources = pointerTo(ARENA.allocateFrom(source));
    return own(
        error -> clCreateProgramWithSource(context, 1, sources, NULL, error),
        handle -> clReleaseProgram(handle));
  }

  String log(MemorySegment program) {
    return text((n, v, r) -> clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, n, v, r));
  }

  /** Builds a program and gives its kernel. */
  MemorySegment kernel(MemorySegment program, String name) {
    if (clBuildProgram(program, 0, NULL, NULL, NULL, NULL) != CL_SUCCESS) {
      throw new AssertionError(log(program));
    }
    return own(
        error -> clCreateKernel(program, ARENA.allocateFrom(name), error),
        handle -> clReleaseKernel(handle));
  }

  /** Runs a kernel whose first arguments are these handles. */
  void run(MemorySegment kernel, long[] global, MemorySegment... handles) {
    for (int i = 0; i < handles.length; i++) {
      check(clSetKernelArg(kernel, i, ADDRESS.byteSize(), pointerTo(handles[i])));
    }
    check(
        clEnqueueNDRangeKernel(
            queue, kernel, global.length, NULL, sizes(global), NULL, 0, NULL, NULL));
  }

  MemorySegment read(MemorySegment buffer) {
    long size =
        value((n, v, r) -> clGetMemObjectInfo(buffer, CL_MEM_SIZE, n, v, r)).get(JAVA_LONG, 0);
    MemorySegment content = ARENA.allocate(size, Long.BYTES);
    check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, content, 0, NULL, NULL));
    return content;
  }

  String show(MemorySegment buffer) {
    return Arrays.toString(read(buffer).toArray(JAVA_INT));
  }

  @Override
  public void close() {
    check(clFinish(queue));
    releases.forEach(Runnable::run);
  }

  static int setting(String name) {
    return Integer.parseInt(System.getenv().getOrDefault(name, "0"));
  }
}
