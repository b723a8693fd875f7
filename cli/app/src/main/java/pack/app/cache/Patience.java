package pack.app.cache;

import java.time.Duration;

/**
 * How much longer a shared cache is worth waiting for. Waiting uses it up, and answers and bytes
 * give it back, so it ends alike for a server that is silent, trickles, or is slow at every
 * request.
 */
final class Patience {
  private static final long NANOS_PER_ANSWER = Duration.ofMillis(200).toNanos();

  /** Half a megabyte a second. */
  private static final long NANOS_PER_BYTE = 2000;

  private final long most;
  private long left;
  private long since;
  private int open;

  Patience(Duration most) {
    this.most = most.toNanos();
    left = this.most;
  }

  synchronized void asked() {
    earn(0);
    open++;
  }

  synchronized void answered() {
    earn(NANOS_PER_ANSWER);
    open--;
  }

  synchronized void moved(int bytes) {
    earn(bytes * NANOS_PER_BYTE);
  }

  /** Zero or less once it has run out. */
  synchronized long nanosLeft() {
    earn(0);
    return left;
  }

  private void earn(long nanos) {
    long now = System.nanoTime();
    left -= open > 0 ? now - since : 0;
    left = left > 0 ? Math.min(most, left + nanos) : left;
    since = now;
  }
}
