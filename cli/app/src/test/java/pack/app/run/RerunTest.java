package pack.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;

class RerunTest {
  private static final String PIPELINE =
      """
      vars: {unit: lines}
      stages:
        Count:
          type: exec
          with: {run: cat src/* | wc -l > out/count, inputs: src/*, outputs: out/count, watchEnv: FLAVOUR}
        Report:
          type: exec
          with: {run: [sh, -c, "echo $(cat out/count) ${unit} > out/report"], inputs: out/count, outputs: out/report}
      """;

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void writeSources() throws IOException {
    project = new Project(folder).pipeline(PIPELINE).write("src/a", "one\n");
  }

  private List<String> ran(String... arguments) throws Exception {
    project.pack(arguments).succeeds();
    return project.tasks("ran");
  }

  @Test
  void aDepfileThatNamesAMissingFileIsSaidToAndItsTaskRunsAgain() throws Exception {
    var project =
        new Project(folder)
            .pipeline("stages: {A: {type: exec, with: {run: 'echo a: gone.h > d', depfile: d}}}");
    project.pack().succeeds().prints("it read gone.h, which is not a file now");
    assertThat(project.pack().succeeds().ran()).containsExactly("A");
  }

  @Test
  void onlyWhatIsStaleRunsAndWhySaysWhatItIs() throws Exception {
    assertThat(ran()).containsExactly("Count", "Report");
    project.run("touch", "src/a", "out/count").succeeds();
    assertThat(ran()).isEmpty();

    FileTime modified = Files.getLastModifiedTime(project.path("src/a"));
    Files.setLastModifiedTime(project.write("src/a", "two\n").path("src/a"), modified);
    assertThat(project.pack("why", "Report").succeeds().out())
        .isEqualTo(
            """
            Count: would run, as input src/a changed
            Report: would run, as it reads the output of Count, if that changes
            """);
    assertThat(ran()).containsExactly("Count");

    project.write("out/report", "edited").pack("why").prints("output out/report was edited");
    assertThat(ran("--stages", "Report", "--force")).containsExactly("Report");
    project
        .pack("why", "--var", "unit=rows")
        .prints("as var unit changed", "as setting run changed");
  }

  @Test
  void aDryRunChangesNothing() throws Exception {
    String snapshot = "find . -printf '%p %C@\\n' | sort";
    for (int round = 0; round < 2; round++) {
      String before = project.write("src/a", "text " + round).run("sh", "-c", snapshot).out();
      project.pack("-n").succeeds().prints("Count: would run", "Report: would run");
      assertThat(project.run("sh", "-c", snapshot).out()).isEqualTo(before);
      project.pack().succeeds();
    }
  }

  @Test
  void anInputThatChangesAndChangesBackDuringTheRunLeavesTheTaskStale() throws Exception {
    project.pipeline(
        "stages: {A: {type: exec, with: {inputs: src/a, run: 'test -e once || (echo x > src/a; echo one > src/a); touch once'}}}");
    project.pack().succeeds().prints("src/a changed while the task was running");
    assertThat(ran()).containsExactly("A");
    assertThat(ran()).isEmpty();
  }

  @Test
  void anOldOutputDoesNotPassForNewAndSurvivesTheFailure() throws Exception {
    project.pack().succeeds();
    project.pipeline(PIPELINE.replace("cat src/* | wc -l > out/count", "echo lazy"));
    project.pack().exits(1).prints("did not write its output out/count");
    assertThat(project.read("out/count")).isEqualTo("1\n");
    assertThat(project.tasks("blocked")).containsExactly("Report");
    project.pipeline(PIPELINE);
    assertThat(ran()).containsExactly("Count");
  }

  @Test
  void anEmptyGlobIsAWarningOnEveryRunAndStrictMakesItAFailure() throws Exception {
    project.pipeline("stages: {A: {type: exec, with: {run: 'true', inputs: none/*}}}");
    project.pack().succeeds().prints("A: WARNING: the input none/* matches nothing");
    project.pack("-q").succeeds().prints("WARNING");
    project.pack("--strict").exits(1).prints("--strict");
  }

  @Test
  void aDamagedStateIsDroppedWithANote() throws Exception {
    project.pack().succeeds();
    project
        .write(".pack/pipeline.yaml.state", "rubbish")
        .pack()
        .succeeds()
        .prints("NOTE: the state in .pack/ was damaged");
    assertThat(project.tasks("ran")).hasSize(2);
    project.run("sh", "-c", "rm -r .pack; echo > .pack").succeeds();
    project.pack().succeeds().prints("was not a folder");
    assertThat(ran()).isEmpty();
  }

  @Test
  void cleanRemovesOnlyOutputsAndFollowsNoLinkOut(@TempDir Path outside) throws Exception {
    Files.writeString(outside.resolve("precious"), "");
    Files.createSymbolicLink(project.path("away"), outside);
    project
        .write("out/mine", "")
        .pipeline(
            PIPELINE
                + """
                  Links:
                    type: exec
                    with: {run: 'ln -s "$PWD/away" out/tree/link; touch away/made', outputs: [out/tree/, away/made]}
                """);
    project.pack().succeeds();
    assertThat(project.pack("clean", "report").succeeds().out()).isEqualTo("Removed out/report\n");
    project.pack("clean").succeeds().prints("Left away/made, which is outside the workspace");
    assertThat(project.path("out").toFile().list()).containsExactly("mine");
    assertThat(outside.toFile().list()).containsExactlyInAnyOrder("precious", "made");
  }
}
