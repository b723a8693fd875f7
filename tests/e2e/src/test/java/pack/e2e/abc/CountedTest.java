package pack.e2e.abc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.CountingDriver;
import pack.e2e.Project;

/** Packs OpenCLABC, and runs tests/junit/counted with the counting driver as the platform. */
class CountedTest {
  private static final String PIPELINE =
      """
      version: 1
      modules:
        OpenCL: {}
        OpenCLABC: {uses: [OpenCL], libraries: [jspecify]}
      stages:
        ScrapXML: {type: khronos-xml, each: {OpenCL: {registries: modules/OpenCL/baseline.xml}}}
        Template: {type: template, needs: [ScrapXML], each: modules}
        Descriptions: {type: descriptions, needs: [Template], each: modules}
        Compile: {type: javac, needs: [Descriptions], each: modules}
        Test:
          type: opencl-test
          needs: [Compile]
          each: {OpenCLABC: {junit: tests/junit/counted}}
      """;

  @Test
  void commandsAreChainedByEventsAndEveryObjectIsReleased(@TempDir Path folder) throws Exception {
    var project = new Project(folder).pipeline(PIPELINE);
    CountingDriver.install(project);
    project
        .copy("modules/OpenCL", "modules/OpenCLABC", "tests/junit/counted")
        .write("tests/junit/counted/Stub.java", Files.readString(CountingDriver.CONTROL));

    project.pack("--platform", "Counting stub").succeeds();

    assertThat(project.report().get("tests").findValuesAsText("status")).containsOnly("passed");
    assertThat(project.log()).contains("ReleaseTest.anyOneCallMayFail", "ChainingTest.");
  }
}
