package pack.app.watch;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import pack.app.disk.Layout;

/**
 * The changes to the inputs of a run. What it knows of a file is renewed only while it waits, so a
 * save during a run is a change afterwards.
 */
final class Changes implements Closeable {
  /** The events of one save lie within this time. */
  private static final long ONE_SAVE = Duration.ofMillis(4).toNanos();

  private static final long QUIET_AFTER_ONE = Duration.ofMillis(30).toNanos();
  private static final long QUIET_AFTER_MANY = Duration.ofMillis(150).toNanos();

  /** A file that is written all the time must not put the run off for ever. */
  private static final long LONGEST_BURST = Duration.ofSeconds(5).toNanos();

  /** A file's time may lag behind the clock by one tick of the kernel's. */
  private static final Duration TICK = Duration.ofMillis(10);

  private final Layout layout;
  private final Events events;
  private SortedSet<String> changed = new TreeSet<>();
  private Snapshot seen;
  private long lastSave = System.nanoTime() - QUIET_AFTER_MANY;

  Changes(Layout layout) throws IOException {
    this.layout = layout;
    events = new Events(layout);
    seen = new Snapshot(layout, new Interest(Set.of(), Set.of()));
  }

  /**
   * Goes by another interest from now on.
   *
   * @param since a reading of {@code currentTimeMillis}; a file that is new to the interest counts
   *     as changed if it has been since then
   */
  void follow(Interest interest, long since) {
    Interest old = seen.interest();
    if (interest.equals(old)) {
      return;
    }
    Snapshot next = look(interest);
    var outputs = new HashSet<>(old.outputs());
    outputs.addAll(interest.outputs());
    // Second, so that no change falls between the two.
    seen.addChanges(new Snapshot(layout, new Interest(old.readings(), outputs)), changed);
    next.addRecent(seen, TimeUnit.MILLISECONDS.toNanos(since - TICK.toMillis()), changed);
    seen = next;
  }

  /** Takes a snapshot whose folders were all being watched before it began. */
  private Snapshot look(Interest interest) {
    var snapshot = new Snapshot(layout, interest);
    while (events.watch(snapshot.folders())) {
      snapshot = new Snapshot(layout, interest);
    }
    return snapshot;
  }

  /**
   * The saves that make one run.
   *
   * @param plain whether those after the first only rewrote files that were there
   */
  record Burst(SortedSet<String> files, boolean plain) {}

  /** Waits until an input has changed, and says whether one had before. */
  boolean awaitFirst() throws InterruptedException {
    absorb(0);
    boolean duringRun = !changed.isEmpty();
    while (changed.isEmpty()) {
      absorb(Long.MAX_VALUE);
    }
    return duringRun;
  }

  /** Then waits until the inputs have been left alone for a moment. */
  Burst awaitRest(boolean duringRun) throws InterruptedException {
    Snapshot before = seen;
    long first = System.nanoTime();
    // The last run may have begun in a pause of a burst, whose other saves are then one more run.
    boolean goesOn = duringRun || first - lastSave < QUIET_AFTER_MANY;
    long end = first + (goesOn ? QUIET_AFTER_MANY : QUIET_AFTER_ONE);
    lastSave = first;
    for (long now = first; now < end && now - first < LONGEST_BURST; now = System.nanoTime()) {
      if (absorb(end - now)) {
        lastSave = System.nanoTime();
        goesOn |= lastSave - first > ONE_SAVE;
        end = lastSave + (goesOn ? QUIET_AFTER_MANY : QUIET_AFTER_ONE);
      }
    }
    var all = new Burst(changed, seen.equals(before));
    changed = new TreeSet<>();
    return all;
  }

  /** Takes in the next events, and says whether an input has changed. */
  private boolean absorb(long nanos) throws InterruptedException {
    Events.Batch batch = events.next(nanos);
    var found = new TreeSet<String>();
    boolean unclear = batch.incomplete();
    for (String key : batch.keys()) {
      switch (seen.look(key)) {
        case SAVED -> found.add(key);
        case UNCLEAR -> unclear = true;
        case NONE -> {}
      }
    }
    if (unclear) {
      Snapshot next = look(seen.interest());
      seen.addChanges(next, found);
      seen = next;
    }
    changed.addAll(found);
    return !found.isEmpty();
  }

  @Override
  public void close() throws IOException {
    events.close();
  }
}
