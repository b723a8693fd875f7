package pack.support;

import java.io.File;
import java.nio.file.Path;

/** Writes relative paths the same on every system, for entries of archives, links and logs. */
public final class Slashes {
  private Slashes() {}

  public static String of(Path relative) {
    return of(relative.toString());
  }

  /** Takes text that need not be a path, such as a glob. */
  public static String of(String text) {
    return text.replace(File.separatorChar, '/');
  }

  /** The path of a file within a folder. */
  public static String within(Path folder, Path file) {
    return of(folder.relativize(file));
  }
}
