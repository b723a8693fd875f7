package pack.app.disk;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pack.api.Observation;
import pack.app.host.Stat;

/** What some work has seen of the disk: each question that it asked, with the answer. */
public final class Sightings {
  /** For work whose course nobody wants to foresee. */
  public static final Sightings UNWANTED = new Sightings().spoil();

  private static final Stat ABSENT = new Stat(0, 0, 0, 0, 0, 0);

  /** Stands for a folder that was not listed, so that what it holds does not matter. */
  private static final Stat FOLDER = new Stat(Stat.FOLDER, 0, 0, 0, 0, 0);

  /** The status of a file, a link or a listed folder, or a stand-in whose times are 0. */
  public record Sighting(String key, Stat stat) {}

  /** Something other than a file, with what it gave. */
  public record Observed(Observation observation, String found) {}

  private final List<Observed> observed = new ArrayList<>(0);
  private final List<Sighting> seen = new ArrayList<>();
  private volatile boolean spoiled;

  /** Null says that nothing was there. */
  public void add(String key, @Nullable Stat stat) {
    addListed(key, stat == null ? ABSENT : stat.isFolder() ? FOLDER : stat);
  }

  /** Adds a folder's status from before it was listed, which changes with its names. */
  void addListed(String key, Stat stat) {
    if (!spoiled) {
      synchronized (this) {
        seen.add(new Sighting(key, stat));
      }
    }
  }

  public synchronized void addObserved(Observation observation, String found) {
    if (!spoiled) {
      observed.add(new Observed(observation, found));
    }
  }

  /** Takes out those of one key, and returns the last of them alone. */
  public synchronized Sightings extract(String key) {
    var last = new Sightings();
    for (Sighting sighting : seen) {
      if (sighting.key.equals(key)) {
        last.seen.clear();
        last.seen.add(sighting);
      }
    }
    seen.removeIf(sighting -> sighting.key.equals(key));
    return last;
  }

  public synchronized void addAll(Sightings others) {
    spoiled |= others.spoiled;
    seen.addAll(others.seen);
    observed.addAll(others.observed);
  }

  /** Says that the work's course depended on something else, or that it has changed the disk. */
  public synchronized Sightings spoil() {
    spoiled = true;
    seen.clear();
    return this;
  }

  public boolean isSpoiled() {
    return spoiled;
  }

  /** Once the work has ended. A key may stand twice, and even with two answers. */
  public List<Sighting> all() {
    return seen;
  }

  public List<Observed> observed() {
    return observed;
  }

  /** Whether a question would still get that answer. */
  public static boolean holds(Stat then, @Nullable Stat now) {
    if (now == null) {
      return then.mode() == 0;
    }
    return (then.mode() == Stat.FOLDER && then.changed() == 0) ? now.isFolder() : then.isSame(now);
  }
}
