package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pack.openclabc.Step.Keep;

/**
 * Interprets a queue on one thread. What is left to do is on a stack of its own, so the depth of a
 * queue is limited by the heap alone. A command is enqueued only when the host work before it is
 * done, so the driver never holds one that waits for the host: there are no user events to fail,
 * and whatever was enqueued will finish.
 */
final class Branch {
  /** How a queue ended on the host, and the commands that what follows must come after. */
  record Outcome(@Nullable Object value, List<Throwable> errors, List<Command> pending) {}

  private final Invocation invocation;
  private final Deque<Runnable> todo = new ArrayDeque<>();
  private final Dispatch dispatch;
  private @Nullable Object value;
  private List<Throwable> errors = List.of();

  /** How many cleanups of {@code thenFinally} enclose the current step: they are not cancelled. */
  private int cleanups;

  Branch(Invocation invocation) {
    this.invocation = invocation;
    dispatch = new Dispatch(invocation);
  }

  private Branch(Branch parent, int index) {
    invocation = parent.invocation;
    dispatch = parent.dispatch.fork(index);
    cleanups = parent.cleanups;
  }

  /** Runs a queue and waits for its commands. */
  Outcome finish(CLQueue<?> queue) {
    todo.push(this::settle);
    return run(queue);
  }

  private Outcome run(CLQueue<?> queue) {
    schedule(queue);
    while (!todo.isEmpty()) {
      try {
        todo.pop().run();
      } catch (RuntimeException | Error e) {
        fail(List.of(e));
      }
    }
    return outcome();
  }

  private Outcome outcome() {
    return new Outcome(value, errors, dispatch.flush());
  }

  private void schedule(CLQueue<?> queue) {
    todo.push(() -> enter(queue));
  }

  private void schedule(List<CLQueue<?>> queues) {
    for (int i = queues.size() - 1; i >= 0; i--) {
      schedule(queues.get(i));
    }
  }

  private void enter(CLQueue<?> queue) {
    if (Thread.currentThread().isInterrupted()) {
      invocation.cancel();
    }
    CancellationException cancellation = invocation.cancellation();
    if (cancellation != null && cleanups == 0 && errors.isEmpty()) {
      fail(List.of(cancellation));
    }
    if (errors.isEmpty() && needsIdleDevice(queue.step)) {
      settle();
    }
    if (!errors.isEmpty()) {
      invocation.skip(queue, 1, errors.getFirst());
      return;
    }
    List<CLQueue<?>> parts = queue.parts;
    switch (queue.step) {
      case Step.Device device -> collect(parts, operands -> enqueue(device, operands));
      case Step.Sequence(var keep) when keep == Keep.LAST -> schedule(parts);
      case Step.Sequence(var keep) -> collect(parts, results -> value = keep.of(results));
      case Step.Parallel(var keep) -> fork(parts, keep);
      case Step.Constant(var constant) -> value = constant;
      case Step.Input _ -> value = invocation.argument(queue);
      case Step.Host host -> call(host.function(), value);
      case Step.Cast(var type) -> value = type.cast(value);
      case Step.Repeat(int times) -> repeat(parts.getFirst(), times);
      case Step.Until until -> after(parts.getFirst(), () -> test(queue, until));
      case Step.Choose choose -> choose(choose);
      case Step.MultiUse _ -> share(queue);
      case Step.Signal(var marker) -> {
        marker.signalNow();
        value = null;
      }
      case Step.Wait(var signals) -> {
        fail(await(invocation.mailbox.take(signals)));
        value = null;
      }
      case Step.Finally _ -> after(parts.getFirst(), () -> cleanUp(parts.getLast()));
      case Step.Handle handle -> after(parts.getFirst(), () -> recover(handle));
      case Step.On(var device) -> {
        CLDevice outer = dispatch.switchTo(device);
        after(parts.getFirst(), () -> dispatch.switchTo(outer));
      }
      case Step.Named(var name) -> under(name, parts.getFirst());
    }
  }

  private static boolean needsIdleDevice(Step step) {
    return step instanceof Step.Host
        || step instanceof Step.Choose
        || step instanceof Step.Signal
        || step instanceof Step.Finally
        || step instanceof Step.Handle;
  }

  /** Runs a queue and then an action, whether or not the queue failed. */
  private void after(CLQueue<?> queue, Runnable action) {
    todo.push(action);
    schedule(queue);
  }

  /** Runs queues in order, and hands on their results unless one failed. */
  private void collect(List<CLQueue<?>> parts, Consumer<List<@Nullable Object>> use) {
    if (parts.isEmpty()) {
      use.accept(List.of());
      return;
    }
    var results = new ArrayList<@Nullable Object>(parts.size());
    todo.push(() -> {
      if (errors.isEmpty()) {
        use.accept(results);
      }
    });
    Runnable keep = () -> results.add(value);
    for (int i = parts.size() - 1; i >= 0; i--) {
      after(parts.get(i), keep);
    }
  }

  private void enqueue(Step.Device device, List<@Nullable Object> operands) {
    if (!dispatch.canChain(device.context(), operands)) {
      settle();
    }
    try {
      value = errors.isEmpty() ? dispatch.enqueue(device, operands) : null;
    } catch (RuntimeException e) {
      // A driver may refuse a command because one before it has failed: that one is the error.
      settle();
      fail(errors.isEmpty() ? List.of(e) : List.of());
    }
  }

  private void repeat(CLQueue<?> body, int times) {
    if (times == 0) {
      return;
    }
    if (errors.isEmpty()) {
      after(body, () -> repeat(body, times - 1));
    } else {
      invocation.skip(body, times, errors.getFirst());
    }
  }

  /** Ends a round of a loop. Entering the loop again starts the next, or skips the rest. */
  private void test(CLQueue<?> loop, Step.Until until) {
    settle();
    Object result = value;
    if (errors.isEmpty()) {
      call(
          given -> requireNonNull(until.condition().apply(given), "The condition gave null"),
          result);
    }
    if (!errors.isEmpty() || !Boolean.TRUE.equals(value)) {
      schedule(loop);
    }
    value = result;
  }

  private void choose(Step.Choose choose) {
    call(given -> requireNonNull(choose.function().apply(given), "flatMap gave no queue"), value);
    if (errors.isEmpty() && value instanceof CLQueue<?> chosen) {
      schedule(chosen);
    } else {
      invocation.skipUnknown(errors.getFirst());
    }
  }

  private void under(String name, CLQueue<?> queue) {
    if (invocation.stopwatch != null) {
      String outer = dispatch.heading;
      dispatch.heading = outer.isEmpty() ? name : outer + " / " + name;
      todo.push(() -> dispatch.heading = outer);
    }
    schedule(queue);
  }

  private void fork(List<CLQueue<?>> parts, Keep keep) {
    dispatch.flush();
    var started = new ArrayList<CompletableFuture<Outcome>>();
    for (CLQueue<?> part : parts) {
      var branch = new Branch(this, started.size());
      started.add(CompletableFuture.supplyAsync(() -> branch.run(part), Invocation::spawn));
    }
    List<Outcome> outcomes = started.stream().map(this::await).toList();
    if (!outcomes.isEmpty()) {
      dispatch.comeAfter(outcomes.stream().flatMap(outcome -> outcome.pending().stream()));
    }
    errors = Errors.distinct(outcomes.stream().flatMap(outcome -> outcome.errors().stream()));
    var results = new ArrayList<@Nullable Object>(outcomes.size());
    outcomes.forEach(outcome -> results.add(outcome.value()));
    value = keep.of(results);
  }

  private void share(CLQueue<?> multiUse) {
    var own = new CompletableFuture<Outcome>();
    CompletableFuture<Outcome> earlier = invocation.claim(multiUse, own);
    if (earlier == null) {
      after(multiUse.parts.getFirst(), () -> own.complete(outcome()));
    } else {
      Outcome outcome = await(earlier);
      dispatch.comeAfter(Stream.concat(dispatch.flush().stream(), outcome.pending().stream()));
      value = outcome.value();
      errors = outcome.errors();
    }
  }

  private void cleanUp(CLQueue<?> cleanup) {
    settle();
    Object result = value;
    List<Throwable> earlier = errors;
    errors = List.of();
    cleanups++;
    after(
        cleanup,
        () -> {
          cleanups--;
          value = result;
          errors = Errors.union(earlier, errors);
        });
  }

  private void recover(Step.Handle handle) {
    settle();
    List<Throwable> raised = errors;
    errors = List.of();
    for (Throwable error : raised) {
      if (handle.type().isInstance(error) && !error.equals(invocation.cancellation())) {
        call(handle.handler(), error);
      } else {
        fail(List.of(error));
      }
    }
  }

  private <T extends @Nullable Object> void call(HostFunction<T, ?> function, T argument) {
    try {
      value = function.apply(argument);
    } catch (Throwable e) {
      if (e instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      fail(List.of(e));
    }
  }

  private void settle() {
    errors = Errors.union(dispatch.settle(), errors);
  }

  private void fail(List<Throwable> more) {
    errors = Errors.union(errors, more);
  }

  /** Waits for other branches. An interrupt cancels the invocation, which makes them end. */
  private <T> T await(CompletableFuture<T> future) {
    if (!future.isDone()) {
      dispatch.flush();
    }
    try {
      return future.get();
    } catch (InterruptedException e) {
      invocation.cancel();
      Thread.currentThread().interrupt();
      return future.join();
    } catch (ExecutionException e) {
      throw new IllegalStateException("A branch ended without an outcome", e.getCause());
    }
  }
}
