package pack.app.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.app.host.Host;
import pack.app.host.Stat;

/** Lists, replaces and removes files and folders. Removal never follows a link. */
public final class FileTrees {
  private static final int DEEPEST = 600;

  private FileTrees() {}

  public static List<String> names(Path folder) throws IOException {
    var names = new ArrayList<String>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = entry.getFileName().toString();
        if (name.indexOf('\uFFFD') >= 0 && !Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
          throw new PackException(
              entry + ": the name is not UTF-8, so pack cannot track the file. Rename it.");
        }
        names.add(name);
      }
    }
    return names;
  }

  /** Whether anything is there, be it a link to nowhere. */
  public static boolean exists(Path path) {
    return Files.exists(path) || Files.isSymbolicLink(path);
  }

  /** Whether a folder is there, and not a link to one. The JDK takes a junction for a folder. */
  public static boolean isFolder(Path path) throws IOException {
    return Files.isDirectory(path, NOFOLLOW_LINKS)
        && Stat.ofLink(path).filter(Stat::isFolder).isPresent();
  }

  /** Makes a folder and its parents. It is usually there, and asking costs less than failing. */
  public static Path makeFolder(Path folder) throws IOException {
    return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
  }

  /** Removes a tree, whatever its permissions and however deep it is. */
  public static void delete(Path path) throws IOException {
    // Trying costs less than asking what is there.
    if (path.toFile().delete()) {
      return;
    }
    if (isFolder(path)) {
      var pending = new ArrayDeque<>(List.of(path));
      while (!pending.isEmpty()) {
        Path next = pending.remove();
        empty(next, path, pending);
        if (!next.equals(path)) {
          Host.current().remove(next);
        }
      }
    }
    Host.current().remove(path);
  }

  /** Folders whose paths grow too long to be used are moved up to {@code top}, for later. */
  private static void empty(Path folder, Path top, Deque<Path> pending) throws IOException {
    unlock(folder);
    var entries = new ArrayList<Path>();
    try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
      all.forEach(entries::add);
    }
    for (Path entry : entries) {
      if (entry.toFile().delete()) {
        continue;
      }
      if (isFolder(entry)) {
        if (entry.toString().length() > top.toString().length() + DEEPEST) {
          unlock(entry);
          pending.add(Files.move(entry, top.resolve(UUID.randomUUID().toString())));
          continue;
        }
        empty(entry, top, pending);
      }
      Host.current().remove(entry);
    }
  }

  private static void unlock(Path folder) {
    File file = folder.toFile();
    if (!file.canWrite() || !file.canRead() || !file.canExecute()) {
      var _ = List.of(file.setReadable(true), file.setWritable(true), file.setExecutable(true));
    }
  }

  /** The sibling at which a new version of the path is written. */
  public static Path aside(Path path) {
    String name = String.valueOf(path.getFileName());
    return path.resolveSibling(
        Layout.ASIDE + (name.length() > 60 ? Integer.toHexString(name.hashCode()) : name));
  }

  /** Moves a tree, over a file at most. Between file systems, it is whole once it is there. */
  public static void move(Path from, Path to) throws IOException {
    try {
      Host.current().rename(from, to);
    } catch (AtomicMoveNotSupportedException _) {
      Path copy = aside(to);
      delete(copy);
      try (Stream<Path> tree = Files.walk(from)) {
        for (Path entry : tree.toList()) {
          Files.copy(
              entry,
              copy.resolve(from.relativize(entry)),
              NOFOLLOW_LINKS,
              StandardCopyOption.COPY_ATTRIBUTES);
        }
      }
      Host.current().rename(copy, to);
      delete(from);
    }
  }

  /** Moves {@code fresh} to {@code target}, in one step wherever the file system allows it. */
  public static void replace(Path fresh, Path target) throws IOException {
    boolean folder = isFolder(fresh) || isFolder(target);
    if (folder && exists(target)) {
      if (Host.current().swap(fresh, target)) {
        delete(fresh);
        return;
      }
      delete(target);
    }
    move(fresh, target);
  }
}
