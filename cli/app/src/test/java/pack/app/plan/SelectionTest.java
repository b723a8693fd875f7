package pack.app.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.testkit.Project;

class SelectionTest {
  private static final String PIPELINE =
      """
      modules:
        Base: {}
        Top: {uses: [base]}
        Other:
      stages:
        Build:
          type: exec
          needs: [generate]
          each:
            Base: {inputs: out/Base.src}
            Top: {inputs: [out/Top.src, out/Base.lib]}
            Other: {inputs: out/Other.src}
          with: {run: 'touch "out/$each.lib"', outputs: "out/${each}.lib"}
        Generate:
          type: exec
          after: Pull
          each: modules
          with: {run: 'touch "out/$each.src"', outputs: "out/${each}.src"}
        Pull: {type: exec, default: false, description: Fetch things, with: {run: "true"}}
        Ship: {type: exec, default: no, needs: Build, with: {run: "true"}}
      """;

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void writePipeline() throws IOException {
    project = new Project(folder).pipeline(PIPELINE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -j1                            | Generate[Base] Generate[Top] Generate[Other] Build[Base] Build[Top] Build[Other]
          --stages=OTHER                 | Generate[Other] Build[Other]
          --stages=top + build           | Generate[Base] Generate[Top] Build[Base] Build[Top]
          --stages=Generate[Top],Pull    | Pull Generate[Top]
          --stages=Other+Generate+Pull   | Pull Generate[Other]
          --stages=all;--skip=Build,Pull | Generate[Base] Generate[Top] Generate[Other] Ship
          --stages=Ship;--only           | Ship
          --skip=Top,Base                | Generate[Other] Build[Other]
          """)
  void aSelectionRunsTheseTasks(String arguments, String tasks) throws Exception {
    project.pack(arguments.split(";")).succeeds();
    assertThat(String.join(" ", project.tasks("ran"))).isEqualTo(tasks);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --stages=Biuld        | unknown stage "Biuld". Did you mean "Build"?
          --stages=Build[Tpo]   | Did you mean "Top"?
          --stages= +           | selects nothing
          --stages=Pull;--skip=Pull | leaves nothing to run
          --stags=Build         | Did you mean "--stages"?
          Build                 | To run stages, write --stages
          -j0                   | at least 1
          --var=colour=red      | no such var
          -C;nowhere            | there is no folder
          -f;other.yaml         | there is no file
          -n;clean              | is an option of a run
          """)
  void aBadCommandLineRunsNothing(String arguments, String message) throws Exception {
    project.pack(arguments.split(";")).exits(2).prints(message);
    assertThat(project.path("logs")).doesNotExist();
  }

  @Test
  void onlyNamesAMissingInputAndItsMaker() throws Exception {
    project
        .pack("--stages", "Build[Base]", "--only")
        .exits(1)
        .prints("the input out/Base.src does not exist. Generate[Base] makes it");
  }

  @Test
  void listAndGraphShowThePlan() throws Exception {
    project.pack("list").succeeds().prints("Fetch things (off by default)", "Top (uses Base)");
    assertThat(project.pack("graph", "Generate[Top]", "Pull").succeeds().out())
        .isEqualTo("Pull\nGenerate[Top]\n  after Pull\n");
    project
        .pack("graph", "--format", "dot")
        .prints("\"Build[Base]\" -> \"Build[Top]\";", "\"Build[Other]\" -> \"Ship\";");
    project
        .pack("graph", "Build[Other]", "--format=mermaid")
        .prints("n0[\"Generate[Other]\"]", "n0 --> n1");
  }
}
