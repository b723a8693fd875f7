import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static pack.openclabc.CLQueue.supply;

import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLArray;
import pack.openclabc.CLQueue;
import pack.openclabc.CLValue;
import pack.openclabc.HostArray;

/** Typed arrays and values. */
class ArrayTest extends DeviceCase {
  @Test
  void everyElementTypeMakesTheRoundTrip() {
    Object[] arrays = {
      new byte[] {-128, 127}, new short[] {-1, 300}, new int[] {Integer.MIN_VALUE, 1},
      new long[] {Long.MAX_VALUE, -2}, new float[] {Float.NaN, -0f}, new double[] {Math.PI, 1e300}
    };
    assertArrayEquals(
        arrays, Stream.of(arrays).map(data -> CLArray.of(CONTEXT, data).read().invoke()).toArray());
  }

  @Test
  void otherElementTypesAndEmptyArraysAreRefused() {
    assertRefused(
        IllegalArgumentException.class, "String[]", () -> CLArray.of(CONTEXT, new String[1]));
    assertRefused(IllegalArgumentException.class, "1 element", DeviceCase::ints);
  }

  @Test
  void itsMemoryHasTheSizeOfItsElements() {
    assertEquals(24, CLArray.allocate(CONTEXT, long[].class, 3).memory().size());
  }

  @Test
  void aPartIsWrittenAndReadByIndex() {
    CLArray<int[]> array = ints(1, 2, 3, 4);
    assertArrayEquals(
        new int[] {9, 4}, array.write(2, new int[] {9}).then(array.read(2, 2)).invoke());
  }

  @Test
  void aWriteTakesTheDataAsItIsWhenTheStepIsReached() {
    CLArray<int[]> array = ints(0);
    int[] data = {1};
    CLQueue<Void> write = array.write(data);
    data[0] = 2;
    write.then(CLQueue.run(() -> data[0] = 3)).invoke();
    assertHolds(array, 2);
  }

  @Test
  void eachReadGivesANewArrayUnlessOneIsGiven() {
    CLArray<int[]> array = ints(5);
    CLQueue<int[]> read = array.read();
    assertNotSame(read.invoke(), read.invoke());
    var target = new int[1];
    assertSame(target, array.readInto(target).invoke());
    assertEquals(5, target[0]);
  }

  @Test
  void aWrongLengthIsRefusedAtOnceOrWhenItIsKnown() {
    CLArray<int[]> array = ints(1, 2);
    assertRefused(IllegalArgumentException.class, "length 3", () -> array.write(new int[3]));
    assertRefused(IllegalArgumentException.class, "length 1", () -> array.readInto(new int[1]));
    onlyError(IllegalArgumentException.class, errors(array.write(supply(() -> new int[1]))));
    assertRefused(IndexOutOfBoundsException.class, "[2 x int]", () -> array.write(2, new int[1]));
  }

  @Test
  void emptyRangesDoNothing() {
    CLArray<int[]> array = ints(1);
    CLQueue<?> queue =
        array.write(1, new int[0]).then(array.fill(9, 0, 0)).then(array.copyTo(0, array, 0, 0));
    assertEquals(0, queue.then(array.read(1, 0)).invoke().length);
    assertHolds(array, 1);
  }

  @Test
  void fillSetsARange() {
    CLArray<float[]> array = CLArray.allocate(CONTEXT, float[].class, 3);
    CLQueue<float[]> queue = array.fill(0).then(array.fill(1.5f, 1, 2)).then(array.read());
    assertArrayEquals(new float[] {0, 1.5f, 1.5f}, queue.invoke());
  }

  @Test
  void fillRefusesANumberThatWouldChange() {
    assertRefused(IllegalArgumentException.class, "the Double 0.5", () -> ints(1).fill(0.5));
    assertRefused(IllegalArgumentException.class, "the Long", () -> ints(1).fill(1L << 32));
    CLArray<float[]> floats = CLArray.of(CONTEXT, new float[1]);
    assertThrows(IllegalArgumentException.class, () -> floats.fill((1 << 24) + 1));
    assertThrows(IllegalArgumentException.class, () -> floats.fill(Long.MAX_VALUE));
  }

  @Test
  void elementsAreCopiedByIndex() {
    CLArray<int[]> target = ints(0, 0, 0);
    ints(1, 2, 3).copyTo(0, target, 1, 2).invoke();
    assertHolds(target, 0, 1, 2);
  }

  @Test
  void aKernelOnASliceChangesOnlyThatPart() {
    int step = ints(0).memory().sliceAlignment() / Integer.BYTES;
    CLArray<int[]> whole = ints(new int[step + N + 1]);
    CLQueue<int[]> queue = affine(whole.slice(step, N), 1, 7).then(whole.read(step - 1, N + 2));
    assertArrayEquals(new int[] {0, 7, 7, 7, 7, 0}, queue.invoke());
  }

  @Test
  void hostArraysAreTransferredInPlace() {
    HostArray<int[]> host = HostArray.of(new int[] {1, 2, 3, 4});
    CLArray<int[]> array = CLArray.allocate(CONTEXT, int[].class, N);
    CLQueue<?> twice = array.write(host).then(affine(array, 2, 0)).then(array.readInto(host));
    host.segment().setAtIndex(ValueLayout.JAVA_INT, 0, 10);
    assertSame(host, twice.repeat(2).invoke());
    assertArrayEquals(new int[] {40, 8, 12, 16}, host.toArray());
  }

  @Test
  void aLargeArrayMakesTheRoundTrip() {
    int[] data = new Random(1).ints(300_001).toArray();
    CLArray<int[]> array = CLArray.allocate(CONTEXT, int[].class, data.length);
    assertArrayEquals(data, array.write(data).then(array.read()).invoke());
  }

  @Test
  void aValueHoldsOneNumber() {
    CLValue<Long> value = CLValue.of(CONTEXT, 1L << 40);
    assertEquals(
        List.of(1L << 40, -3L),
        value.read().then(value.write(-3L).then(value.read()), List::of).invoke());
  }

  @Test
  void aValueIsWrittenFromAQueue() {
    CLValue<Float> value = CLValue.of(CONTEXT, 1.5f);
    assertEquals(
        6f, value.write(value.read().map(x -> x * 2)).repeat(2).then(value.read()).invoke());
  }

  @Test
  void aValueOfAnotherNumberTypeIsRefused() {
    assertRefused(
        IllegalArgumentException.class, "AtomicLong", () -> CLValue.of(CONTEXT, new AtomicLong()));
  }
}
