package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The signals that one invocation has heard and not used, and its branches that wait for them. */
final class Mailbox {
  private record Waiter(Signals signals, CompletableFuture<List<Throwable>> errors) {}

  private final Map<Marker, SignalStock> heard = new HashMap<>();
  private final List<Waiter> waiters = new ArrayList<>();
  private @Nullable CancellationException cancellation;

  Mailbox(Set<Marker> markers) {
    markers.forEach(marker -> heard.put(marker, new SignalStock()));
  }

  void open() {
    heard.forEach((marker, _) -> marker.add(this));
  }

  void close() {
    heard.forEach((marker, _) -> marker.remove(this));
  }

  synchronized void signalled(Marker marker) {
    stock(marker).addSent();
    waiters.removeIf(this::serve);
  }

  synchronized void skipped(Marker marker, long count, Throwable cause) {
    stock(marker).addSkipped(count, cause);
    waiters.removeIf(this::serve);
  }

  synchronized void cancel(CancellationException reason) {
    cancellation = reason;
    waiters.removeIf(this::serve);
  }

  /** Completes with no errors once the signals are there, or with why they will not come. */
  synchronized CompletableFuture<List<Throwable>> take(Signals signals) {
    var waiter = new Waiter(signals, new CompletableFuture<>());
    if (!serve(waiter)) {
      waiters.add(waiter);
    }
    return waiter.errors();
  }

  private SignalStock stock(Marker marker) {
    return requireNonNull(heard.get(marker));
  }

  private boolean serve(Waiter waiter) {
    Signals.Shape shape = waiter.signals().shape();
    Optional<Map<Marker, Long>> choice =
        SignalChoice.find(shape, marker -> stock(marker).sent())
            .or(() -> SignalChoice.find(shape, marker -> stock(marker).sentOrSkipped()));
    if (choice.isPresent()) {
      return waiter.errors().complete(use(choice.get()));
    }
    return cancellation != null && waiter.errors().complete(List.of(cancellation));
  }

  private List<Throwable> use(Map<Marker, Long> choice) {
    var errors = new ArrayList<Throwable>();
    choice.forEach((marker, wanted) ->
        stock(marker)
            .use(wanted)
            .ifPresent(cause -> errors.add(new SkippedSignalException(marker, cause))));
    return errors;
  }
}
