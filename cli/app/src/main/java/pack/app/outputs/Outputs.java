package pack.app.outputs;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;
import pack.api.Task;
import pack.app.disk.Disk;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.host.Stat;
import pack.app.plan.Node;
import pack.app.state.Digest;
import pack.app.state.Ledger;

/**
 * A task's outputs around one attempt: {@link #prepare}, then {@link #commit} or {@link #rollBack}.
 */
public final class Outputs {
  /** How the task writes. */
  public enum Mode {
    /** At other paths, which replace the outputs if it succeeds. */
    SWAPPED,
    /** At the outputs. Old files go aside, so that one that is not written cannot pass for new. */
    IN_PLACE,
    /** Likewise, and the old folders go aside too. */
    FRESH;

    public static Mode of(Task task) {
      return task.fresh() ? FRESH : task.inPlace() ? IN_PLACE : SWAPPED;
    }
  }

  /** One output, with what was there before the attempt. */
  private static final class Target {
    final Node.Writing writing;
    final String key;
    final Map<String, Digest> earlier;
    Map<String, Stat> before = Map.of();
    SortedMap<String, String> precious = Collections.emptySortedMap();
    @Nullable Path staged;
    boolean prepared;
    boolean aside;

    Target(Node.Writing writing, Optional<Ledger.Made> made) {
      this.writing = writing;
      key = writing.real();
      earlier = made.isPresent() ? made.get().files() : Map.of();
    }
  }

  private final Node node;
  private final Mode mode;
  private final Custody custody;
  private final Disk disk;
  private final List<Target> targets = new ArrayList<>();
  private @Nullable Path staging;

  Outputs(Node node, Mode mode, Custody custody) {
    this.node = node;
    this.mode = mode;
    this.custody = custody;
    disk = custody.disk();
    for (Node.Writing writing : node.writings()) {
      targets.add(new Target(writing, custody.store().ledger().at(writing.real())));
    }
  }

  /**
   * Makes way for the task.
   *
   * @throws PackException if that would cost a file of the user's
   */
  public void prepare() throws IOException {
    for (Target target : targets) {
      Stat stat = disk.stat(target.key);
      boolean folder = stat != null && stat.isFolder();
      if (mode == Mode.SWAPPED && folder && !target.writing.output().folder()) {
        throw Custody.folderInTheWay(target.writing);
      }
      if (mode == Mode.FRESH && folder) {
        guardEmptying(target);
        target.aside = true;
      } else if (mode != Mode.SWAPPED && folder) {
        target.before = disk.holdings(target.key);
      } else if (mode != Mode.SWAPPED && stat != null && !target.writing.output().folder()) {
        // A device, such as /dev/null or a link to it, stays where it is.
        target.aside = stat.isFile() || (stat.isLink() && !Layout.within(target.key, "/dev"));
      }
    }
    for (Target target : targets) {
      target.prepared = true;
      if (target.earlier.isEmpty()) {
        custody.note(node, target.writing, Map.of(target.key, Digest.NONE));
      }
      if (target.aside) {
        custody.aside().take(target.key);
      }
      if (mode != Mode.SWAPPED) {
        Path path = disk.layout().path(target.key);
        FileTrees.makeFolder(
            target.writing.output().folder() ? path : requireNonNull(path.getParent()));
      }
    }
  }

  /** An input there may be a killed run's, so it is judged by whether the task writes it again. */
  private void guardEmptying(Target target) throws IOException {
    Guard guard = custody.guard();
    if (!target.writing.output().folder()) {
      Guard.refuse(emptying(target), guard.misnamed(target.writing));
    }
    SortedSet<String> foreign = guard.foreign(target.key);
    target.precious = guard.precious(foreign);
    Guard.refuse(emptying(target), guard.tracked(foreign));
  }

  private static String emptying(Target target) {
    return "emptying " + target.writing.key() + "/";
  }

  /** Where the task is to write an output. A folder exists, and so does a file's parent. */
  public synchronized Path place(Node.Writing writing) throws IOException {
    Path real = disk.layout().path(writing.key());
    if (mode != Mode.SWAPPED) {
      return real;
    }
    int number = node.writings().indexOf(writing);
    Target target = targets.get(number);
    if (target.staged == null) {
      staging = staging == null ? custody.scratch().newFolder() : staging;
      Path parent = Files.createDirectory(staging.resolve(Integer.toString(number)));
      target.staged = parent.resolve(requireNonNull(real.getFileName()));
      if (writing.output().folder()) {
        Files.createDirectory(target.staged);
      }
    }
    return target.staged;
  }

  /**
   * Accepts what the task wrote.
   *
   * @return the content of each file that it wrote, by real key
   * @throws PackException if an output is missing, or would replace a file of the user's
   */
  public Map<String, Digest> commit() throws IOException {
    for (Target target : targets) {
      Path written = mode == Mode.SWAPPED ? target.staged : disk.layout().path(target.key);
      if (written == null || !FileTrees.exists(written)) {
        throw Custody.missing(target.writing);
      }
      if (mode == Mode.SWAPPED && Files.isDirectory(written, NOFOLLOW_LINKS)) {
        SortedSet<String> foreign = custody.guard().foreign(target.key);
        foreign.removeIf(file -> isRewritten(file, target, written));
        Guard.refuse("replacing " + target.writing.key() + "/", custody.guard().precious(foreign));
      }
      if (!target.precious.isEmpty()) {
        target.precious.keySet().removeIf(file -> isRewritten(file, target, written));
        Guard.refuse(emptying(target), target.precious);
      }
    }
    var hashed = new HashMap<String, Digest>();
    for (Target target : targets) {
      if (target.staged != null) {
        Path path = disk.layout().path(target.key);
        FileTrees.makeFolder(requireNonNull(path.getParent()));
        FileTrees.replace(target.staged, path);
      } else if (target.aside) {
        custody.aside().drop(target.key);
        target.aside = false;
      }
      Map<String, Digest> written = written(target);
      hashed.putAll(written);
      note(target, written);
    }
    endStaging();
    return hashed;
  }

  private static boolean isRewritten(String file, Target target, Path written) {
    return !file.equals(target.key)
        && FileTrees.exists(written.resolve(file.substring(target.key.length() + 1)));
  }

  /** After a failure, leaves the old outputs wherever the task has not written over them. */
  public void rollBack() throws IOException {
    for (Target target : targets) {
      if (!target.prepared) {
        continue;
      }
      Map<String, Digest> written = Map.of();
      try {
        written = mode == Mode.SWAPPED ? written : written(target);
      } finally {
        if (target.aside) {
          custody.aside().restore(target.key);
        }
      }
      note(target, written);
    }
    endStaging();
  }

  private Map<String, Digest> written(Target target) throws IOException {
    var written = new HashMap<String, Digest>();
    for (var file : disk.holdings(target.key).entrySet()) {
      Stat then = target.before.get(file.getKey());
      Stat now = file.getValue();
      if (Disk.isRepository(file.getKey())) {
        // It is the task's only if the task has made it, and not if it has merely used it.
        if (then == null || (then.inode() != now.inode() && now.isFolder())) {
          written.put(file.getKey(), Digest.NONE);
        }
      } else if (then == null
          || then.modified() != now.modified()
          || then.size() != now.size()
          || then.inode() != now.inode()) {
        written.put(file.getKey(), custody.store().content(file.getKey(), now));
      }
    }
    return written;
  }

  private void note(Target target, Map<String, Digest> written) throws IOException {
    var files = new HashMap<>(written);
    for (var file : target.earlier.entrySet()) {
      Stat stat = files.containsKey(file.getKey()) ? null : disk.stat(file.getKey());
      if (stat != null && (!stat.isFolder() || Disk.isRepository(file.getKey()))) {
        files.put(file.getKey(), file.getValue());
      }
    }
    custody.note(node, target.writing, files);
  }

  private void endStaging() {
    if (staging != null) {
      custody.scratch().remove(staging);
    }
  }
}
