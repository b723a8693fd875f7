package pack.support;

import java.util.List;
import java.util.Objects;
import java.util.SortedMap;

/**
 * The contents of verdict.json, in which a test stage tells a release what was tested and whether
 * the run counts. The components are the file's fields, in order.
 *
 * @param version that of this format
 * @param incomplete why the run does not count for a release
 * @param jars the SHA-256 of each jar under test by its path, taken before the tests ran
 * @param tests how many tests ran
 * @param known the failures that the project lists as known
 */
public record TestVerdict(
    int version,
    boolean passed,
    List<String> incomplete,
    SortedMap<String, String> jars,
    List<Platform> platforms,
    int tests,
    List<Known> known) {
  public static final int VERSION = 1;

  /** A file that was written before there were known failures has no such field. */
  public TestVerdict {
    known = Objects.requireNonNullElse(known, List.of());
  }

  /** A test that failed on a platform, with its status as report.json spells it. */
  public record Known(String name, String platform, String status) {}

  /** A platform that the tests ran on. */
  public record Platform(String name, String version) {}
}
