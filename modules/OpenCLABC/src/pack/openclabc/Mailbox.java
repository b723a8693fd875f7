package pack.openclabc;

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

  private final Set<Marker> markers;
  private final boolean hearsAll;

  /** Why a chosen queue was skipped, and the markers that this says nothing about. */
  private @Nullable Throwable unknownSkip;

  private Set<Marker> spared = Set.of();

  Mailbox(Set<Marker> markers, boolean hearsAll) {
    this.markers = markers;
    this.hearsAll = hearsAll;
  }

  void open() {
    if (hearsAll) {
      Marker.HEARING_ALL.add(this);
    } else {
      markers.forEach(marker -> marker.listeners.add(this));
    }
  }

  void close() {
    if (hearsAll) {
      Marker.HEARING_ALL.remove(this);
    } else {
      markers.forEach(marker -> marker.listeners.remove(this));
    }
  }

  /** Counts any number of signals as skipped, of every marker but these. */
  synchronized void skipAllBut(Set<Marker> known, Throwable cause) {
    unknownSkip = cause;
    spared = known;
    heard.forEach(this::applyUnknownSkip);
    waiters.removeIf(this::serve);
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
    return heard.computeIfAbsent(
        marker,
        _ -> {
          var stock = new SignalStock();
          applyUnknownSkip(marker, stock);
          return stock;
        });
  }

  private void applyUnknownSkip(Marker marker, SignalStock stock) {
    if (unknownSkip != null && !spared.contains(marker)) {
      stock.addSkipped(SignalStock.COUNTLESS, unknownSkip);
    }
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
