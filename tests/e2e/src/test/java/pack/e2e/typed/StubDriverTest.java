package pack.e2e.typed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.CountingDriver;
import pack.e2e.Project;

/** Packs OpenCL, and runs tests/junit/typed with the counting driver as the platform. */
class StubDriverTest {
  private static final String PIPELINE =
      """
      version: 1
      modules: {OpenCL: {}}
      stages:
        ScrapXML: {type: khronos-xml, each: {OpenCL: {registries: modules/OpenCL/baseline.xml}}}
        Template: {type: template, needs: [ScrapXML], each: modules}
        Descriptions: {type: descriptions, needs: [Template], each: modules}
        Compile: {type: javac, needs: [Descriptions], each: modules}
        Test: {type: opencl-test, needs: [Compile], each: {OpenCL: {junit: tests/junit/typed}}}
      """;

  @Test
  void typedCallsPassExactArgumentsAndBalanceTheirReferences(@TempDir Path folder)
      throws Exception {
    var project = new Project(folder).pipeline(PIPELINE);
    CountingDriver.install(project);
    project
        .copy("modules/OpenCL", "tests/junit/typed")
        .write("tests/junit/typed/Stub.java", Files.readString(CountingDriver.CONTROL));

    project.pack("--strict", "--platform", "Counting stub").succeeds();

    assertThat(project.report().get("tests").findValuesAsText("status"))
        .hasSizeGreaterThan(35)
        .containsOnly("passed");
    assertThat(project.log()).doesNotContain("Not typed");
  }
}
