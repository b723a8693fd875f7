package pack.api;

import java.nio.file.Path;

/**
 * Files that a step reads. A folder stands for every file beneath it.
 *
 * @param path relative to the pipeline file, or absolute
 * @param literal if false, {@code *} and {@code ?} in the path match within a name, {@code **} any
 *     number of folders, and <code>{a,b}</code> either text; brackets are ordinary characters
 * @param optional if false, a missing file is an error and a glob that matches nothing a warning
 */
public record Input(String path, boolean literal, boolean optional) {
  /** A path or glob, as users write it in the pipeline. */
  public static Input of(String pattern) {
    return new Input(pattern, false, false);
  }

  /** Exactly this file or folder, whatever characters its name has. */
  public static Input of(Path path) {
    return new Input(path.toString(), true, false);
  }

  public Input ifPresent() {
    return new Input(path, literal, true);
  }
}
