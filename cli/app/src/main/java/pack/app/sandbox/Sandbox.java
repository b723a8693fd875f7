package pack.app.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import pack.api.Command;

/**
 * The rules for the commands of one task. It judges real paths, with every link followed, so that a
 * file has one verdict however the command names it.
 */
public final class Sandbox {
  /**
   * What the task may read of the workspace, besides what it writes itself.
   *
   * @param folders it may list these and the folders in them
   * @param also is asked, on another thread, about the real path of anything else
   */
  public record Reads(Collection<Path> files, Collection<Path> folders, Predicate<Path> also) {}

  /**
   * Where the task may write. Each of these folders must exist.
   *
   * @param files it may write in the folder of each, since tools write beside a file and rename
   * @param temporary becomes its {@code TMPDIR}
   */
  public record Writes(Collection<Path> files, Collection<Path> folders, Path temporary) {}

  private static final int MOST_NAMED = 5;

  private final Path root;
  private final Path temporary;
  private final Predicate<Path> also;
  private final Set<Path> inputs = new HashSet<>();
  private final Set<Path> inputFolders = new HashSet<>();
  private final Set<Path> onTheWay = new HashSet<>();
  private final Set<Path> writable = new HashSet<>();

  /** Its outputs, and whatever it has made since it started. */
  private final Set<Path> own = new HashSet<>();

  private final Set<Path> unread = new LinkedHashSet<>();
  private final Set<Path> unwritten = new LinkedHashSet<>();

  public Sandbox(Path root, Reads reads, Writes writes) throws IOException {
    this.root = root.toRealPath();
    temporary = writes.temporary.toRealPath();
    also = reads.also;
    reads.files.forEach(file -> admit(file, inputs));
    reads.folders.forEach(folder -> admit(folder, inputFolders));
    writable.add(temporary);
    for (Path folder : writes.folders) {
      writable.add(folder.toRealPath());
    }
    own.addAll(writable);
    for (Path file : writes.files) {
      Path folder = requireNonNull(file.getParent()).toRealPath();
      writable.add(folder);
      own.add(folder.resolve(file.getFileName()));
    }
    writable.forEach(this::openWayTo);
  }

  private void admit(Path path, Set<Path> kind) {
    openWayTo(path);
    try {
      Path real = path.toRealPath();
      kind.add(real);
      openWayTo(real);
    } catch (IOException _) {
      // What is not there cannot be read.
    }
  }

  /** A glob lists the folders above its files, and so does an interpreter that imports one. */
  private void openWayTo(Path path) {
    Path at = path;
    while (at != null && onTheWay.add(at)) {
      at = at.getParent();
    }
  }

  /** The command as it is to run here. */
  public synchronized Command prepare(Command command) throws IOException {
    if (Files.isDirectory(command.dir())) {
      openWayTo(command.dir().toRealPath());
    }
    return command.withEnv(Map.of("TMPDIR", temporary.toString()));
  }

  public Path root() {
    return root;
  }

  /** The folders in which it may write. */
  public Set<Path> writable() {
    return Set.copyOf(writable);
  }

  /** Decides whether it may read a file or list a folder, and remembers a refusal. */
  public synchronized boolean mayRead(Path real) {
    boolean allowed =
        !real.startsWith(root)
            || inputs.contains(real)
            || isWithin(real, own)
            || !Files.exists(real, NOFOLLOW_LINKS)
            || (Files.isDirectory(real, NOFOLLOW_LINKS)
                && (onTheWay.contains(real) || isWithin(real, inputFolders)))
            || also.test(real);
    if (!allowed) {
      unread.add(real);
    }
    return allowed;
  }

  /**
   * Notes that it is about to change or remove something, which the host refuses by itself.
   *
   * @param afresh whether nothing of what was there will be left, so that it may read the result
   */
  public synchronized void writes(Path real, boolean afresh) {
    if (!isWithin(real, writable)) {
      unwritten.add(real);
    } else if (afresh) {
      own.add(real);
    }
  }

  private static boolean isWithin(Path path, Set<Path> folders) {
    for (Path at = path; at != null; at = at.getParent()) {
      if (folders.contains(at)) {
        return true;
      }
    }
    return false;
  }

  /** One sentence for each of the last things that it was refused, which says what to declare. */
  public synchronized List<String> advice() {
    var lines = new ArrayList<String>();
    for (Path path : last(unread)) {
      lines.add("the sandbox did not let it read " + shown(path) + ": add that to inputs");
    }
    for (Path path : last(unwritten)) {
      String cure = path.startsWith(root) ? "add that to outputs" : "write in $TMPDIR instead";
      lines.add("the sandbox did not let it write " + shown(path) + ": " + cure);
    }
    return lines;
  }

  /** A tool goes on after a refusal that does not matter, and stops at one that does. */
  private static List<Path> last(Set<Path> refused) {
    return refused.stream().skip(Math.max(0, refused.size() - MOST_NAMED)).sorted().toList();
  }

  private String shown(Path path) {
    Path name = path.startsWith(root) ? root.relativize(path) : path;
    return name + (Files.isDirectory(path) ? "/" : "");
  }
}
