package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;

/** What the runner keeps of one run leaves the next one as it would be without. */
class KeptPlanTest {
  @TempDir Path folder;

  private Project project() throws Exception {
    return new Project(folder)
        .write("data", "")
        .write("known/no device-fails.txt", "bad,Fail\n")
        .pipeline(
            """
            stages:
              A:
                type: opencl-test
                with: {device: false, known: known, commands: {good: {run: cat data, inputs: data}}}
              B:
                type: opencl-test
                with: {device: false, known: known, commands: {bad: {run: 'false', inputs: data}}}
            """);
  }

  @Test
  void anInstanceKnowsOfThoseThatAreNotInTheRun() throws Exception {
    Project project = project();
    String log = project.pack("--stages", "A", "--strict").succeeds().log();

    assertThat(project.pack("--stages", "A", "--strict").succeeds().log()).isEqualTo(log);
  }

  @Test
  void aStrayFileIsSweptAfterRunsWithNothingToDo() throws Exception {
    Project project = project();
    for (int run = 0; run < 100; run++) {
      project.pack().succeeds();
      if (!project.read("logs/trace.json").contains("thread_name")) {
        break;
      }
      Thread.sleep(30);
    }
    assertThat(project.read("logs/trace.json")).isEqualToIgnoringWhitespace("{\"traceEvents\":[]}");

    project.write("out/test/A/run/stray", "").pack().succeeds();

    assertThat(project.path("out/test/A/run/stray")).doesNotExist();
  }
}
