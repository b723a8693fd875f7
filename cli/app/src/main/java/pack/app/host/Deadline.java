package pack.app.host;

import java.time.Duration;

/** A time limit that does not run while Ctrl-Z has pack stopped. */
public final class Deadline {
  private final long start = Host.current().nanoTime();
  private final Duration limit;

  /** Starts the time now. */
  public Deadline(Duration limit) {
    this.limit = limit;
  }

  public Duration left() {
    return limit.minusNanos(Host.current().nanoTime() - start);
  }

  public boolean isPast() {
    return !left().isPositive();
  }
}
