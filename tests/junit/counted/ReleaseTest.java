import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static pack.opencl.CL.CL_OUT_OF_RESOURCES;
import static pack.openclabc.CLQueue.parallel;
import static pack.openclabc.CLQueue.waitFor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.opencl.typed.BuildException;
import pack.opencl.typed.CLException;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLDevice;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.CLSubDevice;
import pack.openclabc.CLValue;
import pack.openclabc.HostArray;
import pack.openclabc.LocalMemory;
import pack.openclabc.Marker;
import pack.openclabc.QueueException;

/** Every native object is released once, and not used afterwards, however a run ends. */
class ReleaseTest extends CountedCase {
  @TempDir Path folder;

  /** Makes each kind of object, and runs each kind of step. */
  private void everything() throws IOException {
    List<CLSubDevice> parts = CLDevice.getDefault().splitEqually(4);
    try (CLContext own = CLContext.create(parts)) {
      CLProgram.build(own, SOURCE).save(folder.resolve("saved"));
      CLProgram program = CLProgram.load(own, folder.resolve("saved"));
      CLArray<int[]> whole = CLArray.allocate(own, int[].class, 8);
      CLArray<int[]> half = whole.slice(4, 4);
      CLArray<int[]> other = CLArray.of(own, new int[4]);
      CLValue<Integer> value = CLValue.of(own, 3);
      var filled = new Marker("filled");

      CLQueue<?> once = program.kernel("scale").launch(8, whole, value.read()).multiUse();
      CLQueue<?> left = once.then(half.fill(1)).thenSignal(filled).then(half.read(0, 0));
      CLQueue<?> right = once.thenWait(filled).then(half.copyTo(other)).on(parts.getLast());
      whole
          .write(new int[8])
          .then(left.alongside(right).repeat(2))
          .thenFinally(program.kernel("reduce").launch(4, other, new LocalMemory(16)))
          .then(other.write(half.read()))
          .then(other.readInto(HostArray.allocate(int[].class, 4)))
          .invoke();
    } finally {
      parts.forEach(CLSubDevice::close);
    }
  }

  /** Fails each call of a good run in turn, and gives the functions whose failure was reported. */
  private Map<String, Integer> sweep(Predicate<String> chosen, BiConsumer<String, Integer> fail)
      throws IOException {
    context.close();
    Stub.takeCalls();
    everything();
    var seen = new TreeMap<String, Integer>();
    var reported = new TreeMap<String, Integer>();
    for (String name :
        Stub.takeCalls().stream().map(CountedCase::function).filter(chosen).toList()) {
      int nth = seen.merge(name, 1, Integer::sum);
      fail.accept(name, nth);
      try {
        everything();
      } catch (CLException | QueueException | IOException | UnsupportedOperationException e) {
        reported.merge(name, 1, Integer::sum);
      } finally {
        fail.accept(name, 0);
      }
      assertEquals(List.of(), Stub.leaks(), "after failing call " + nth + " of " + name);
    }
    seen.keySet().removeIf(name -> !name.matches("cl(Enqueue|Create|Build|Set).*"));
    seen.forEach((name, calls) -> assertEquals(calls, reported.get(name), "failures of " + name));
    return reported;
  }

  @Test
  void aGoodRunBalancesTheCountsOfEveryKind() throws IOException {
    context.close();
    for (String kind : List.of("device", "context", "queue", "mem", "program", "kernel", "event")) {
      int created = count(kind).created();
      int alive = alive(kind);
      everything();
      assertTrue(count(kind).created() > created, kind);
      assertEquals(alive, alive(kind), kind);
    }
  }

  @Test
  void theDriverSeesAnObjectThatIsLeftOpen() {
    assertFalse(Stub.leaks().isEmpty());
    assertEquals(List.of(1, 1, 2), List.of(alive("context"), alive("mem"), alive("kernel")));
  }

  @Test
  void anyOneCallMayFail() throws IOException {
    Map<String, Integer> reported =
        sweep(
            name -> !name.startsWith("clRelease"),
            (name, nth) -> Stub.failCall(name, nth, CL_OUT_OF_RESOURCES));
    assertTrue(reported.size() > 20, reported::toString);
  }

  @Test
  void anyOneCommandMayFailOnTheDevice() throws IOException {
    Map<String, Integer> reported =
        sweep(
            name -> name.startsWith("clEnqueue"),
            (name, nth) -> Stub.failCommand(name, nth, CL_OUT_OF_RESOURCES));
    assertEquals(6, reported.size(), reported::toString);
  }

  @Test
  void aFailedBuildReleasesItsProgram() {
    assertThrows(BuildException.class, () -> CLProgram.build(context, "#error no"));
    assertEquals(1, alive("program"));
  }

  @Test
  void eventsGoWithTheirInvocationAndCommandQueuesAreReused() {
    CLQueue<?> queue = launch.alongside(launch).then(array.read()).map(data -> data[9]);
    int before = count("queue").created();
    for (int i = 0; i < 10; i++) {
      assertEquals(1, errors(queue).size());
      assertEquals(0, alive("event"));
    }
    assertEquals(before + 2, count("queue").created());
  }

  @Test
  void anInterruptedInvocationReleasesItsEvents() {
    Thread caller = Thread.currentThread();
    CLQueue<?> waiting = launch.then(waitFor(new Marker("never")));
    errors(waiting.alongside(launch.then(CLQueue.run(caller::interrupt))));
    assertTrue(Thread.interrupted());
    assertEquals(0, alive("event"));
  }

  @Test
  void aContextMayBeClosedAtAnyMomentOfOtherThreadsWork() {
    context.close();
    for (int round = 0; round < 100; round++) {
      CLContext own = CLContext.create();
      CLArray<int[]> data = CLArray.of(own, new int[4]);
      CLQueue<?> kernel = CLProgram.build(own, SOURCE).kernel("scale").launch(4, data, 1);
      CLQueue<?> step = kernel.then(data.read()).map(_ -> data.memory().slice(0, 4).flags());
      CLQueue<?> endless = step.repeat(Integer.MAX_VALUE);
      var branches = new ArrayList<CLQueue<?>>(Collections.nCopies(3, endless));
      CompletableFuture<List<Throwable>> errors =
          CompletableFuture.supplyAsync(() -> errors(parallel(branches)));
      step.repeat(1 + round % 7).invoke();
      own.close();
      errors
          .join()
          .forEach(error -> assertTrue(error.getMessage().endsWith("is closed"), error::toString));
      assertEquals(List.of(), Stub.leaks());
      Stub.takeCalls();
    }
  }
}
