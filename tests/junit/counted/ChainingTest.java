import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static pack.opencl.CL.CL_OUT_OF_RESOURCES;
import static pack.openclabc.CLQueue.parallel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import pack.opencl.typed.CLException;
import pack.openclabc.CLArray;
import pack.openclabc.CLQueue;
import pack.openclabc.HostArray;

/** What the driver is asked to do for a queue, and what follows when a command fails on it. */
class ChainingTest extends CountedCase {
  /** A command, with the events that it waits for as indexes of the run's commands. */
  private record Enqueue(String queue, Set<Integer> after) {}

  private static final Pattern EVENT = Pattern.compile("event(\\d+)");

  /** Runs a queue, and gives its commands. The host must not wait before the last is enqueued. */
  private static List<Enqueue> chained(CLQueue<?> queue) {
    int first = count("event").created() + 1;
    queue.invoke();
    var commands = new ArrayList<Enqueue>();
    boolean waited = false;
    for (String call : Stub.takeCalls()) {
      waited |= call.matches("cl(Wait|Finish|GetEvent).*");
      if (call.startsWith("clEnqueue")) {
        assertTrue(
            !waited && !call.matches("clEnqueue(Read|Write)Buffer\\(\\w+, \\w+, 1,.*"), call);
        List<Integer> after =
            EVENT.matcher(call).results().map(m -> Integer.parseInt(m.group(1)) - first).toList();
        commands.add(new Enqueue(call.split("[(,]")[1], Set.copyOf(after)));
      }
    }
    return commands;
  }

  private static List<Set<Integer>> waitLists(List<Enqueue> commands) {
    return commands.stream().map(Enqueue::after).toList();
  }

  private static long queues(List<Enqueue> commands) {
    return commands.stream().map(Enqueue::queue).distinct().count();
  }

  /** The most events that were alive at once while a queue ran. */
  private static int peakOfEvents(CLQueue<?> queue) {
    queue.invoke();
    int now = 0;
    int peak = 0;
    for (String call : Stub.takeCalls()) {
      now += call.startsWith("clEnqueue") ? 1 : call.startsWith("clReleaseEvent") ? -1 : 0;
      peak = Math.max(peak, now);
    }
    return peak;
  }

  @Test
  void aSequenceIsChainedByEventsOnOneCommandQueue() {
    List<Enqueue> commands = chained(array.write(new int[4]).then(launch).then(array.read()));
    assertEquals(List.of(Set.of(), Set.of(0), Set.of(1)), waitLists(commands));
    assertEquals(1, queues(commands));
  }

  @Test
  void aWriteFromHostMemoryIsEnqueuedOnlyOnceTheReadIntoItHasEnded() {
    var plain = new int[4];
    HostArray<int[]> host = HostArray.of(plain);
    for (CLQueue<?> queue :
        List.of(
            array.readInto(plain).then(array.write(plain)),
            array.readInto(host).then(array.write(host)))) {
      queue.invoke();
      String calls = String.join(" ", Stub.takeCalls());
      assertTrue(calls.matches(".*clEnqueueRead.*clWaitForEvents.*clEnqueueWrite.*"), calls);
    }
  }

  @Test
  void branchesHaveTheirOwnCommandQueuesAndAreJoinedByEvents() {
    List<Enqueue> commands = chained(launch.then(launch.alongside(launch)).then(array.read()));
    assertEquals(List.of(Set.of(), Set.of(0), Set.of(0), Set.of(1, 2)), waitLists(commands));
    assertEquals(2, queues(commands.subList(1, 3)));
  }

  @Test
  void aLoopOfForksWaitsOnlyForItsLastRound() {
    List<Enqueue> commands = chained(launch.alongside(launch).repeat(50));
    assertEquals(Set.of(96, 97), commands.getLast().after());
    assertEquals(2, queues(commands));
  }

  @Test
  void usersOfAMultiUseCommandWaitForItsEvent() {
    CLQueue<?> user = launch.multiUse().then(launch);
    assertEquals(List.of(Set.of(), Set.of(0), Set.of(0)), waitLists(chained(user.alongside(user))));
  }

  @Test
  void veryManyBranchesShareCommandQueues() {
    assertEquals(32, queues(chained(parallel(Collections.nCopies(100, launch)))));
  }

  @Test
  void aLongLoopHoldsABoundedNumberOfEvents() {
    assertEquals(8193, peakOfEvents(launch.repeat(15_000)));
  }

  @Test
  void aLoopOfLargeWritesHoldsABoundedNumberOfCopies() {
    var data = new int[1 << 20];
    assertEquals(32, peakOfEvents(CLArray.of(context, data).write(data).repeat(80)));
  }

  @Test
  void aCommandThatFailsOnTheDeviceIsTheOnlyErrorAndIsNamed() {
    CLArray<int[]> sibling = CLArray.of(context, new int[1]);
    var target = new int[4];
    Stub.failCommand(LAUNCH, 1, CL_OUT_OF_RESOURCES);
    List<Throwable> errors = errors(launch.then(array.readInto(target)).alongside(sibling.fill(5)));
    assertEquals(1, errors.size());
    String message = assertInstanceOf(CLException.class, errors.getFirst()).getMessage();
    assertTrue(message.matches(".*launch scale.*CL_OUT_OF_RESOURCES.*"), message);
    assertArrayEquals(new int[4], target);
    assertArrayEquals(new int[] {5}, sibling.read().invoke());
  }

  @Test
  void aFailureOnTheDeviceEndsAnEndlessLoop() {
    Stub.failCommand(LAUNCH, 3, CL_OUT_OF_RESOURCES);
    assertEquals(1, errors(launch.repeat(Integer.MAX_VALUE)).size());
  }

  @Test
  void commandsGoOnAfterAFailureOnTheDeviceWasHandled() {
    Stub.failCommand(LAUNCH, 1, CL_OUT_OF_RESOURCES);
    CLQueue<?> handled = launch.then(array.fill(9)).handle(CLException.class, _ -> null);
    assertArrayEquals(new int[] {1, 2, 3, 4}, handled.then(array.read()).invoke());
  }

  @Test
  void aHandlerDoesNotSeeTheFailureOfACommandBeforeItsQueue() {
    Stub.failCommand(LAUNCH, 1, CL_OUT_OF_RESOURCES);
    assertEquals(1, errors(launch.then(launch.handle(Throwable.class, _ -> null))).size());
  }
}
