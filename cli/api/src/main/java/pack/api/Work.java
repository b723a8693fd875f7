package pack.api;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;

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

  /**
   * Reports files that the action turned out to read. They are inputs of its task from now on. The
   * task must have said {@link Task.Builder#reportsReads}.
   */
  default void hasRead(Collection<Path> files) {
    throw new UnsupportedOperationException("this work keeps no record");
  }

  /**
   * Opens a section that must not be cut short. Until it is closed, Ctrl-C and the stage's timeout
   * are held back, and pack waits. Any thread may open one.
   *
   * @throws InterruptedException if the action has been told to stop already
   */
  default Closeable uninterrupted() throws InterruptedException {
    return () -> {};
  }

  /** An empty folder for this action alone, removed when it ends. */
  Path scratch() throws IOException;

  /**
   * An expander's promise that its steps with their values, its join and its stage's review follow
   * from the settings, the fanout's inputs, what it has listed through {@link #files}, and these
   * observations, each with what it gave. After a run with nothing to do, pack may then check those
   * and repeat the reports, in place of expanding.
   */
  default void observedOnly(Map<Observation, String> found) {}

  /** False only if this run has changed nothing so far, so that what was seen earlier holds. */
  default boolean followsTasks() {
    return true;
  }
}
