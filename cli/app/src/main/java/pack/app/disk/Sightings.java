package pack.app.disk;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import pack.app.host.Stat;

/** What a run has seen of the disk: the first answer to each question that it asked. */
public final class Sightings {
  /** Stands for nothing being there. */
  public static final Stat ABSENT = new Stat(0, 0, 0, 0, 0, 0);

  /** Stands for a folder that was not listed, so that what it holds does not matter. */
  public static final Stat FOLDER = new Stat(Stat.FOLDER, 0, 0, 0, 0, 0);

  private final Map<String, Stat> seen = new ConcurrentHashMap<>(1 << 12);
  private final Map<String, Stat> listed = new ConcurrentHashMap<>();
  private volatile boolean spoiled;

  public void add(String key, @Nullable Stat stat) {
    if (!spoiled) {
      seen.putIfAbsent(key, stat == null ? ABSENT : stat.isFolder() ? FOLDER : stat);
    }
  }

  /** Adds a folder's status from before it was listed, which changes with its names. */
  void addListed(String key, Stat stat) {
    if (!spoiled) {
      listed.putIfAbsent(key, stat);
    }
  }

  /** Says that the run's course depended on something else, or that it has changed the disk. */
  public void spoil() {
    spoiled = true;
  }

  public boolean isSpoiled() {
    return spoiled;
  }

  /** By key, the status of each file or link, or one of the two stand-ins. */
  public Map<String, Stat> all() {
    var all = new HashMap<>(seen);
    all.putAll(listed);
    return all;
  }

  /** Whether a question would still get that answer. */
  public static boolean holds(Stat then, @Nullable Stat now) {
    if (now == null) {
      return then.mode() == 0;
    }
    return (then.mode() == Stat.FOLDER && then.changed() == 0) ? now.isFolder() : then.isSame(now);
  }
}
