package pack.stages.release.bundle;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pack.support.TestVerdict;

/**
 * What a release holds and what it was made from.
 *
 * @param version that of this format
 * @param release the release's version
 * @param commit the project's commit
 */
record Manifest(
    int version,
    String name,
    String release,
    @Nullable String commit,
    String java,
    List<Provenance.Upstream> upstream,
    List<Entry> modules) {
  static final String FILE = "manifest.json";

  /**
   * A released module.
   *
   * @param baseline whether it comes from a baseline registry, itself or through what it uses
   * @param platforms empty if its tests need no OpenCL platform
   */
  record Entry(
      String name,
      String coordinates,
      List<String> dependencies,
      String sha256,
      boolean baseline,
      int tests,
      List<TestVerdict.Platform> platforms) {}
}
