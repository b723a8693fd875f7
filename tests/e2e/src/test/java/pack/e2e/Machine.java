package pack.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** What a test needs from the machine, and what happens when that is missing. */
public final class Machine {
  private Machine() {}

  /** Skips the test if a system package is missing. Under CI=true, which installs all, it fails. */
  public static void needs(boolean present, String what) {
    if ("true".equals(System.getenv("CI"))) {
      assertThat(present).as("%s is installed", what).isTrue();
    }
    assumeTrue(present, what + " is not installed");
  }

  public static void needsProgram(String name) {
    needs(
        Stream.of(System.getenv("PATH").split(":"))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
        name);
  }

  /**
   * The folder that a variable names. Skips the test if it is unset, since Debian has none such.
   */
  public static Path named(String variable, String what) {
    String folder = System.getenv().getOrDefault(variable, "");
    assumeTrue(!folder.isEmpty(), variable + " does not name " + what);
    assertThat(Path.of(folder)).as(variable).isDirectory();
    return Path.of(folder);
  }

  /** The folder with the real Khronos repositories. Skips the test if there is none. */
  public static Path upstream() {
    String named = System.getenv("PACK_UPSTREAM");
    Optional<Path> found =
        (named == null ? Stream.of("../shared/upstream", "subreps") : Stream.of(named))
            .map(folder -> Project.CHECKOUT.resolve(folder).normalize())
            .filter(folder -> Files.exists(folder.resolve("OpenCL-Docs/xml/cl.xml")))
            .findFirst();
    assumeTrue(found.isPresent(), "no real registries: set PACK_UPSTREAM or check out subreps/");
    return found.orElseThrow();
  }
}
