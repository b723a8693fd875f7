package pack.app.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import pack.api.PackException;
import pack.app.host.Host;

/** Lists, replaces and removes files and folders. Removal never follows a link. */
public final class FileTrees {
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

  /** Makes a folder and its parents. It is usually there, and asking costs less than failing. */
  public static Path makeFolder(Path folder) throws IOException {
    return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
  }

  public static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      if (!Files.isWritable(path)) {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
      }
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
        for (Path entry : entries) {
          delete(entry);
        }
      }
    }
    Files.deleteIfExists(path);
  }

  /** The sibling at which a new version of the path is written. */
  public static Path aside(Path path) {
    return path.resolveSibling(Layout.ASIDE + path.getFileName());
  }

  /** Moves {@code fresh} to {@code target}, in one step wherever the file system allows it. */
  public static void replace(Path fresh, Path target) throws IOException {
    boolean folder =
        Files.isDirectory(fresh, NOFOLLOW_LINKS) || Files.isDirectory(target, NOFOLLOW_LINKS);
    if (folder && exists(target)) {
      if (Host.current().swap(fresh, target)) {
        delete(fresh);
        return;
      }
      delete(target);
    }
    Files.move(fresh, target, StandardCopyOption.ATOMIC_MOVE);
  }
}
