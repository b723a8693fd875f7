package pack.support;

import java.util.List;
import java.util.SortedMap;

/**
 * The contents of verdict.json, in which a test stage tells a release what was tested and whether
 * the run counts. The components are the file's fields, in order.
 *
 * @param version that of this format
 * @param incomplete why the run does not count for a release
 * @param jars the SHA-256 of each jar under test by its path, taken before the tests ran
 * @param tests how many tests ran
 */
public record TestVerdict(
    int version,
    boolean passed,
    List<String> incomplete,
    SortedMap<String, String> jars,
    List<Platform> platforms,
    int tests) {
  public static final int VERSION = 1;

  /** A platform that the tests ran on. */
  public record Platform(String name, String version) {}
}
