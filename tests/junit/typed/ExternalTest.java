import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import pack.opencl.CL;
import pack.opencl.MissingFunctionException;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.Event;
import pack.opencl.typed.ExternalSemaphoreHandleType;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Semaphore;
import pack.opencl.typed.SemaphoreType;

class ExternalTest extends Recorded {
  private static final long[] BINARY = {CL.CL_SEMAPHORE_TYPE_KHR, CL.CL_SEMAPHORE_TYPE_BINARY_KHR};

  @Test
  void semaphoresAreSignalledAndWaitedFor() {
    try (Semaphore a = context.createSemaphore(BINARY);
        Semaphore b = a.retain();
        Event signalled = queue.enqueueSignalSemaphores(List.of(a, b), new long[] {3, 4});
        Event _ = queue.enqueueWaitSemaphores(List.of(a), null, signalled)) {
      refused(
          IllegalArgumentException.class,
          "payloads has 2 elements, not 1",
          () -> queue.enqueueWaitSemaphores(List.of(a), new long[2]));
    }
    called(
        "clCreateSemaphoreWithPropertiesKHR(context1, [0x203D 0x1])",
        "clRetainSemaphoreKHR(semaphore1)",
        "clEnqueueSignalSemaphoresKHR(queue1, [semaphore1 semaphore1], [3 4], NULL)",
        "clEnqueueWaitSemaphoresKHR(queue1, [semaphore1], NULL, [event1])",
        "clReleaseEvent(event2)",
        "clReleaseEvent(event1)",
        "clReleaseSemaphoreKHR(semaphore1)",
        "clReleaseSemaphoreKHR(semaphore1)");
  }

  @Test
  void aSemaphoreAnswersItsQueries() {
    try (Semaphore semaphore = context.createSemaphore(BINARY)) {
      assertEquals(context, semaphore.context());
      assertEquals(1, semaphore.referenceCount());
      assertEquals(SemaphoreType.BINARY_KHR, semaphore.type());
      assertEquals(0, semaphore.payload());
      assertEquals(List.of(device), semaphore.deviceHandleList());
      assertArrayEquals(new long[] {0x203D, 1, 0}, semaphore.properties());
      calls();
      assertEquals(42, semaphore.fileDescriptor(device, ExternalSemaphoreHandleType.SYNC_FD_KHR));
      called("clGetSemaphoreHandleForTypeKHR(semaphore1, device1, 0x2058, 4, ptr)");
    }
  }

  @Test
  void externalMemoryIsAcquiredAndReleased() {
    try (Buffer a = context.createBuffer(MemFlags.NONE, 4);
        Buffer b = context.createBuffer(MemFlags.NONE, 4)) {
      calls();
      try (Event acquired = queue.enqueueAcquireExternalMemory(List.of(a, b));
          Event _ = queue.enqueueReleaseExternalMemory(List.of(b), acquired)) {
        called(
            "clEnqueueAcquireExternalMemObjectsKHR(queue1, [mem1 mem2], NULL)",
            "clEnqueueReleaseExternalMemObjectsKHR(queue1, [mem2], [event1])");
      }
    }
  }

  @Test
  void aFunctionThatTheDriverLacksIsAnException() {
    refused(MissingFunctionException.class, "clCreateUserEvent", context::createUserEvent);
  }
}
