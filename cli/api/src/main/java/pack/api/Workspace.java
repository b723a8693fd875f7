package pack.api;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** What a {@link Subcommand} or {@link Checkup} is given. */
public interface Workspace {
  /** The root is the working folder if there is no pipeline file. */
  Folders folders();

  /** A path from the command line, which is relative to {@code -C} or else the current folder. */
  Path argument(String path);

  /** As {@link Work#files}. */
  default List<Path> files(Input input) throws IOException {
    throw new UnsupportedOperationException("this workspace lists no files");
  }

  /** Standard output. */
  PrintWriter out();

  /** Standard error. */
  PrintWriter err();

  /** Output that is not sent to a file goes to standard error. */
  Processes processes();

  /** An empty folder outside the workspace, removed when the command ends. */
  Path scratch() throws IOException;

  /** Waits for other runs in this workspace, and keeps them out until the command ends. */
  void lock() throws IOException, InterruptedException;

  /** The pipeline's instances of the type that has these settings; none if there is no pipeline. */
  <S extends Record> List<Configured<S>> instances(Class<S> settings) throws IOException;

  /**
   * Makes an ordinary, quiet run of this pipeline, with the same vars, in a copy of the workspace.
   * Stages with {@code always} are left out.
   *
   * @param root the copy of the pipeline file's folder
   * @param options of the run, such as {@code --stages=Compile}
   */
  default Replay replay(Path root, List<String> options) throws IOException, InterruptedException {
    throw new UnsupportedOperationException("this workspace makes no runs");
  }

  /**
   * How a run in a copy ended.
   *
   * @param reads whether a file at a path in the copy would be an input of that run
   */
  record Replay(boolean passed, String printed, Predicate<Path> reads) {}

  /** An instance with its settings. */
  record Configured<S extends Record>(S settings, Instance instance) {}
}
