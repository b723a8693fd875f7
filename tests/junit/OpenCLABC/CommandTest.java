import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static pack.openclabc.CLQueue.parallel;
import static pack.openclabc.CLQueue.sequence;
import static pack.openclabc.CLQueue.supply;
import static pack.openclabc.CLQueue.waitFor;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pack.opencl.typed.CLException;
import pack.openclabc.CLArray;
import pack.openclabc.CLQueue;
import pack.openclabc.HostArray;
import pack.openclabc.Marker;
import pack.openclabc.Parameter;

/** Device commands inside queues: their order, their data and their errors. */
class CommandTest extends DeviceCase {
  private final CLArray<int[]> array = ints(1, 2, 3, 4);

  @Test
  void buildingACommandLeavesTheDeviceAlone() {
    CLQueue<Void> unused = array.fill(0).then(affine(array, 2, 2));
    assertContains(unused.toString(), "launch affine");
    assertHolds(array, 1, 2, 3, 4);
  }

  @Test
  void commandsRunInOrderEachWithItsOwnArguments() {
    CLQueue<Void> first = affine(array, 10, 1);
    first.then(affine(array, 10, 2)).then(first).invoke();
    assertHolds(array, 1121, 2121, 3121, 4121);
  }

  @Test
  void parametersFeedWritesAndKernels() {
    Parameter<int[]> input = Parameter.of("input");
    Parameter<Integer> factor = Parameter.of("factor", 1);
    CLQueue<int[]> queue = array.write(input).then(affine(array, factor, 0)).then(array.read());
    assertArrayEquals(
        new int[] {0, 3, 0, 6}, queue.invoke(input.is(new int[] {0, 1, 0, 2}), factor.is(3)));
    assertArrayEquals(new int[] {5, 5, 5, 5}, queue.invoke(input.is(new int[] {5, 5, 5, 5})));
  }

  @Test
  void argumentQueuesRunInOrderAndMayGiveMemory() {
    AFFINE
        .launch(N, step("a").map(_ -> array), step("b").map(_ -> 2), array.read().map(a -> a[3]))
        .invoke();
    assertTrace("a", "b");
    assertHolds(array, 6, 8, 10, 12);
  }

  @Test
  void hostCodeSeesTheCommandsBeforeItFinished() {
    var target = new int[N];
    CLQueue<Integer> queue =
        affine(array, 1, 1).repeat(20).then(array.readInto(target)).then(supply(() -> target[0]));
    assertEquals(21, queue.invoke());
  }

  @Test
  void aWriteWaitsForTheReadThatFillsItsData() {
    var between = new int[N];
    CLArray<int[]> copy = ints(0, 0, 0, 0);
    affine(array, 1, 1).repeat(20).then(array.readInto(between)).then(copy.write(between)).invoke();
    assertHolds(copy, 21, 22, 23, 24);
  }

  @Test
  void aRawWriteWaitsForTheReadThatFillsItsHostArray() {
    HostArray<int[]> between = HostArray.allocate(int[].class, N);
    CLArray<int[]> copy = ints(0);
    CLQueue<Void> write = copy.memory().write(0, between.segment().asSlice(12));
    affine(array, 1, 1).repeat(20).then(array.readInto(between)).then(write).invoke();
    assertHolds(copy, 24);
  }

  @Test
  void anArrayCanBeWrittenFromAQueueThatReadsIt() {
    array.write(array.read().map(a -> IntStream.of(a).map(x -> -x).toArray())).invoke();
    assertHolds(array, -1, -2, -3, -4);
  }

  @Test
  void aReadKeepsItsValuesWhenLaterCommandsChangeTheArray() {
    List<int[]> reads = sequence(List.of(array.read(), array.fill(0).then(array.read()))).invoke();
    assertArrayEquals(new int[][] {{1, 2, 3, 4}, {0, 0, 0, 0}}, reads.toArray());
  }

  @Test
  void branchesComeAfterTheForkAndBeforeTheJoin() {
    CLArray<int[]> left = ints(0, 0, 0, 0);
    CLArray<int[]> right = ints(0, 0, 0, 0);
    affine(array, 1, 1)
        .repeat(10)
        .then(
            array
                .copyTo(left)
                .then(affine(left, 1, 1).repeat(10))
                .alongside(array.copyTo(right).then(affine(right, 1, -1).repeat(10))))
        .then(left.copyTo(0, array, 0, 2))
        .then(right.copyTo(2, array, 2, 2))
        .invoke();
    assertHolds(array, 21, 22, 3, 4);
  }

  @Test
  void moreBranchesThanCommandQueuesShareOneKernel() {
    List<CLQueue<Integer>> branches = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      CLArray<int[]> own = ints(1, 1, 1, 1);
      branches.add(affine(own, i, 0).then(own.read()).map(result -> result[3]));
    }
    assertEquals(IntStream.range(0, 40).boxed().toList(), parallel(branches).invoke());
  }

  @Test
  void oneQueueRunsInManyInvocationsAtOnce() throws Exception {
    Parameter<CLArray<int[]>> target = Parameter.of("target");
    Parameter<Integer> addend = Parameter.of("addend");
    CLQueue<Void> queue = AFFINE.launch(N, target, 1, addend).repeat(4);
    List<CLArray<int[]>> arrays = Stream.generate(() -> ints(0, 0, 0, 0)).limit(8).toList();
    List<CompletableFuture<Void>> futures =
        IntStream.range(0, 8)
            .mapToObj(i -> queue.invokeAsync(target.is(arrays.get(i)), addend.is(i)))
            .toList();
    for (int i = 0; i < 8; i++) {
      result(futures.get(i));
      assertHolds(arrays.get(i), 4 * i, 4 * i, 4 * i, 4 * i);
    }
  }

  @Test
  void everyUserOfAMultiUseCommandComesAfterIt() {
    CLQueue<Void> once = affine(array, 1, 1).repeat(20).multiUse();
    CLQueue<Integer> first = once.then(array.read()).map(result -> result[0]);
    assertEquals(List.of(21, 21, 21), parallel(List.of(first, first, first)).invoke());
  }

  @Test
  void aSignalIsSentOnlyWhenTheCommandsBeforeItHaveFinished() throws Exception {
    var ready = new Marker("ready");
    CompletableFuture<int[]> reader = waitFor(ready).then(array.read()).invokeAsync();
    affine(array, 1, 1).repeat(20).thenSignal(ready).invoke();
    assertEquals(21, result(reader)[0]);
  }

  @Test
  void aHostErrorSkipsLaterCommandsAndLetsEarlierOnesFinish() {
    assertFails(array.fill(7).then(failing("x")).then(array.fill(8)), "x");
    assertHolds(array, 7, 7, 7, 7);
  }

  @Test
  void aFailedArgumentSkipsItsCommandAndTheOtherArguments() {
    assertFails(affine(array, failing("x"), step("a")), "x");
    assertTrace();
    assertHolds(array, 1, 2, 3, 4);
  }

  @Test
  void aRefusedCommandSkipsItsSuccessorsAndNotItsSiblings() {
    CLArray<int[]> sibling = ints(0);
    CLQueue<?> queue = refusedLaunch(array).then(array.fill(0)).alongside(sibling.fill(5));
    assertContains(onlyError(CLException.class, errors(queue)).getMessage(), "CL_INVALID_WORK_");
    assertHolds(array, 1, 2, 3, 4);
    assertHolds(sibling, 5);
  }

  @Test
  void commandsGoOnAfterADriverErrorWasHandled() {
    array
        .fill(1)
        .then(refusedLaunch(array))
        .thenFinally(affine(array, 2, 0))
        .handle(CLException.class, _ -> null)
        .then(affine(array, 1, 1))
        .invoke();
    assertHolds(array, 3, 3, 3, 3);
  }

  @Test
  void aChainLongerThanTheHostMayRunAheadRunsToItsEnd() {
    affine(array, 2, 0).then(array.fill(0, 0, 1).repeat(9000)).then(affine(array, 1, 1)).invoke();
    assertHolds(array, 1, 5, 7, 9);
  }

  @Test
  void aLongLoopOfForksRunsToItsEnd() {
    CLArray<int[]> other = ints(0);
    array.fill(1).repeat(10).alongside(other.fill(2)).repeat(60).invoke();
    assertHolds(array, 1, 1, 1, 1);
    assertHolds(other, 2);
  }
}
