import java.nio.file.Path;
import pack.openglabc.GLContext;
import pack.openglabc.NoContextException;

/** What lets the samples run as tests too. */
final class Sample {
  private static final int SKIP = 77;

  private Sample() {}

  /** Opens a headless context. Without a driver the test is skipped, except under CI. */
  static GLContext context() {
    try {
      return GLContext.headless();
    } catch (NoContextException e) {
      System.out.println(e.getMessage());
      System.exit("true".equals(System.getenv("CI")) ? 1 : SKIP);
      throw e;
    }
  }

  /** Where to save a picture: in the test's scratch folder, or else in the current one. */
  static Path output(String name) {
    return Path.of(System.getenv().getOrDefault("PACK_SCRATCH", ""), name);
  }
}
