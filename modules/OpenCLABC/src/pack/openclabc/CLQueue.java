package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import pack.openclabc.Step.Keep;

/**
 * A description of work for the host and for devices, with a result of type {@code T}.
 *
 * <p>Building a queue runs nothing. A queue is immutable: each method returns a new one, and any
 * queue can be part of many others and be {@linkplain #invoke invoked} many times, also from
 * several threads at once.
 *
 * <p>Device commands come from {@link CLMemory}, {@link CLArray}, {@link CLValue}, {@link CLImage}
 * and {@link CLKernel}. They are enqueued without waiting, each behind the events of those before
 * it. A step that runs on the host first waits for the commands before it.
 *
 * <p>A step that fails skips the steps after it, and not those beside it. The invocation ends when
 * all branches have, and reports their errors together in a {@link QueueException}.
 *
 * @param <T> the type of the result
 */
public sealed class CLQueue<T extends @Nullable Object> permits Parameter {
  private static final CLQueue<@Nullable Void> NOTHING = constant(null);

  final Step step;
  final List<CLQueue<?>> parts;

  /**
   * Whether there may be a marker or a parameter in here, so that searches can pass the rest by.
   */
  final boolean linked;

  CLQueue(Step step, List<? extends CLQueue<?>> parts) {
    this.step = step;
    this.parts = List.copyOf(parts);
    boolean found =
        step instanceof Step.Signal
            || step instanceof Step.Wait
            || step instanceof Step.Input
            || step instanceof Step.Choose;
    for (CLQueue<?> part : this.parts) {
      found |= part.linked;
    }
    linked = found;
  }

  CLQueue(Step step, CLQueue<?>... parts) {
    this(step, List.of(parts));
  }

  /**
   * {@return a queue that does nothing and gives a value}
   *
   * @param <T> the type of the value
   * @param value the result, which may be null
   */
  public static <T extends @Nullable Object> CLQueue<T> constant(T value) {
    return new CLQueue<>(new Step.Constant(value));
  }

  /** {@return a queue that does nothing and has no result} */
  public static CLQueue<@Nullable Void> nothing() {
    return NOTHING;
  }

  /**
   * {@return a queue that calls a function on the host}
   *
   * @param <T> the type of the result
   * @param function gives the result, anew each time it is reached
   */
  public static <T extends @Nullable Object> CLQueue<T> supply(Callable<? extends T> function) {
    requireNonNull(function);
    return new CLQueue<>(new Step.Host("host function", _ -> function.call()));
  }

  /**
   * {@return a queue that runs code on the host}
   *
   * @param action the code
   */
  public static CLQueue<@Nullable Void> run(HostAction action) {
    requireNonNull(action);
    return supply(() -> {
      action.run();
      return null;
    });
  }

  /**
   * {@return a queue that runs others one after another, and gives all their results in order}
   *
   * @param <T> the type of the results
   * @param queues the queues, which may be none
   */
  public static <T extends @Nullable Object> CLQueue<List<T>> sequence(
      List<? extends CLQueue<? extends T>> queues) {
    return new CLQueue<>(new Step.Sequence(Keep.ALL), queues);
  }

  /**
   * {@return a queue that runs others side by side, and gives all their results in order}
   *
   * @param <T> the type of the results
   * @param queues the queues, which may be none
   * @see #alongside
   */
  public static <T extends @Nullable Object> CLQueue<List<T>> parallel(
      List<? extends CLQueue<? extends T>> queues) {
    return new CLQueue<>(new Step.Parallel(Keep.ALL), queues);
  }

  /**
   * {@return a queue that waits for signals, and uses them up}
   *
   * @param signals a {@link Marker}, or a combination of markers
   */
  public static CLQueue<@Nullable Void> waitFor(Signals signals) {
    return new CLQueue<>(new Step.Wait(requireNonNull(signals)));
  }

  /**
   * {@return a queue that runs this one and then another, and gives the other's result}
   *
   * @param <R> the type of the result
   * @param next skipped if this queue fails
   */
  public final <R extends @Nullable Object> CLQueue<R> then(CLQueue<R> next) {
    return step instanceof Step.Constant
        ? requireNonNull(next)
        : new CLQueue<>(new Step.Sequence(Keep.LAST), this, next);
  }

  /**
   * {@return a queue that runs this one beside another, and gives the other's result}
   *
   * <p>Each branch has a thread and an OpenCL command queue of its own. What follows comes after
   * both.
   *
   * @param <R> the type of the result
   * @param other runs even if this queue fails
   */
  public final <R extends @Nullable Object> CLQueue<R> alongside(CLQueue<R> other) {
    return new CLQueue<>(new Step.Parallel(Keep.LAST), this, other);
  }

  /**
   * {@return a queue that runs this one and then another, and combines their results on the host}
   *
   * @param <U> the type of the other result
   * @param <R> the type of the combined result
   * @param next skipped if this queue fails
   * @param combiner takes the result of this queue and of the other
   */
  public final <U extends @Nullable Object, R extends @Nullable Object> CLQueue<R> then(
      CLQueue<U> next, BiFunction<? super T, ? super U, ? extends R> combiner) {
    return combine(new Step.Sequence(Keep.ALL), next, combiner);
  }

  /**
   * {@return a queue that runs this one beside another, and combines their results on the host}
   *
   * @param <U> the type of the other result
   * @param <R> the type of the combined result
   * @param other runs even if this queue fails
   * @param combiner takes the result of this queue and of the other
   */
  public final <U extends @Nullable Object, R extends @Nullable Object> CLQueue<R> alongside(
      CLQueue<U> other, BiFunction<? super T, ? super U, ? extends R> combiner) {
    return combine(new Step.Parallel(Keep.ALL), other, combiner);
  }

  /**
   * {@return a queue that converts the result of this one on the host}
   *
   * @param <R> the type of the new result
   * @param function the conversion
   */
  public final <R extends @Nullable Object> CLQueue<R> map(
      HostFunction<? super T, ? extends R> function) {
    return host("map", function);
  }

  /**
   * {@return a queue that runs this one, then the one that its result selects, and gives that one's
   * result} The chosen queue is part of the same invocation, with its parameters and its markers.
   * It may end in another {@code flatMap}, to any depth.
   *
   * @param <R> the type of the new result
   * @param function called on the host, anew each time it is reached
   */
  public final <R extends @Nullable Object> CLQueue<R> flatMap(
      HostFunction<? super T, ? extends CLQueue<? extends R>> function) {
    requireNonNull(function);
    return followedBy(new Step.Choose(value -> function.apply(typed(value))));
  }

  /**
   * {@return a queue that shows the result of this one to code on the host, and passes it on}
   *
   * @param consumer the code
   */
  public final CLQueue<T> peek(HostConsumer<? super T> consumer) {
    requireNonNull(consumer);
    return host(
        "peek",
        value -> {
          consumer.accept(value);
          return value;
        });
  }

  /**
   * {@return a queue that gives the result of this one as another type, or fails if it is not one}
   *
   * <p>Unlike {@link #map} it does not wait for the device. Null passes any cast.
   *
   * @param <R> the new type
   * @param type its class
   * @throws ClassCastException if this queue is a constant of another type
   */
  public final <R> CLQueue<R> cast(Class<R> type) {
    if (type.isPrimitive()) {
      throw new IllegalArgumentException("A result is never " + type + ": cast to its wrapper");
    }
    return step instanceof Step.Constant(var value)
        ? constant(type.cast(value))
        : followedBy(new Step.Cast(type));
  }

  /** {@return a queue that runs this one and drops its result} */
  public final CLQueue<@Nullable Void> discard() {
    return then(NOTHING);
  }

  /**
   * {@return a queue that runs this one several times in a row, and gives the last result}
   *
   * @param times how often, at least 1
   */
  public final CLQueue<T> repeat(int times) {
    if (times < 1) {
      throw new IllegalArgumentException("A queue is repeated at least once, not " + times);
    }
    return new CLQueue<>(new Step.Repeat(times), this);
  }

  /**
   * {@return a queue that runs this one again and again until its result meets a condition, and
   * gives that result} It runs at least once. The host waits for the device after each round, so
   * put many commands into one.
   *
   * @param condition called on the host with the result of each round
   */
  public final CLQueue<T> repeatUntil(HostFunction<? super T, Boolean> condition) {
    requireNonNull(condition);
    return new CLQueue<>(new Step.Until(value -> condition.apply(typed(value))), this);
  }

  /**
   * {@return a queue that runs this one once in an invocation, however often it is referred to}
   *
   * <p>The first branch to reach it runs it. The others come after it and get the same result, or
   * fail with the same errors.
   */
  public final CLQueue<T> multiUse() {
    return step instanceof Step.MultiUse ? this : new CLQueue<>(new Step.MultiUse(), this);
  }

  /**
   * {@return a queue that signals a marker once this one has finished, and keeps its result}
   *
   * @param marker the marker
   */
  public final CLQueue<T> thenSignal(Marker marker) {
    return new CLQueue<>(new Step.Sequence(Keep.FIRST), this, marker.signal());
  }

  /**
   * {@return a queue that runs this one, waits for signals, and keeps its result}
   *
   * @param signals a {@link Marker}, or a combination of markers
   */
  public final CLQueue<T> thenWait(Signals signals) {
    return new CLQueue<>(new Step.Sequence(Keep.FIRST), this, waitFor(signals));
  }

  /**
   * {@return a queue that runs this one and then another even after a failure, and keeps the result
   * and the errors of this one}
   *
   * <p>As with {@code try}, neither runs if something before them has failed. To know that, the
   * host waits for the device before and after this queue.
   *
   * @param cleanup the queue that always follows
   */
  public final CLQueue<T> thenFinally(CLQueue<?> cleanup) {
    return new CLQueue<>(new Step.Finally(), this, cleanup);
  }

  /**
   * {@return a queue that recovers from errors of this one}
   *
   * <p>The handler is called for each error of the type, in order. If no other error is left, the
   * queue goes on with the handler's last result. Errors from before or beside this queue never
   * reach it. To tell them apart, the host waits for the device before and after this queue.
   *
   * @param <E> the type of the errors to handle
   * @param type its class
   * @param handler gives a result in place of an error, or throws another
   */
  public final <E extends Throwable> CLQueue<T> handle(
      Class<E> type, HostFunction<? super E, ? extends T> handler) {
    requireNonNull(handler);
    return new CLQueue<>(
        new Step.Handle(requireNonNull(type), error -> handler.apply(type.cast(error))), this);
  }

  /**
   * {@return a queue whose commands go to a chosen device, not to the first of their context}
   *
   * @param device one of the devices of the context
   */
  public final CLQueue<T> on(CLDevice device) {
    return new CLQueue<>(new Step.On(requireNonNull(device)), this);
  }

  /**
   * {@return this queue under a heading, for {@link #toString} and {@link #profile}}
   *
   * @param name the heading
   */
  public final CLQueue<T> named(String name) {
    return new CLQueue<>(new Step.Named(requireNonNull(name)), this);
  }

  /**
   * Runs this queue on the calling thread, and returns when the host and the devices have finished.
   * An interrupt cancels it, as described for {@link #invokeAsync}.
   *
   * @param bindings values for its {@linkplain Parameter parameters}
   * @return the result
   * @throws QueueException if any branch failed
   * @throws IllegalArgumentException if a parameter has no value, or two; nothing has run then
   */
  public final T invoke(Parameter.Binding... bindings) {
    return typed(new Invocation(this, bindings, null).run());
  }

  /**
   * Runs this queue as {@link #invoke} does, and asks the devices how long each command took.
   *
   * @param bindings values for its {@linkplain Parameter parameters}
   * @return the result and the times
   * @throws QueueException if any branch failed
   * @throws IllegalArgumentException if a parameter has no value, or two; nothing has run then
   */
  public final Profile<T> profile(Parameter.Binding... bindings) {
    var stopwatch = new Stopwatch();
    T result = typed(new Invocation(this, bindings, stopwatch).run());
    return new Profile<>(result, stopwatch.commands());
  }

  /**
   * Starts this queue on another thread. It hears every signal that is sent after this call.
   *
   * <p>Cancelling the future ends waits for markers and skips the steps that have not begun, except
   * those of {@link #thenFinally}. Host code that is running and commands that are enqueued finish
   * in the background.
   *
   * @param bindings values for its {@linkplain Parameter parameters}
   * @return the result, or a {@link QueueException} if any branch failed
   * @throws IllegalArgumentException if a parameter has no value, or two; nothing has run then
   */
  public final CompletableFuture<T> invokeAsync(Parameter.Binding... bindings) {
    return typed(new Invocation(this, bindings, null).start());
  }

  /** {@return the steps of this queue as a tree, one on each line} */
  @Override
  public final String toString() {
    return QueueTree.print(this);
  }

  private <U extends @Nullable Object, R extends @Nullable Object> CLQueue<R> combine(
      Step both, CLQueue<U> other, BiFunction<? super T, ? super U, ? extends R> combiner) {
    requireNonNull(combiner);
    return new CLQueue<List<?>>(both, this, other)
        .host("combine", results -> combiner.apply(typed(results.get(0)), typed(results.get(1))));
  }

  <R extends @Nullable Object> CLQueue<R> host(
      String label, HostFunction<? super T, ? extends R> function) {
    requireNonNull(function);
    return followedBy(new Step.Host(label, value -> function.apply(typed(value))));
  }

  private <R extends @Nullable Object> CLQueue<R> followedBy(Step next) {
    return new CLQueue<>(new Step.Sequence(Keep.LAST), this, new CLQueue<>(next));
  }

  /** Steps are untyped: the signatures above are what keeps each result of the promised type. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
  private static <V extends @Nullable Object> V typed(@Nullable Object value) {
    return (V) value;
  }
}
