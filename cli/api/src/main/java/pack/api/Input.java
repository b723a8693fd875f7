package pack.api;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * Files that a step reads. A folder stands for every file beneath it.
 *
 * @param path relative to the pipeline file, or absolute
 * @param literal if false, {@code *} and {@code ?} in the path match within a name, {@code **} any
 *     number of folders, and <code>{a,b}</code> either text; brackets are ordinary characters
 * @param optional if false, a missing file is an error and a glob that matches nothing a warning
 */
public record Input(String path, boolean literal, boolean optional, Scope scope) {
  private static final Scope EVERYTHING = new Scope.Tree(List.of());

  /** Which files the path stands for. */
  public sealed interface Scope {
    /** All that it matches and all beneath that, less what the globs in {@code excluded} match. */
    record Tree(List<String> excluded) implements Scope {}

    /** The file at the path, and nothing if that is a folder. */
    record File() implements Scope {}

    /**
     * The first executable of that name in a search path.
     *
     * @param search the value of {@code PATH}
     * @param dir what its relative entries are relative to
     */
    record Program(String search, Path dir) implements Scope {}
  }

  public Input(String path, boolean literal, boolean optional) {
    this(path, literal, optional, EVERYTHING);
  }

  /** A path or glob, as users write it in the pipeline. */
  public static Input of(String pattern) {
    return new Input(pattern, false, false);
  }

  /** Exactly this file or folder, whatever characters its name has. */
  public static Input of(Path path) {
    return new Input(path.toString(), true, false);
  }

  /** A path that may or may not be a file, such as a command's argument. */
  public static Input ifFile(Path path) {
    return new Input(path.toString(), true, true, new Scope.File());
  }

  /** The program that a command starts, wherever its {@code PATH} finds it. */
  public static Input programOf(Command command) {
    String name = command.argv().getFirst();
    if (name.indexOf('/') >= 0 || name.contains(File.separator)) {
      Path file = command.dir().resolve(name);
      Path folder = file.getParent();
      // Windows searches that one folder for the name with an ending, such as .exe.
      return File.separatorChar == '/'
              || folder == null
              || name.matches("(?i).*\\.(com|exe|bat|cmd)")
          ? ifFile(file)
          : new Input(
              String.valueOf(file.getFileName()), true, true, new Scope.Program(".", folder));
    }
    String search = command.env().get("PATH");
    if (search == null && !command.unset().contains("PATH")) {
      search = System.getenv("PATH");
    }
    return new Input(
        name,
        true,
        true,
        new Scope.Program(search == null ? "/usr/bin:/bin" : search, command.dir()));
  }

  public Input ifPresent() {
    return new Input(path, literal, true, scope);
  }

  /** This input less the files that these globs stand for. */
  public Input excluding(List<String> globs) {
    return new Input(path, literal, optional, new Scope.Tree(List.copyOf(globs)));
  }
}
