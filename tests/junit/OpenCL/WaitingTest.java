import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CLException;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Event;
import pack.opencl.typed.ExecutionStatus;
import pack.opencl.typed.MapFlags;
import pack.opencl.typed.Mapping;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.UserEvent;

/** No wait depends on a flush that the program has not made, and what is pending stays alive. */
class WaitingTest extends DriverCase {
  private final CommandQueue other = CONTEXT.createQueue(DEVICE);
  private final Buffer buffer = ints(0);

  @AfterEach
  void release() {
    other.close();
    buffer.close();
  }

  private Event fill(CommandQueue on, Event... after) {
    return on.enqueueFillBuffer(buffer, new int[] {42}, 0, 4, after);
  }

  @Test
  void aCommandMayWaitForAChainOfOtherQueues() {
    try (CommandQueue third = CONTEXT.createQueue(DEVICE);
        Event filled = fill(third);
        Event passed = other.enqueueMarker(filled)) {
      assertEquals(42, first(buffer, passed));
    }
  }

  @Test
  void pollingEnds() {
    try (Event filled = fill(other)) {
      while (filled.commandExecutionStatus().value() > 0) {
        Thread.yield();
      }
      assertEquals(42, first(buffer));
    }
  }

  @Test
  void aCallbackComesThoughItsEventAndQueueAreClosed() throws Exception {
    var heard = new CompletableFuture<Event>();
    try (UserEvent gate = CONTEXT.createUserEvent()) {
      try (Event filled = fill(other, gate)) {
        filled.onStatus(ExecutionStatus.COMPLETE, (event, _) -> heard.complete(event));
      }
      other.close();
      gate.complete();
    }
    Event borrowed = result(heard);
    while (!borrowed.isClosed()) {
      Thread.yield();
    }
    refused(IllegalStateException.class, "its owner is closed", borrowed::commandType);
  }

  @Test
  void finishWaitsForWhatWasFlushedBefore() {
    try (Arena arena = Arena.ofShared();
        Buffer large = CONTEXT.createBuffer(MemFlags.READ_WRITE, 4 << 20)) {
      MemorySegment host = arena.allocate(4 << 20);
      queue.fillBuffer(large, new int[] {-1}, 0, 4 << 20);
      try (Event read = queue.enqueueReadBuffer(large, 0, host)) {
        read.onStatus(ExecutionStatus.COMPLETE, (_, _) -> {});
        queue.finish();
        int last = host.get(JAVA_INT, host.byteSize() - 4);
        read.await();
        assertEquals(-1, last);
      }
    }
  }

  @Test
  void aCallbackComesForACommandThatHasEndedAlready() throws Exception {
    var heard = new CompletableFuture<ExecutionStatus>();
    try (Event filled = fill(queue)) {
      filled.await();
      filled.onStatus(ExecutionStatus.COMPLETE, (_, status) -> heard.complete(status));
    }
    assertEquals(ExecutionStatus.COMPLETE, result(heard));
  }

  @Test
  void aTransferKeepsAutomaticMemoryUntilItHasEndedAndNoLonger() {
    try (UserEvent gate = CONTEXT.createUserEvent()) {
      MemorySegment host = Arena.ofAuto().allocateFrom(JAVA_INT, 7);
      var weak = new WeakReference<>(host);
      queue.enqueueWriteBuffer(buffer, 0, host, gate).close();
      host = null;
      assertFalse(isCollected(weak));
      gate.complete();
      queue.finish();
      assertTrue(isCollected(weak));
      assertEquals(7, first(buffer));
    }
  }

  @Test
  void aTransferKeepsItsMemoryAfterItsQueueIsClosed() {
    try (UserEvent gate = CONTEXT.createUserEvent()) {
      MemorySegment host = Arena.ofAuto().allocateFrom(JAVA_INT, 7);
      var weak = new WeakReference<>(host);
      try (Event written = other.enqueueWriteBuffer(buffer, 0, host, gate)) {
        host = null;
        other.close();
        assertFalse(isCollected(weak));
        gate.complete();
        assertEquals(7, first(buffer, written));
      }
    }
  }

  @Test
  void aBorrowedObjectThrowsOnceItIsReleased() {
    Context own = Context.create(DEVICE);
    Buffer part = own.createBuffer(MemFlags.READ_WRITE, 4);
    Context borrowed = part.context();
    own.close();
    assertEquals(List.of(DEVICE), borrowed.devices());
    part.close();
    refused(IllegalStateException.class, "its owner is closed", borrowed::devices);
  }

  @Test
  void aMappingKeepsItsQueueAndItsBuffer() {
    try (Mapping mapping = other.mapBuffer(buffer, MapFlags.WRITE, 0, 4)) {
      other.close();
      buffer.close();
      mapping.memory().set(JAVA_INT, 0, 1);
      assertEquals(1, mapping.memory().get(JAVA_INT, 0));
    }
  }

  @Test
  void anOffsetThatWouldWrapAroundIsRefused() {
    refused(
        IllegalArgumentException.class,
        "offset is negative",
        () -> queue.readBuffer(buffer, -4, new int[2]));
    refused(
        IllegalArgumentException.class,
        "origin is negative",
        () -> buffer.createSubBuffer(MemFlags.NONE, -128, 132));
  }

  @Test
  void aLargeArrayGoesToAnyOffsetAndComesBack() {
    int[] data = IntStream.range(0, (17 << 18) + 3).toArray();
    int[] back = new int[data.length];
    try (Buffer large = CONTEXT.createBuffer(MemFlags.READ_WRITE, 4L * data.length + 8);
        Event filled = other.enqueueFillBuffer(large, new int[] {-1}, 0, 8)) {
      queue.writeBuffer(large, 4, data, filled);
      queue.readBuffer(large, 4, back);
      assertArrayEquals(data, back);
      assertEquals(-1, first(large));
      assertThrows(CLException.class, () -> queue.writeBuffer(large, 12, data));
    }
  }
}
