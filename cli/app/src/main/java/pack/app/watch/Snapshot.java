package pack.app.watch;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import pack.api.PackException;
import pack.app.disk.Disk;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.host.Stat;

/**
 * The files of an {@link Interest} as they were last seen, and the folders where they may change.
 */
final class Snapshot {
  /** What an event about a path amounts to. */
  enum News {
    NONE,
    /** An input has been written or replaced, and this snapshot now says so. */
    SAVED,
    /** Only a new snapshot can tell. */
    UNCLEAR
  }

  private final Disk disk;
  private final Interest interest;
  private final Map<String, String> reals = new HashMap<>();
  private final Map<String, Stat> stats = new HashMap<>();
  private final Set<String> folders = new HashSet<>();
  private final Set<String> waypoints = new HashSet<>();
  private final Set<Glob> open = new LinkedHashSet<>();

  Snapshot(Layout layout, Interest interest) {
    this.interest = interest;
    disk = new Disk(layout);
    var listing = new Listing(disk, folders);
    for (Reading reading : interest.readings()) {
      try {
        listing.add(reading);
      } catch (IOException | PackException _) {
        // The run reports what cannot be listed. Its folder is watched all the same.
      }
    }
    for (var file : listing.files().entrySet()) {
      if (!interest.isOwn(file.getValue().real())) {
        reals.put(file.getKey(), file.getValue().real());
        stats.put(file.getValue().real(), file.getValue().stat());
      }
    }
    interest.readings().forEach(reading -> reading.globs().forEach(this::approach));
    listing.detours().forEach(detour -> approach(detour.glob()));
    folders.removeIf(interest::isOwn);
  }

  /** Anything on the way to an input may appear, go, or be replaced by another folder. */
  private void approach(Glob glob) {
    if (!glob.isLiteral() || folders.contains(glob.base())) {
      open.add(glob);
    }
    String key = glob.base();
    while (waypoints.add(key) && !key.isEmpty()) {
      key = Layout.above(key);
      folders.add(key);
    }
  }

  Interest interest() {
    return interest;
  }

  /** Some of these may not exist. */
  Set<String> folders() {
    return folders;
  }

  /** Looks at a path that an event was about. */
  News look(String real) {
    try {
      Stat was = stats.get(real);
      if (was == null && interest.isOwn(real)) {
        return News.NONE;
      }
      if (was == null) {
        return waypoints.contains(real) || folders.contains(real) || mayBeInput(real)
            ? News.UNCLEAR
            : News.NONE;
      }
      Stat now = disk.stat(real);
      if (now == null || !now.isFile()) {
        return News.UNCLEAR;
      }
      stats.put(real, now);
      return now.isSame(was) ? News.NONE : News.SAVED;
    } catch (IOException _) {
      return News.UNCLEAR;
    }
  }

  private boolean mayBeInput(String real) throws IOException {
    Stat now = disk.stat(real);
    return now != null
        && open.stream()
            .anyMatch(glob -> now.isFile() ? glob.covers(real) : glob.reaches(real, true));
  }

  private Stat stat(String real) {
    return Objects.requireNonNull(stats.get(real));
  }

  /** Adds the files that differ in a later snapshot of the same interest. */
  void addChanges(Snapshot later, SortedSet<String> changed) {
    for (var file : reals.entrySet()) {
      String real = file.getValue();
      boolean same =
          real.equals(later.reals.get(file.getKey())) && stat(real).isSame(later.stat(real));
      if (!same && !later.interest.isOwn(real)) {
        changed.add(file.getKey());
      }
    }
    for (var file : later.reals.entrySet()) {
      if (!reals.containsKey(file.getKey())) {
        changed.add(file.getKey());
      }
    }
  }

  /** Adds the files that an earlier snapshot lacks, and that have changed since a time. */
  void addRecent(Snapshot earlier, long nanos, SortedSet<String> changed) {
    for (var file : reals.entrySet()) {
      if (!earlier.stats.containsKey(file.getValue()) && stat(file.getValue()).changed() >= nanos) {
        changed.add(file.getKey());
      }
    }
  }
}
