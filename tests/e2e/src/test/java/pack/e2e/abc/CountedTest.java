package pack.e2e.abc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.CountingDriver;
import pack.e2e.Project;
import pack.e2e.Shipped;

/** Runs tests/junit/counted with the counting driver as the platform. */
@Tag("slow")
class CountedTest {
  private static final String PIPELINE =
      """
      version: 1
      stages:
        Test:
          type: opencl-test
          with: {junit: tests/junit/counted, classpath: [OpenCL.jar, OpenCLABC.jar]}
      """;

  @Test
  void commandsAreChainedByEventsAndEveryObjectIsReleased(@TempDir Path folder) throws Exception {
    var project = new Project(folder).pipeline(PIPELINE);
    CountingDriver.install(project);
    Files.copy(Shipped.jar("OpenCL"), project.path("OpenCL.jar"));
    Files.copy(Shipped.jar("OpenCLABC"), project.path("OpenCLABC.jar"));

    project
        .copy("tests/junit/counted")
        .write("tests/junit/counted/Stub.java", Files.readString(CountingDriver.CONTROL));

    project.pack("--platform", "Counting stub").succeeds();

    assertThat(project.report().get("tests").findValuesAsText("status")).containsOnly("passed");
    assertThat(project.log()).contains("ReleaseTest.anyOneCallMayFail", "ChainingTest.");
  }
}
