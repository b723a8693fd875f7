package pack.e2e.typed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.CountingDriver;
import pack.e2e.Project;
import pack.e2e.Shipped;

/** Runs tests/junit/typed with the counting driver as the platform. */
@Tag("slow")
class StubDriverTest {
  private static final String PIPELINE =
      """
      version: 1
      stages:
        Test:
          type: opencl-test
          with: {junit: tests/junit/typed, classpath: [OpenCL.jar]}
      """;

  @Test
  void typedCallsPassExactArgumentsAndBalanceTheirReferences(@TempDir Path folder)
      throws Exception {
    var project = new Project(folder).pipeline(PIPELINE);
    CountingDriver.install(project);
    Files.copy(Shipped.jar("OpenCL"), project.path("OpenCL.jar"));

    project
        .copy("tests/junit/typed")
        .write("tests/junit/typed/Stub.java", Files.readString(CountingDriver.CONTROL));

    project.pack("--strict", "--platform", "Counting stub").succeeds();

    assertThat(project.report().get("tests").findValuesAsText("status"))
        .hasSizeGreaterThan(35)
        .containsOnly("passed");
    assertThat(Shipped.project().log().lines())
        .noneMatch(line -> line.matches("Template\\[OpenCL].*Not typed.*"));
  }
}
