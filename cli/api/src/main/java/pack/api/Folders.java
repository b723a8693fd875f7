package pack.api;

import java.io.File;
import java.nio.file.Path;

/**
 * Where things are, as absolute paths.
 *
 * @param root the folder of the pipeline file
 * @param home pack's distribution: {@code lib/} has its own jars, {@code libexec/} the libraries
 *     for modules and tests
 */
public record Folders(Path root, Path home) {
  /** The absolute form of a path from the pipeline file. */
  public Path resolve(String path) {
    return root.resolve(path).normalize();
  }

  /**
   * A path as logs show it: relative to the root, so that a log does not depend on the checkout.
   */
  public String show(Path path) {
    return root.relativize(root.resolve(path).normalize())
        .toString()
        .replace(File.separatorChar, '/');
  }
}
