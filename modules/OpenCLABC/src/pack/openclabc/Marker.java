package pack.openclabc;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A point at which branches and invocations meet: one signals it, and another waits for it.
 *
 * <p>A signal goes to every running invocation that has a wait for the marker anywhere in its
 * queue. Each invocation counts its own copies, and a wait uses them up. A signal is not kept for
 * invocations that start later.
 *
 * <p>When a failure skips a signal, the wait that it would have ended fails with a {@link
 * SkippedSignalException}, so an error never leaves a wait hanging.
 */
public final class Marker extends Signals {
  /** The invocations that cannot know which markers they will wait for. */
  static final Set<Mailbox> HEARING_ALL = ConcurrentHashMap.newKeySet();

  private final String name;
  final Set<Mailbox> listeners = ConcurrentHashMap.newKeySet();

  /**
   * Makes a marker.
   *
   * @param name for messages; two markers of one name are still two
   */
  public Marker(String name) {
    super(null);
    this.name = requireNonNull(name);
  }

  /** {@return the name} */
  public String name() {
    return name;
  }

  /** {@return a queue that signals this marker once all before it has finished} */
  public CLQueue<@Nullable Void> signal() {
    return new CLQueue<>(new Step.Signal(this));
  }

  /** Signals this marker from outside any queue. */
  public void signalNow() {
    listeners.forEach(listener -> listener.signalled(this));
    HEARING_ALL.forEach(listener -> listener.signalled(this));
  }

  /**
   * {@return a wait for several signals of this marker}
   *
   * @param times how many, at least 1
   */
  public Signals times(int times) {
    if (times < 1) {
      throw new IllegalArgumentException("A wait takes at least one signal, not " + times);
    }
    return new Signals(new Count(this, times));
  }

  /** {@return the name} */
  @Override
  public String toString() {
    return name;
  }

  void skip(long count, Throwable cause) {
    listeners.forEach(listener -> listener.skipped(this, count, cause));
    HEARING_ALL.forEach(listener -> listener.skipped(this, count, cause));
  }
}
