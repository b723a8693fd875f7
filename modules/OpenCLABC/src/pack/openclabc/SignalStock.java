package pack.openclabc;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The signals of one marker that an invocation has heard and not used, skipped ones included. */
final class SignalStock {
  /** More than any waits will use up, and far from an overflow. */
  static final long COUNTLESS = 1L << 60;

  private record Skips(long count, Throwable cause) {}

  private final Deque<Skips> skips = new ArrayDeque<>();
  private long sent;
  private long skipped;

  long sent() {
    return sent;
  }

  long sentOrSkipped() {
    return sent + skipped;
  }

  void addSent() {
    sent++;
  }

  void addSkipped(long count, Throwable cause) {
    if (skipped < COUNTLESS) {
      skipped += count;
      skips.add(new Skips(count, cause));
    }
  }

  /** Uses signals up, the sent ones first. If those are too few, gives why the next was skipped. */
  Optional<Throwable> use(long wanted) {
    long missing = Math.max(0, wanted - sent);
    sent -= wanted - missing;
    skipped -= missing;
    Optional<Throwable> cause =
        missing == 0 ? Optional.empty() : Optional.of(skips.getFirst().cause());
    while (missing > 0) {
      Skips oldest = skips.pop();
      missing -= oldest.count();
      if (missing < 0) {
        skips.push(new Skips(-missing, oldest.cause()));
      }
    }
    return cause;
  }
}
