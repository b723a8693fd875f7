package support;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Counts the uses of one object of the driver: its open references, the calls that it is in, and
 * the objects that need it. The driver gets the last release only when the last use ends, so no
 * order of closing, on any thread, frees what is in use.
 */
final class Life {
  /** What all references to an object share, beside the count. */
  interface Part {
    /** The program has closed its last reference. The object is still there. */
    default void closed() {}

    /** The last use has ended. This must run {@code release}. */
    default void end(Runnable release) {
      release.run();
    }
  }

  /** That of an object which never ends, or which raw calls own. */
  static final Life UNWATCHED = new Life(0, null);

  /** So far below zero that no number of refused uses brings the count back. */
  private static final long ENDED = Long.MIN_VALUE / 2;

  private static final Map<Long, Life> MADE = new ConcurrentHashMap<>();

  /** That of the object which made this one, or {@link #UNWATCHED}. */
  final Life parent;

  private final long address;
  private final AtomicLong uses = new AtomicLong(1);
  private final List<Life> needed = new ArrayList<>(0);
  private volatile Part part;
  private volatile boolean exposed;
  private int open = 1;

  /** The driver's references that this stands for: one for each that is open, and at least one. */
  private int held = 1;

  private Runnable lastRelease;

  private Life(long address, Life parent) {
    this.address = address;
    this.parent = parent == null ? this : parent;
  }

  /** For an object that a call has just made, while {@code parent} is in use. */
  static Life made(MemorySegment pointer, Life parent) {
    var life = new Life(pointer.address(), parent);
    if (pointer.address() != 0) {
      parent.enterAgain();
      MADE.putIfAbsent(pointer.address(), life);
    }
    return life;
  }

  /** For one reference to an object that has others, of which nothing is known. */
  static Life adopted() {
    return new Life(0, UNWATCHED);
  }

  /** For an object that the driver has named in an answer or a callback. */
  static Life of(MemorySegment pointer) {
    return MADE.getOrDefault(pointer.address(), UNWATCHED);
  }

  /** Begins a use, unless the object has ended. */
  boolean enter() {
    return this == UNWATCHED || uses.getAndIncrement() >= 0;
  }

  /** Begins a use while another is open. */
  void enterAgain() {
    if (this != UNWATCHED) {
      uses.incrementAndGet();
    }
  }

  void leave() {
    if (this != UNWATCHED && uses.decrementAndGet() == 0 && uses.compareAndSet(0, ENDED)) {
      end();
    }
  }

  /** Notes that the program has the raw handle. */
  void expose() {
    if (!isExposed()) {
      exposed = true;
    }
  }

  /** Whether raw calls may have changed the object. */
  boolean isExposed() {
    return exposed || address == 0;
  }

  boolean hasEnded() {
    return this != UNWATCHED && uses.get() < 0;
  }

  /** Whether there is a use beside the caller's own. */
  boolean isShared() {
    return uses.get() > 1;
  }

  /** Keeps another object, which is in use now, for as long as this one lives. */
  synchronized void need(Life other) {
    other.enterAgain();
    needed.add(other);
  }

  /** Gives the life of a new reference, which {@code retain} takes while the object is in use. */
  Life retained(Runnable retain) {
    retain.run();
    if (this == UNWATCHED) {
      return adopted();
    }
    enterAgain();
    synchronized (this) {
      open++;
      held++;
    }
    return this;
  }

  /** Ends the use that a reference is. */
  void close(Runnable release) {
    boolean surplus;
    boolean last;
    synchronized (this) {
      surplus = held > 1;
      last = --open == 0;
      if (surplus) {
        held--;
      } else {
        lastRelease = release;
      }
    }
    try {
      if (surplus) {
        release.run();
      }
      if (last && part != null) {
        part.closed();
      }
    } finally {
      leave();
    }
  }

  /** The part, which is made on first use. An unwatched object gets a new one each time. */
  <P extends Part> P part(Class<P> type, Supplier<P> maker) {
    if (this == UNWATCHED) {
      return maker.get();
    }
    synchronized (this) {
      if (part == null) {
        part = maker.get();
      }
      return type.cast(part);
    }
  }

  /** The part of this type that this life or the nearest of its parents has, or null. */
  <P extends Part> P nearest(Class<P> type) {
    for (Life life = this; life != UNWATCHED; life = life.parent) {
      if (type.isInstance(life.part)) {
        return type.cast(life.part);
      }
    }
    return null;
  }

  private void end() {
    MADE.remove(address, this);
    try {
      if (part == null) {
        lastRelease.run();
      } else {
        part.end(lastRelease);
      }
    } finally {
      needed.forEach(Life::leave);
      parent.leave();
    }
  }
}
