package pack.api;

import java.io.IOException;

/**
 * A command such as {@code pack platforms}. The class carries picocli's {@code @Command}, with a
 * name and a description, and its options as annotated fields. {@code -C}, {@code -f}, {@code
 * --var} and {@code --help} are added by pack.
 */
public interface Subcommand {
  /**
   * Runs the command and returns the exit code.
   *
   * @throws PackException for bad arguments or input, which is exit code 2
   */
  int run(Workspace workspace) throws IOException, InterruptedException;
}
