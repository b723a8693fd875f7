import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLKernel;
import pack.openclabc.CLQueue;
import pack.openclabc.CLValue;
import pack.openclabc.LocalMemory;
import pack.openclabc.NDRange;

/** Launches and the checks on their arguments. */
class KernelTest extends DeviceCase {
  private static final CLKernel VALUES = PROGRAM.kernel("values");
  private static final CLKernel GROUPS = PROGRAM.kernel("groups");

  private final CLArray<float[]> out = CLArray.allocate(CONTEXT, float[].class, 7);

  /** A launch of the kernel "values" with one argument replaced. */
  private CLQueue<Void> values(int index, Object replacement) {
    Object[] arguments = {
      out,
      200,
      3L << 32,
      0.5f,
      new float[] {1, 2, 3},
      new int[] {4, Float.floatToIntBits(5.5f)},
      CLArray.of(CONTEXT, new float[] {0, 0, 0, 6})
    };
    arguments[index] = replacement;
    return VALUES.launch(1, arguments);
  }

  private static void assertMessage(String message, Executable launch) {
    assertEquals(message, assertThrows(IllegalArgumentException.class, launch).getMessage());
  }

  @Test
  void itReportsItsProperties() {
    assertEquals("affine", AFFINE.functionName());
    assertEquals(3, AFFINE.numArgs());
    assertTrue(AFFINE.maxGroupSize() <= DEVICE.maxWorkGroupSize());
  }

  @Test
  void numbersVectorsStructsAndConstantPointersArrive() {
    assertArrayEquals(
        new float[] {200, 3, 0.5f, 3, 4, 5.5f, 6}, values(0, out).then(out.read()).invoke());
  }

  @Test
  void anIntegerIsConvertedWhereThatLosesNothing() {
    assertEquals(2f, values(3, 2).then(out.read()).invoke()[2]);
    assertEquals(-1f, values(2, -1).then(out.read()).invoke()[1]);
  }

  @Test
  void aVectorIsCopiedWhenTheQueueIsBuilt() {
    float[] vector = {0, 0, 8};
    CLQueue<Void> launch = values(4, vector);
    vector[2] = 9;
    assertEquals(8f, launch.then(out.read()).invoke()[3]);
  }

  @Test
  void groupsOffsetsAndLocalMemoryWorkInTwoDimensions() {
    CLArray<int[]> sums = ints(0, 0);
    NDRange range = NDRange.of(4, 2).inGroupsOf(2, 2).from(0, 1);
    GROUPS.launch(range, sums, LocalMemory.of(int[].class, 4)).invoke();
    assertHolds(sums, 10 + 11 + 20 + 21, 12 + 13 + 22 + 23);
  }

  @Test
  void aValueOrRawMemoryServesAsAPointer() {
    CLValue<Integer> sum = CLValue.of(CONTEXT, 0);
    NDRange range = NDRange.of(2, 2).inGroupsOf(2, 2).from(0, 1);
    assertEquals(62, GROUPS.launch(range, sum, new LocalMemory(16)).then(sum.read()).invoke());
    CLArray<int[]> array = ints(1, 2, 3, 4);
    AFFINE.launch(N, array.memory(), 1, 1).invoke();
    assertHolds(array, 2, 3, 4, 5);
  }

  @Test
  void theWrongNumberOfArgumentsShowsTheDeclaration() {
    assertMessage(
        "Kernel affine(global int* data, int factor, int addend) takes 3 arguments, not 1",
        () -> AFFINE.launch(N, ints(1)));
  }

  @Test
  void aDoubleForAFloatIsNamed() {
    assertMessage(
        "Argument 3 (float real) of kernel values takes a number that float holds exactly,"
            + " not the Double 0.1",
        () -> values(3, 0.1));
  }

  @Test
  void aNumberOutOfRangeIsNamed() {
    assertRefused(IllegalArgumentException.class, "(uchar byte)", () -> values(1, 256));
  }

  @Test
  void anArrayOfAnotherElementTypeIsNamed() {
    assertMessage(
        "Argument 0 (global float* out) of kernel values takes a CLArray or CLValue of float,"
            + " or CLMemory, not CLArray[1 x int]",
        () -> values(0, ints(1)));
  }

  @Test
  void aPointerTakesNoNumberNoJavaArrayAndNoNull() {
    for (Object wrong : new Object[] {64L, new float[7], null}) {
      assertRefused(IllegalArgumentException.class, "(global float* out)", () -> values(0, wrong));
    }
  }

  @Test
  void aVectorOfAnotherLengthIsNamed() {
    assertRefused(
        IllegalArgumentException.class,
        "takes float[3], not float[2]",
        () -> values(4, new float[2]));
  }

  @Test
  void aLocalPointerTakesOnlyLocalMemory() {
    assertRefused(
        IllegalArgumentException.class,
        "(local int* shared) of kernel groups takes LocalMemory",
        () -> GROUPS.launch(1, ints(0), ints(0)));
  }

  @Test
  void memoryOfAnotherContextIsNamed() {
    try (CLContext other = CLContext.create(DEVICE)) {
      CLArray<float[]> there = CLArray.of(other, new float[7]);
      assertRefused(IllegalArgumentException.class, "of another context", () -> values(0, there));
    }
  }

  @Test
  void memoryThatWasClosedSinceTheLastLaunchIsNamed() {
    CLQueue<Void> launch = values(0, out);
    launch.invoke();
    out.close();
    assertEquals(
        "Argument 0 (global float* out) of kernel values is closed",
        onlyError(IllegalStateException.class, errors(launch)).getMessage());
  }

  @Test
  void anArgumentFromAQueueIsCheckedWhenItIsKnown() {
    Throwable error = onlyError(IllegalArgumentException.class, errors(values(3, step("text"))));
    assertContains(error.getMessage(), "(float real)");
  }

  @Test
  void impossibleRangesAreRefused() {
    Stream.<Executable>of(
            NDRange::of,
            () -> NDRange.of(1, 1, 1, 1),
            () -> NDRange.of(0),
            () -> NDRange.of(4).inGroupsOf(3),
            () -> NDRange.of(4).inGroupsOf(2, 2),
            () -> NDRange.of(4).from(-1),
            () -> new LocalMemory(0))
        .forEach(call -> assertThrows(IllegalArgumentException.class, call));
  }
}
