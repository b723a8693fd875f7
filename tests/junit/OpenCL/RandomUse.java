import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CLException;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Event;
import pack.opencl.typed.ExecutionStatus;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MapFlags;
import pack.opencl.typed.Mapping;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.UserEvent;

/**
 * Random calls on objects that several threads share, and close at any time. Every byte that is
 * written is from 0x40 to 0x4F, so any other that is read has come from freed memory.
 */
final class RandomUse {
  private static final int BYTES = 256;
  private static final int MOST_OF_A_KIND = 4;

  final AtomicInteger succeeded = new AtomicInteger();
  final AtomicInteger refused = new AtomicInteger();
  final AtomicInteger buffersAlive = new AtomicInteger();

  private final Context context = DriverCase.CONTEXT;
  private final List<AutoCloseable> all = new CopyOnWriteArrayList<>();
  private final List<CommandQueue> queues = new CopyOnWriteArrayList<>();
  private final List<Buffer> buffers = new CopyOnWriteArrayList<>();
  private final List<Kernel> kernels = new CopyOnWriteArrayList<>();
  private final List<Event> events = new CopyOnWriteArrayList<>();
  private final List<MemorySegment> shared = new CopyOnWriteArrayList<>();
  private final boolean hasSharedMemory = DriverCase.hasSharedMemory();

  RandomUse() {
    add(queues, context.createQueue(DriverCase.DEVICE));
    add(kernels, DriverCase.PROGRAM.createKernel("copy"));
    add(buffers, buffer());
    add(events, queues.getFirst().enqueueMarker());
  }

  /** Makes one call. It may be refused, but only with an exception that the API promises. */
  void step(Random random) {
    try {
      call(random);
      succeeded.incrementAndGet();
    } catch (IllegalStateException | IllegalArgumentException | CLException e) {
      assertNotNull(e.getMessage());
      refused.incrementAndGet();
    }
  }

  void closeAll() throws Exception {
    for (AutoCloseable object : all) {
      object.close();
    }
    shared.stream().filter(memory -> memory.scope().isAlive()).forEach(context::svmFree);
  }

  private void call(Random random) {
    CommandQueue queue = any(queues, random);
    Buffer buffer = any(buffers, random);
    Kernel kernel = any(kernels, random);
    Event event = any(events, random);
    Event[] after = random.nextBoolean() ? new Event[] {event} : new Event[0];
    switch (random.nextInt(26)) {
      case 0 -> add(queues, context.createQueue(DriverCase.DEVICE));
      case 1 -> add(buffers, buffer());
      case 2 -> add(kernels, DriverCase.PROGRAM.createKernel("copy"));
      case 3 -> add(buffers, buffer.retain());
      case 4 -> add(queues, event.commandQueue().orElseThrow());
      case 5, 6, 7 -> kernel.setArgs(buffer, any(buffers, random));
      case 8 -> kernel.setArg(random.nextInt(-1, 3), random.nextLong());
      case 9, 10 -> add(events, queue.enqueueKernel(kernel, null, new long[] {1}, null, after));
      case 11 -> queue.launch(kernel, 1);
      case 12 -> add(events, queue.enqueueWriteBuffer(buffer, 0, data(random), after));
      case 13 -> queue.enqueueReadBuffer(buffer, 0, data(random), after).close();
      case 14, 15 -> check(queue, buffer, after);
      case 16 -> event.await();
      case 17 -> event.onStatus(ExecutionStatus.COMPLETE, (_, _) -> {});
      case 18 -> event.commandExecutionStatus();
      case 19 -> queue.finish();
      case 20 -> gated(queue, buffer, random);
      case 21 -> mapped(queue, random);
      case 22 -> share(queue, kernel, random);
      case 23 -> buffer.close();
      case 24 -> (random.nextBoolean() ? (Runnable) queue::close : (Runnable) kernel::close).run();
      default -> event.close();
    }
  }

  private Buffer buffer() {
    Buffer buffer = context.createBuffer(MemFlags.READ_WRITE, data(new Random(0)));
    buffersAlive.incrementAndGet();
    buffer.onDestroy(buffersAlive::decrementAndGet);
    return buffer;
  }

  private static MemorySegment data(Random random) {
    return Arena.ofAuto().allocate(BYTES).fill((byte) (0x40 + random.nextInt(16)));
  }

  private static void check(CommandQueue queue, Buffer buffer, Event[] after) {
    byte[] bytes = new byte[BYTES];
    queue.readBuffer(buffer, 0, bytes, after);
    for (byte value : bytes) {
      assertEquals(0x40, value & 0xF0, () -> "the buffer holds " + Arrays.toString(bytes));
    }
  }

  /** Holds a write back while the collector may take its memory. */
  private void gated(CommandQueue queue, Buffer buffer, Random random) {
    try (UserEvent gate = context.createUserEvent()) {
      try {
        queue.enqueueWriteBuffer(buffer, 0, data(random), gate).close();
        if (random.nextInt(16) == 0) {
          System.gc();
          Arena.ofAuto().allocate(BYTES).fill((byte) 0x7F);
        }
      } finally {
        gate.complete();
      }
    }
  }

  private void mapped(CommandQueue queue, Random random) {
    Mapping mapping;
    try (Buffer own = buffer()) {
      mapping = queue.mapBuffer(own, MapFlags.WRITE, 0, BYTES);
    }
    try (mapping) {
      mapping.memory().copyFrom(data(random));
    }
  }

  private void share(CommandQueue queue, Kernel kernel, Random random) {
    if (!hasSharedMemory) {
      return;
    }
    if (!shared.isEmpty() && random.nextBoolean()) {
      context.svmFree(any(shared, random));
      return;
    }
    MemorySegment memory = context.svmAlloc(MemFlags.READ_WRITE, BYTES, 0);
    try (Event copied = queue.enqueueSvmCopy(memory, data(random))) {
      copied.await();
      kernel.setSvmArg(1, memory);
    } finally {
      shared.add(memory);
    }
  }

  /** Only the newest few are drawn from, so that threads meet on them. */
  private static <T> T any(List<T> list, Random random) {
    int size = list.size();
    return list.get(size - 1 - random.nextInt(Math.min(size, MOST_OF_A_KIND)));
  }

  private <T extends AutoCloseable> void add(List<T> list, T object) {
    all.add(object);
    list.add(object);
  }
}
