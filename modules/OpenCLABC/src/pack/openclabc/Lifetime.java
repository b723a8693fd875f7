package pack.openclabc;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Counts the calls that are using a native object. Closing refuses new ones at once and leaves the
 * release to the last that ends, so a close on one thread cannot crash a call on another.
 */
final class Lifetime {
  private static final int CLOSED = 1 << 30;

  private final AtomicInteger state = new AtomicInteger();
  private final Object owner;
  private final Runnable release;

  /** The owner's {@code toString} names it in errors, so it must work after the close. */
  Lifetime(Object owner, Runnable release) {
    this.owner = owner;
    this.release = release;
  }

  boolean isClosed() {
    return state.get() >= CLOSED;
  }

  void checkOpen() {
    if (isClosed()) {
      throw closed();
    }
  }

  boolean tryEnter() {
    return state.getAndUpdate(users -> users >= CLOSED ? users : users + 1) < CLOSED;
  }

  void enter() {
    if (!tryEnter()) {
      throw closed();
    }
  }

  /** Adds a use while another is open, which works even after the close. */
  void enterAgain() {
    state.incrementAndGet();
  }

  void leave() {
    if (state.decrementAndGet() == CLOSED) {
      release.run();
    }
  }

  <T> T during(Supplier<T> call) {
    enter();
    try {
      return call.get();
    } finally {
      leave();
    }
  }

  /** Makes a call with several objects held, or none if one is closed. */
  static <T> T during(List<Lifetime> lifetimes, Supplier<T> call) {
    int entered = 0;
    try {
      for (; entered < lifetimes.size(); entered++) {
        lifetimes.get(entered).enter();
      }
      return call.get();
    } finally {
      while (entered > 0) {
        lifetimes.get(--entered).leave();
      }
    }
  }

  void close() {
    if (state.getAndUpdate(users -> users | CLOSED) == 0) {
      release.run();
    }
  }

  private IllegalStateException closed() {
    return new IllegalStateException(owner + " is closed");
  }
}
