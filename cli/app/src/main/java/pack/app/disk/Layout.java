package pack.app.disk;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import pack.api.Folders;
import pack.support.Slashes;

/** Where a workspace keeps what, and the keys of its files. */
public record Layout(Folders folders) {
  /** The start of the name under which a file is written beside the one that it replaces. */
  public static final String ASIDE = ".pack-aside-";

  public static final String STATE = ".pack";

  /** Where old outputs wait while a command writes new ones. */
  public static final String ASIDE_FOLDER = STATE + "/aside";

  public static final String LOGS = "logs";

  public Path root() {
    return folders.root();
  }

  public Path state() {
    return root().resolve(STATE);
  }

  public Path logs() {
    return root().resolve(LOGS);
  }

  /** A path with forward slashes. */
  public static String text(Path path) {
    return Slashes.of(path);
  }

  /**
   * The key of a path from the pipeline. The root's is empty. A {@code ..} after a name stays,
   * since where it leads depends on whether that name is a link.
   */
  public String key(String path) {
    boolean plain =
        !isAbsolute(path)
            && !path.startsWith(".")
            && !path.endsWith("/")
            && !path.contains("/.")
            && !path.contains("//")
            && path.indexOf('\\') < 0;
    if (plain) {
      return path;
    }
    Path given = root().resolve(path);
    Path whole = requireNonNull(given.getRoot());
    for (Path name : given) {
      if (name.toString().equals("..") && root().startsWith(whole)) {
        whole = Objects.requireNonNullElse(whole.getParent(), whole);
      } else if (!name.toString().equals(".")) {
        whole = whole.resolve(name);
      }
    }
    int depth = root().getNameCount();
    if (!whole.startsWith(root())) {
      return text(whole);
    }
    return whole.getNameCount() == depth ? "" : text(whole.subpath(depth, whole.getNameCount()));
  }

  public Path path(String key) {
    return root().resolve(key);
  }

  /** Whether a key is outside the workspace, or at least spelled so. */
  public static boolean isAbsolute(String key) {
    return key.startsWith("/") || (File.separatorChar == '\\' && key.startsWith(":/", 1));
  }

  /** Whether a key is the root of a file system. */
  static boolean isTop(String key) {
    return isAbsolute(key) && key.indexOf('/') == key.length() - 1;
  }

  /** As {@link #parent}, but an absolute key's stays absolute. */
  public static String above(String key) {
    int slash = key.lastIndexOf('/');
    return isAbsolute(key) && slash == key.indexOf('/') ? key.substring(0, slash + 1) : parent(key);
  }

  /** The key of the folder that holds this one; empty at the top. */
  public static String parent(String key) {
    return key.substring(0, Math.max(0, key.lastIndexOf('/')));
  }

  public static String child(String folder, String name) {
    return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
  }

  /** Whether the key is that folder or beneath it. */
  public static boolean within(String key, String folder) {
    if (folder.isEmpty()) {
      return !isAbsolute(key);
    }
    return key.startsWith(folder)
        && (key.length() == folder.length() || key.charAt(folder.length()) == '/' || isTop(folder));
  }
}
