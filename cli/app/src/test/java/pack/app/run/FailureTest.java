package pack.app.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.app.cli.EmbeddedRunner;
import pack.testkit.Project;
import pack.testkit.Result;

class FailureTest {
  @TempDir Path folder;

  @Test
  void aStageThatAlwaysRunsIsToldHowTheRunHasGone() throws IOException {
    Project project =
        new Project(folder)
            .pipeline(
                """
                vars: {code: 0}
                stages:
                  Build: {type: exec, with: {run: exit $code}}
                  Other: {type: exec, with: {run: 'true'}}
                  Test: {type: exec, needs: Build, with: {run: 'true'}}
                  Mailer: {type: exec, with: {run: 'true'}}
                  Tell:
                    type: exec
                    always: true
                    needs: Mailer
                    after: [Test, Other]
                    with: {run: echo $PACK_STATUS > told, inputs: pipeline.yaml}
                  Needy: {type: exec, always: true, needs: Build, with: {run: 'true'}}
                """);
    for (int round = 0; round < 2; round++) {
      assertThat(project.pack().succeeds().ran()).contains("Tell");
      assertThat(project.read("told")).isEqualTo("passed\n");
    }
    Result red = project.pack("-j1", "--var", "code=1").exits(1);
    assertThat(red.ran()).containsExactly("Mailer", "Tell");
    assertThat(red.tasks("blocked")).containsExactly("Other", "Test", "Needy");
    assertThat(project.read("told")).isEqualTo("failed\n");
  }

  @Test
  void aFailedFileStopsTheRunUnlessItIsToKeepGoing() throws IOException {
    Project project = new Project(folder).write("a.c", "").write("b.c", "x");
    project.pipeline(
        "stages: {A: {type: exec, eachFile: '*.c', with: {run: [test, -s, '${file}']}}}");
    assertThat(project.pack("-j1").exits(1).ran()).isEmpty();
    assertThat(project.log()).endsWith("Packing failed: A\n");
    assertThat(project.pack("-j1", "-k").exits(1).ran()).containsExactly("A b.c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--stages=Nothing", "--no-such-option", "--var=unknown=1", "-j0"})
  void aRunThatCannotStartDoesNotLeaveTheLastPass(String argument) throws IOException {
    Project project =
        new Project(folder).pipeline("stages: {A: {type: exec, with: {run: 'true'}}}");
    project.pack().succeeds();
    project.pack("-n", argument).exits(2);
    project.pack("why", argument).exits(2);
    assertThat(project.report().get("status").asText()).isEqualTo("passed");
    project.pack(argument).exits(2);
    assertThat(project.report().get("status").asText()).isEqualTo("failed");
  }

  @Test
  void aResultThatCannotBeWrittenIsAFailure() throws IOException {
    var errors = new StringWriter();
    var full = new PrintWriter("/dev/full", UTF_8);
    assertThat(
            new EmbeddedRunner()
                .run(List.of("schema"), folder, folder, full, new PrintWriter(errors)))
        .isEqualTo(1);
    assertThat(errors.toString()).contains("cannot write to standard output");
  }
}
