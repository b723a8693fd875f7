package pack.api;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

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

  /** An instance with its settings. */
  record Configured<S extends Record>(S settings, Instance instance) {}
}
