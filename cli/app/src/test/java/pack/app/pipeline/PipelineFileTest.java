package pack.app.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.testkit.Project;

class PipelineFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          A: {type: exce}                                   | 2:13: unknown type "exce". Did you mean "exec"?
          A: {type: exec, neds: B}                          | 2:19: unknown key "neds". Did you mean "needs"?
          A: {type: exec, with: {run: x, input: a}}         | 2:34: unknown key "input". Did you mean "inputs"?
          A: {type: exec}                                   | 2:3: the key "run" is missing
          A: {type: exec, needs: Z, with: {run: x}}         | 2:26: unknown stage "Z"
          A: {type: exec, with: {run: ["${v}"]}}            | 2:32: unknown var "v"
          A: {type: exec, with: {run: [echo, a: b]}}        | 2:38: expected text, not a mapping
          A: {type: exec, with: {run: x, inputs: [a, ~]}}   | 2:46: expected text, not nothing
          A: {type: exec, with: {run: x, env: {a: [b]}}}    | 2:43: expected text, not a list
          A: {type: exec, timeout: 5, with: {run: x}}       | 2:28: expected a time
          A: {type: exec, with: {run: x, outputs: .}}       | 2:3: A cannot have "." as an output
          A: {type: exec, with: {run: x, outputs: "*.o"}}   | 2:43: A: an output cannot be a glob
          A: {type: exec, with: {run: x, outputs: f, inputs: ./f}} | 2:3: A has f as both an input and an output
          A: &a {type: exec, with: {run: x}};a: *a          | 3:3: "a" repeats "A"
          A: &a {type: exec, with: {run: x, outputs: o}};B: *a | 3:3: A and B both write o
          A: {type: exec, needs: B, with: {run: x, outputs: o}};B: {type: exec, with: {run: x, inputs: o}} | 2:3: there is a cycle, in which each waits for the next: A -> B -> A
          """)
  void anErrorNamesItsPlaceAndShowsTheLine(String stages, String message) throws Exception {
    var project = new Project(folder).pipeline("stages:\n  " + stages.replace(";", "\n  ") + "\n");
    project.pack().exits(2).prints("pipeline.yaml:" + message, "    2 |   A: ", "^");
    assertThat(project.path(".pack")).doesNotExist();
  }

  @Test
  void aFileAsPeopleSaveItGivesTheSameLog() throws Exception {
    var project =
        new Project(folder)
            .pipeline(
                """
                vars: {answer: "no", release: "1.10"}
                stages:
                  One: {type: exec, with: {run: [echo, "${answer}", "${release}"]}}
                  Two: {type: exec, needs: [One], with: {run: [echo, "${answer}", "${release}"]}}
                """);
    project.pack().succeeds();
    String clean = project.log();
    assertThat(clean).contains("Two: no 1.10\n");
    String saved =
        """
        ---
        vars: {answer: &answer no, release: 1.10}
        stages:
          One: &one
            type: exec
            with: {run: [echo, *answer, "${release}"]}
          Two:
            <<: *one
            needs: ONE
        """;
    project.pipeline("\uFEFF" + saved.replace("\n", "\r\n")).pack().succeeds();
    assertThat(project.log()).isEqualTo(clean);
  }

  @Test
  void tooManyTasksAreRefused() throws Exception {
    String names =
        IntStream.range(0, 200_001)
            .mapToObj(i -> "    - n" + i + "\n")
            .collect(Collectors.joining());
    new Project(folder)
        .pipeline("stages:\n  A:\n    type: exec\n    with: {run: x}\n    each:\n" + names)
        .pack()
        .exits(2)
        .prints("limit of 200,000");
  }
}
