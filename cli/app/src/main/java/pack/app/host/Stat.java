package pack.app.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What the file system says of a file. Times are in nanoseconds. */
public record Stat(int mode, long size, long modified, long changed, long inode, long device) {
  // The kinds of file, in the mode.
  public static final int FOLDER = 0040000;
  public static final int FILE = 0100000;
  public static final int LINK = 0120000;
  private static final int KIND = 0170000;

  /** With links followed. Empty if nothing is there. */
  public static Optional<Stat> of(Path path) throws IOException {
    return Optional.ofNullable(Host.current().stat(path, true));
  }

  /** Of a link itself, where the path names one. Empty if nothing is there. */
  public static Optional<Stat> ofLink(Path path) throws IOException {
    return Optional.ofNullable(Host.current().stat(path, false));
  }

  public boolean isLink() {
    return (mode & KIND) == LINK;
  }

  public boolean isFolder() {
    return (mode & KIND) == FOLDER;
  }

  public boolean isFile() {
    return (mode & KIND) == FILE;
  }

  public boolean isExecutable() {
    return (mode & 0100) != 0;
  }

  /** Whether the file is as it was. The device is left out: its number may change at a restart. */
  public boolean isSame(Stat other) {
    return changed == other.changed
        && modified == other.modified
        && size == other.size
        && inode == other.inode
        && mode == other.mode;
  }
}
