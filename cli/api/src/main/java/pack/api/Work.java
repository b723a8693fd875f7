package pack.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What an action is given while it runs. */
public interface Work {
  Log log();

  Processes processes();

  /** The files that an input stands for now: absolute, sorted, and empty if there are none. */
  List<Path> files(Input input) throws IOException;

  /**
   * Where to write a declared output. For a task this is a new place, which replaces the real one
   * in one step if the task succeeds. A folder exists and is empty; a file's parent exists.
   */
  Path output(Output declared) throws IOException;

  /** An empty folder for this action alone, removed when it ends. */
  Path scratch() throws IOException;

  /** False only if this run has changed nothing so far, so that what was seen earlier holds. */
  default boolean followsTasks() {
    return true;
  }
}
