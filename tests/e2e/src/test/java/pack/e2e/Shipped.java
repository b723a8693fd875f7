package pack.e2e;

import java.nio.file.Path;

/**
 * The shipped modules, built from the baseline registries once for all tests that only use them.
 */
public final class Shipped {
  private static Project built;

  private Shipped() {}

  /** The module's jar, such as that of {@code OpenCL}. */
  public static Path jar(String module) throws Exception {
    return project().path("out/lib/" + module + ".jar");
  }

  /** A workspace of {@code pack init --khronos} after Compile. It is shared, so only read it. */
  public static synchronized Project project() throws Exception {
    if (built == null) {
      var project = new Project(Project.CHECKOUT.resolve("tests/e2e/target/shipped"));
      project.run("sh", "-c", "rm -rf -- * .gitmodules .pack").succeeds();
      project.pack("init", "--khronos").succeeds();
      project.pack("--stages", "Compile", "--strict").succeeds();
      built = project;
    }
    return built;
  }
}
