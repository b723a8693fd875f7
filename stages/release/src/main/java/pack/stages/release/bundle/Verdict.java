package pack.stages.release.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import pack.api.Folders;
import pack.stages.release.Published;

/**
 * What the test stage concluded about a module.
 *
 * @param incomplete why the run does not count for a release
 * @param jars the SHA-256 of each jar that was tested, by its path
 */
record Verdict(
    int version,
    boolean passed,
    List<String> incomplete,
    SortedMap<String, String> jars,
    List<Platform> platforms,
    int tests) {
  /** A platform that the tests ran on. */
  record Platform(String name, String version) {}

  static Path fileOf(Published module, ReleaseSettings settings) {
    return Path.of(
        "out/test", settings.testedBy().orElse("Test") + "[" + module.name() + "]", "verdict.json");
  }

  /** The reasons not to release the module's jar as it is now. */
  List<String> objections(Published module, Folders folders) throws IOException {
    if (version != 1) {
      return List.of("another version of pack ran its tests");
    }
    var reasons = new ArrayList<>(incomplete);
    if (!passed) {
      reasons.add("its tests failed");
    } else if (tests == 0 && reasons.isEmpty()) {
      reasons.add("no test ran");
    }
    if (!jars.containsKey(module.jar().toString())) {
      reasons.add("its tests did not use " + module.jar());
    }
    for (var jar : jars.entrySet()) {
      Path file = folders.resolve(jar.getKey());
      if (!Files.isRegularFile(file) || !Digest.SHA256.of(file).equals(jar.getValue())) {
        reasons.add(jar.getKey() + " has changed since its tests ran");
      }
    }
    return reasons;
  }
}
