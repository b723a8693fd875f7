package pack.openclabc;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/** The objects that are closed with their owner, unless they were closed before. */
final class Owned {
  private final SequencedMap<Object, Runnable> closers = new LinkedHashMap<>();
  private boolean closed;

  /** Adds an object. If the owner was closed meanwhile, so is the object. */
  void add(Object member, Runnable closer) {
    synchronized (this) {
      if (!closed) {
        closers.put(member, closer);
        return;
      }
    }
    closer.run();
  }

  synchronized void remove(Object member) {
    closers.remove(member);
  }

  /** Closes the newest first. */
  void close() {
    List<Runnable> all;
    synchronized (this) {
      closed = true;
      all = List.copyOf(closers.sequencedValues().reversed());
    }
    all.forEach(Runnable::run);
  }
}
