package pack.openclabc;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One run of a queue: what its branches share, from the parameters to the command queues. */
final class Invocation {
  final Mailbox mailbox;
  final Lanes lanes;
  final @Nullable Stopwatch stopwatch;
  final Arrivals arrivals = new Arrivals();
  final Backlog backlog = new Backlog();

  private final CLQueue<?> root;
  private final Survey survey;
  private final Map<CLQueue<?>, CompletableFuture<Branch.Outcome>> shared =
      new ConcurrentHashMap<>();
  private final Set<CLQueue<?>> skippedShared = ConcurrentHashMap.newKeySet();
  private volatile @Nullable CancellationException cancellation;

  Invocation(CLQueue<?> root, Parameter.Binding[] bindings, @Nullable Stopwatch stopwatch) {
    this.root = root;
    this.stopwatch = stopwatch;
    lanes = new Lanes(stopwatch != null);
    survey = Survey.of(root, bindings);
    mailbox = new Mailbox(survey.awaited(), survey.chooses());
    mailbox.open();
  }

  /** Runs the queue on this thread, to its result or its {@link QueueException}. */
  @Nullable Object run() {
    Branch.Outcome outcome;
    try {
      outcome = new Branch(this).finish(root);
    } finally {
      mailbox.close();
      lanes.giveBack();
    }
    if (!outcome.errors().isEmpty()) {
      throw new QueueException(outcome.errors());
    }
    return outcome.value();
  }

  CompletableFuture<@Nullable Object> start() {
    var result = new CompletableFuture<@Nullable Object>();
    // However the caller ends the future, by cancel or by orTimeout, nobody wants the rest.
    var _ =
        result.whenComplete((_, error) -> {
          if (error != null) {
            cancel();
          }
        });
    spawn(() -> {
      try {
        result.complete(run());
      } catch (RuntimeException | Error e) {
        result.completeExceptionally(e);
      }
    });
    return result;
  }

  static void spawn(Runnable task) {
    Thread.ofVirtual().name("OpenCLABC branch").start(task);
  }

  @Nullable Object argument(CLQueue<?> parameter) {
    return survey.argument(parameter);
  }

  /**
   * A queue that was to be chosen will not run, and nobody knows which signals it would have sent.
   * So no wait holds out for a marker that the queue as written does not signal.
   */
  void skipUnknown(Throwable cause) {
    mailbox.skipAllBut(survey.signalled(), cause);
  }

  /** The outcome of a multi-use queue, or null if the caller is first and must complete its own. */
  @Nullable CompletableFuture<Branch.Outcome> claim(
      CLQueue<?> multiUse, CompletableFuture<Branch.Outcome> own) {
    return shared.putIfAbsent(multiUse, own);
  }

  /** Tells the waits for the signals in a queue that it will not run, some number of times. */
  void skip(CLQueue<?> skipped, int times, Throwable cause) {
    record Rounds(CLQueue<?> queue, long count) {}
    var open = new ArrayDeque<>(List.of(new Rounds(skipped, times)));
    while (!open.isEmpty()) {
      Rounds rounds = open.pop();
      CLQueue<?> queue = rounds.queue();
      if (queue.step instanceof Step.Signal(var marker)) {
        marker.skip(rounds.count(), cause);
      } else if (queue.step instanceof Step.Choose) {
        skipUnknown(cause);
      }
      long inside =
          switch (queue.step) {
            case Step.Repeat(int each) ->
                Math.min(rounds.count(), SignalStock.COUNTLESS / each) * each;
            case Step.Until _ -> SignalStock.COUNTLESS;
            case Step.MultiUse _ -> !shared.containsKey(queue) && skippedShared.add(queue) ? 1 : 0;
            default -> rounds.count();
          };
      if (queue.linked && inside > 0) {
        queue.parts.reversed().forEach(part -> open.push(new Rounds(part, inside)));
      }
    }
  }

  synchronized void cancel() {
    if (cancellation == null) {
      var reason = new CancellationException("The invocation was cancelled");
      cancellation = reason;
      mailbox.cancel(reason);
    }
  }

  @Nullable CancellationException cancellation() {
    return cancellation;
  }
}
