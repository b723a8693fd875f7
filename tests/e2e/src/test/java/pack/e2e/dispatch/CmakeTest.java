package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;

/** Tests that come from a CMake build. */
@Tag("slow")
class CmakeTest {
  private static final String EXAMPLE = "docs/examples/cmake";

  @TempDir Path folder;

  @BeforeEach
  void needsCmake() {
    Machine.needsProgram("ctest");
  }

  @Test
  void theExamplePassesEverywhereAndOclgrindCatchesItsBugs() throws Exception {
    Stubs.needsHeaders();
    Machine.needsProgram("make");
    Machine.needsProgram("oclgrind");
    new Project(folder).copy(EXAMPLE);
    var project = new Project(folder.resolve(EXAMPLE));
    assertThat(Files.readString(Project.CHECKOUT.resolve("docs/testing.md")))
        .contains(project.read("pipeline.yaml"));

    project.pack().succeeds();
    assertThat(Stubs.results(project)).contains("partial-group on Oclgrind: passed");
    assertThat(project.pack("why", "Build").succeeds().out()).containsIgnoringCase("up to date");

    project.write(
        "saxpy.c",
        project
            .read("saxpy.c")
            .replace("if (i < n) y[i] += 2 * x[i];", "y[i] += 2 * x[i]; if (n == 64) y[0] = 0;"));
    project.pack("--platform", "Oclgrind").exits(1);
    assertThat(project.log())
        .contains(
            "\"partial-group\": FAILED: Oclgrind reports: Invalid read of size 4",
            "\"whole-groups\": FAILED: Oclgrind reports: Read-write data race");
  }
}
