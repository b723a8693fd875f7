import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import pack.opencl.typed.MemFlags;
import pack.openclabc.CLContext;
import pack.openclabc.CLMemory;
import pack.openclabc.CLQueue;

/** Raw memory and its slices. */
class MemoryTest extends DeviceCase {
  private static CLMemory bytes(int... values) {
    return CLMemory.of(CONTEXT, segment(values));
  }

  private static MemorySegment segment(int... values) {
    var bytes = new byte[values.length];
    IntStream.range(0, values.length).forEach(i -> bytes[i] = (byte) values[i]);
    return MemorySegment.ofArray(bytes);
  }

  private static void assertGives(CLQueue<MemorySegment> read, int... expected) {
    assertArrayEquals(
        segment(expected).toArray(ValueLayout.JAVA_BYTE),
        read.invoke().toArray(ValueLayout.JAVA_BYTE));
  }

  @Test
  void itReportsItsSizeAndFlags() {
    CLMemory memory = CLMemory.allocate(CONTEXT, 24, MemFlags.READ_ONLY);
    assertEquals(24, memory.size());
    assertTrue(memory.flags().contains(MemFlags.READ_ONLY));
  }

  @Test
  void noBytesOrTooManyAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> CLMemory.allocate(CONTEXT, 0));
    assertRefused(
        IllegalArgumentException.class, "at most", () -> CLMemory.allocate(CONTEXT, 1L << 50));
  }

  @Test
  void bytesAreWrittenAndReadAtOffsets() {
    CLMemory memory = bytes(1, 2, 3, 4);
    assertGives(memory.write(2, segment(9)).then(memory.read(1, 3)), 2, 9, 4);
  }

  @Test
  void aRangeOutsideIsRefusedWhenTheQueueIsBuilt() {
    CLMemory memory = bytes(1, 2);
    assertRefused(
        IndexOutOfBoundsException.class, "[1, 3) is outside CLMemory[2", () -> memory.read(1, 2));
    assertThrows(IndexOutOfBoundsException.class, () -> memory.read(1, Long.MAX_VALUE));
    assertThrows(IndexOutOfBoundsException.class, () -> memory.write(-1, segment(1)));
  }

  @Test
  void tooManyBytesFromAQueueFailTheWrite() {
    onlyError(IndexOutOfBoundsException.class, errors(bytes(1).write(0, bytes(1, 2).read())));
  }

  @Test
  void aWriteFromAClosedArenaFailsAndDoesNotCrash() {
    CLQueue<Void> write;
    try (Arena arena = Arena.ofConfined()) {
      write = bytes(1).write(0, arena.allocate(1));
      write.invoke();
    }
    onlyError(IllegalStateException.class, errors(write));
  }

  @Test
  void aPatternTilesARange() {
    CLMemory memory = bytes(9, 9, 9, 9, 9, 9);
    assertGives(memory.fill(new byte[] {1, 2}, 2, 4).then(memory.read()), 9, 9, 1, 2, 1, 2);
  }

  @Test
  void aPatternThatCannotTileIsRefused() {
    CLMemory memory = bytes(0, 0, 0);
    assertRefused(IllegalArgumentException.class, "power of two", () -> memory.fill(new byte[3]));
    assertRefused(IllegalArgumentException.class, "does not tile", () -> memory.fill(new byte[2]));
  }

  @Test
  void bytesAreCopiedWithinOneMemoryUnlessTheyOverlap() {
    CLMemory memory = bytes(1, 2, 3, 4);
    assertGives(memory.copyTo(0, memory, 2, 2).then(memory.read()), 1, 2, 1, 2);
    assertRefused(IllegalArgumentException.class, "overlap", () -> memory.copyTo(0, memory, 1, 2));
  }

  @Test
  void aCopyToAnotherContextIsRefused() {
    try (CLContext other = CLContext.create(DEVICE)) {
      CLMemory there = CLMemory.allocate(other, 1);
      assertRefused(IllegalArgumentException.class, "contexts", () -> bytes(1).copyTo(there));
    }
  }

  @Test
  void aSliceSharesItsBytesWithTheWhole() {
    int step = bytes(0).sliceAlignment();
    CLMemory whole = bytes(new int[2 * step]);
    CLMemory slice = whole.slice(step, 2);
    assertGives(slice.write(0, segment(5, 6)).then(whole.read(step - 1, 4)), 0, 5, 6, 0);
  }

  @Test
  void aSliceOfASliceAddsItsOffset() {
    int step = bytes(0).sliceAlignment();
    CLMemory whole = bytes(new int[3 * step]);
    CLMemory inner = whole.slice(step, 2L * step).slice(step, 1);
    assertEquals(2L * step, inner.offset());
    assertGives(whole.write(2L * step, segment(7)).then(inner.read()), 7);
    assertThrows(IllegalArgumentException.class, () -> inner.copyTo(0, whole, 2L * step, 1));
  }

  @Test
  void aMisalignedSliceIsRefusedWithTheAlignment() {
    CLMemory memory = bytes(1, 2);
    String alignment = "multiple of " + memory.sliceAlignment();
    assertRefused(IllegalArgumentException.class, alignment, () -> memory.slice(1, 1));
  }

  @Test
  void aSliceClosesWithTheWholeButNotTheReverse() {
    CLMemory whole = bytes(1, 2);
    CLMemory kept = whole.slice(0, 1);
    whole.slice(0, 2).close();
    assertGives(whole.read(), 1, 2);
    whole.close();
    assertTrue(kept.isClosed());
  }

  @Test
  void everyUseAfterCloseIsAnException() {
    CLMemory memory = bytes(1);
    List<CLQueue<?>> built =
        List.of(memory.read(), memory.fill(new byte[1]), bytes(2).copyTo(memory));
    memory.close();
    built.forEach(queue -> onlyError(IllegalStateException.class, errors(queue)));
    Stream.<Executable>of(memory::read, memory::flags, memory::handle, () -> memory.slice(0, 1))
        .forEach(use -> assertRefused(IllegalStateException.class, "bytes] is closed", use));
  }

  @Test
  void memoryCanBeSeenAsAnArrayOfWholeElements() {
    assertArrayEquals(new short[] {-1}, bytes(255, 255).as(short[].class).read().invoke());
    assertThrows(IllegalArgumentException.class, () -> bytes(1, 2).as(int[].class));
  }
}
