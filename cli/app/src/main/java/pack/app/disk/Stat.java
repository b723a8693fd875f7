package pack.app.disk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** What the file system says of a file, with links followed. Times are in nanoseconds. */
public record Stat(int mode, long size, long modified, long changed, long inode) {
  private static final int KIND = 0170000;

  /** Empty if nothing is there. */
  public static Optional<Stat> of(Path path) throws IOException {
    Map<String, Object> unix;
    try {
      unix = Files.readAttributes(path, "unix:mode,size,lastModifiedTime,ctime,ino");
    } catch (AccessDeniedException e) {
      throw e;
    } catch (FileSystemException e) {
      // A file in place of a folder, and a loop of links, have no exception of their own.
      if (e instanceof NoSuchFileException || !Files.exists(path)) {
        return Optional.empty();
      }
      throw e;
    }
    return Optional.of(
        new Stat(
            (Integer) requireNonNull(unix.get("mode")),
            (Long) requireNonNull(unix.get("size")),
            ((FileTime) requireNonNull(unix.get("lastModifiedTime"))).to(TimeUnit.NANOSECONDS),
            ((FileTime) requireNonNull(unix.get("ctime"))).to(TimeUnit.NANOSECONDS),
            (Long) requireNonNull(unix.get("ino"))));
  }

  public boolean isFolder() {
    return (mode & KIND) == 0040000;
  }

  public boolean isFile() {
    return (mode & KIND) == 0100000;
  }

  public boolean isExecutable() {
    return (mode & 0100) != 0;
  }

  /** As {@code equals}, which for a record is slow until it has been compiled. */
  public boolean isSame(Stat other) {
    return changed == other.changed
        && modified == other.modified
        && size == other.size
        && inode == other.inode
        && mode == other.mode;
  }
}
