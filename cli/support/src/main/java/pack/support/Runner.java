package pack.support;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/**
 * pack as a service of the caller's JVM. The test kit finds the runner through this, and does not
 * link to it, so that the runner's own tests can use the kit.
 */
public interface Runner {
  /**
   * Does what {@code pack} with these arguments would do in {@code folder}.
   *
   * @param home pack's distribution
   * @return the exit code
   */
  int run(List<String> arguments, Path folder, Path home, PrintWriter out, PrintWriter err);
}
