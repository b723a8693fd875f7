package pack.api;

/**
 * A file that a step writes, or a folder that it owns.
 *
 * @param path relative to the pipeline file
 */
public record Output(String path, boolean folder) {
  public static Output file(String path) {
    return new Output(path, false);
  }

  public static Output folder(String path) {
    return new Output(path, true);
  }
}
