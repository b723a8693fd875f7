package pack.app.disk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import pack.api.Folders;

/** Where a workspace keeps what, and the keys of its files. */
public record Layout(Folders folders) {
  /** The start of the name under which an output is written before it is swapped in. */
  public static final String ASIDE = ".pack-aside-";

  public static final String STATE = ".pack";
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

  /** The key of a path from the pipeline. The root's is empty. */
  public String key(String path) {
    boolean plain =
        !path.startsWith("/")
            && !path.startsWith(".")
            && !path.endsWith("/")
            && !path.contains("/.")
            && !path.contains("//");
    if (plain) {
      return path;
    }
    Path whole = folders.resolve(path);
    return (whole.startsWith(root()) ? root().relativize(whole) : whole).toString();
  }

  public Path path(String key) {
    return root().resolve(key);
  }

  /** Whether an existing key is in the workspace, with every link on the way to it followed. */
  public boolean contains(String key) throws IOException {
    return requireNonNull(path(key).getParent()).toRealPath().startsWith(root());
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
      return !key.startsWith("/");
    }
    return key.startsWith(folder)
        && (key.length() == folder.length() || key.charAt(folder.length()) == '/');
  }
}
