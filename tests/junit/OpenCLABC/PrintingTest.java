import static org.junit.jupiter.api.Assertions.assertEquals;
import static pack.openclabc.CLQueue.constant;
import static pack.openclabc.CLQueue.nothing;
import static pack.openclabc.CLQueue.sequence;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pack.openclabc.CLArray;
import pack.openclabc.CLMemory;
import pack.openclabc.CLQueue;
import pack.openclabc.CLValue;
import pack.openclabc.HostArray;
import pack.openclabc.Marker;
import pack.openclabc.NDRange;
import pack.openclabc.Parameter;

class PrintingTest extends DeviceCase {
  private static void assertPrints(Object printed, String... lines) {
    assertEquals(String.join("\n", lines), printed.toString());
  }

  @Test
  void constantsShowTheirValueOnOneLine() {
    assertPrints(constant(5), "constant 5");
    assertPrints(constant("two\nlines"), "constant \"two\\nlines\"");
    assertPrints(constant(new float[3]), "constant float[3]");
    assertPrints(nothing(), "nothing");
  }

  @Test
  void parametersShowTheirDefault() {
    assertPrints(Parameter.of("size"), "parameter size");
    assertPrints(Parameter.of("size", 8), "parameter size = 8");
  }

  @Test
  void conversionsFollowTheirSource() {
    assertPrints(
        step("a").map(String::length).cast(Number.class).peek(_ -> {}),
        "sequence",
        "  host function",
        "  map",
        "  cast to Number",
        "  peek");
  }

  @Test
  void aCastOfAConstantAndAnUnusedConstantAreFoldedAway() {
    assertPrints(constant(1).then(constant(2).cast(Number.class)), "constant 2");
  }

  @Test
  void chainsAreFlatAndOtherNestingIsIndented() {
    CLQueue<String> a = step("a");
    assertPrints(
        a.then(a.then(a.alongside(a).alongside(a.then(a)))),
        "sequence",
        "  host function",
        "  host function",
        "  parallel",
        "    host function",
        "    host function",
        "    sequence",
        "      host function",
        "      host function");
  }

  @Test
  void aCombinerFollowsTheResultsThatItTakes() {
    assertPrints(
        constant(1).alongside(constant(2), Integer::sum),
        "sequence",
        "  parallel, all results",
        "    constant 1",
        "    constant 2",
        "  combine");
  }

  @Test
  void aMultiUseQueueIsShownOnce() {
    CLQueue<Integer> once = constant(1).multiUse();
    assertPrints(
        sequence(List.of(once, constant(2).multiUse(), once)),
        "sequence, all results",
        "  multi-use #1",
        "    constant 1",
        "  multi-use #2",
        "    constant 2",
        "  multi-use #1, as above");
  }

  @Test
  void waitsShowTheirCombination() {
    var a = new Marker("a");
    var b = new Marker("b");
    assertPrints(
        a.signal().thenWait(a.times(2).and(b).and(a).or(b)),
        "sequence",
        "  signal a",
        "  wait for (a x2 and b and a) or b");
  }

  @Test
  void scopesEncloseTheirQueues() {
    assertPrints(
        step("a").repeat(3).handle(IOException.class, _ -> "").thenFinally(nothing()).named("Job"),
        "Job",
        "  try, finally",
        "    handle IOException",
        "      repeat x3",
        "        host function",
        "    nothing");
  }

  @Test
  void aVeryDeepTreeIsCutOff() {
    CLQueue<Void> queue =
        Stream.iterate(nothing(), q -> q.repeat(1)).skip(50_000).findFirst().get();
    List<String> lines = queue.toString().lines().toList();
    assertEquals(101, lines.size());
    assertEquals("...", lines.getLast().strip());
  }

  @Test
  void transfersShowTheirRangesAndData() {
    CLArray<int[]> array = ints(1, 2, 3, 4);
    assertPrints(
        array.write(1, new int[2]).then(array.fill(7)).then(array.copyTo(0, array, 2, 2)),
        "sequence",
        "  write CLArray[4 x int] [1, 3)",
        "    constant int[2]",
        "  fill CLArray[4 x int] with 7",
        "  copy CLArray[4 x int] [0, 2) to CLArray[4 x int] [2, 4)");
  }

  @Test
  void aLaunchNamesItsArguments() {
    NDRange range = NDRange.of(4).inGroupsOf(2).from(1);
    assertPrints(
        AFFINE.launch(range, ints(0), 2, Parameter.of("step")),
        "launch affine(data = CLArray[1 x int], factor = 2, addend = queue)"
            + " over 4 in groups of 2 from [1]",
        "  parameter step");
  }

  @Test
  void platformDeviceAndContextShowTheirNames() {
    assertPrints(DEVICE.platform(), "CLPlatform[" + DEVICE.platform().name() + "]");
    assertPrints(CONTEXT, "CLContext[CLDevice[" + DEVICE.name() + "]]");
    assertPrints(nothing().on(DEVICE), "on " + DEVICE, "  nothing");
  }

  @Test
  void memoryShowsItsShapeAlsoWhenClosed() {
    CLMemory memory = CLMemory.allocate(CONTEXT, 1 << 16);
    CLMemory slice = memory.slice(1 << 15, 8);
    memory.close();
    assertPrints(memory, "CLMemory[65536 bytes]");
    assertPrints(slice, "CLMemory[8 bytes at 32768]");
    assertPrints(CLValue.of(CONTEXT, 1f), "CLValue[float]");
    assertPrints(HostArray.of(new long[2]), "HostArray[2 x long]");
  }

  @Test
  void programsAndKernelsShowTheirDeclarations() {
    assertPrints(PROGRAM, "CLProgram[affine, groups, values]");
    assertPrints(AFFINE, "CLKernel[affine(global int* data, int factor, int addend)]");
  }
}
