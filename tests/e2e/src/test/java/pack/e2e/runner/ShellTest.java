package pack.e2e.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;
import pack.e2e.Result;

/** What depends on the shell that starts pack, or on the whole distribution. */
class ShellTest {
  private static final String PIPELINE =
      """
      stages:
        Build: {type: exec, each: [Base, Top], with: {run: "true"}}
        Generate: {type: exec, with: {run: "true", inputs: pipeline.yaml, watchEnv: FLAVOUR}}
        Pull: {type: exec, default: false, with: {run: "true"}}
      """;

  @TempDir Path folder;

  @Test
  void aWatchedVariableCountsEvenIfItIsEmpty() throws Exception {
    var project = new Project(folder).pipeline(PIPELINE);
    project.pack().succeeds();
    project.env("FLAVOUR", "").pack("-n").prints("environment variable FLAVOUR changed");
  }

  @Test
  void valuesStayTextAndOddPathsWorkUnderThePosixLocale() throws Exception {
    String value = "$(touch gone); 'q' \"${x}\" Я";
    var project =
        new Project(folder.resolve("мой [проект] #1"))
            .env("LC_ALL", "C")
            .write("вход [1]/a #.txt", "text")
            .write(
                "ci/other.yaml",
                """
                vars: {v: ""}
                stages:
                  Shell:
                    type: exec
                    with:
                      run: 'printf "%s\\n" "${v}" "$JAVA_HOME"; cat *.txt > "$TO"'
                      dir: ../вход [1]
                      env: {TO: ../ci/out/вых}
                      inputs: ["../вход [1]/*.txt"]
                      outputs: out/вых
                  List: {type: exec, with: {run: [echo, "${v}", "$${v}"]}}
                """)
            .env("JAVA_HOME", "/not/a/jdk");
    project.pack("-f", "ci/other.yaml", "--var", "v=" + value).succeeds();
    assertThat(project.read("ci/logs/LastPack.log"))
        .contains("Shell: " + value + "\n", "Shell: /not/a/jdk\n", "List: " + value + " ${v}\n");
    assertThat(project.read("ci/out/вых")).isEqualTo("text");
  }

  @Test
  void theSchemaDescribesEachTypesSettings() throws Exception {
    JsonNode schema =
        new ObjectMapper().readTree(new Project(folder).pack("schema").succeeds().out());
    assertThat(schema.at("/properties/stages/additionalProperties/properties/type/enum").toString())
        .contains("\"exec\"", "\"opencl-test\"", "\"git-submodules\"");
    assertThat(schema.at("/definitions/exec/properties/inputs/description").asText())
        .contains("globs");
    assertThat(schema.findValuesAsText("$ref"))
        .isNotEmpty()
        .allMatch(ref -> schema.at(ref.substring(1)).isObject());
  }

  @Test
  void initWritesAWorkingPipelineAndOverwritesNothing(@TempDir Path empty) throws Exception {
    var fresh = new Project(empty);
    fresh.pack("init").succeeds();
    fresh.pack("--strict").succeeds();
    assertThat(fresh.read("out/world.txt")).isEqualTo("Hello, world\n");
    fresh.pack("doctor").succeeds().prints("JDK: ", "2 stages");
    var project = new Project(folder).pipeline(PIPELINE);
    project.pack("init").exits(2).prints("exists already");
    assertThat(project.read("pipeline.yaml")).isEqualTo(PIPELINE);
  }

  @Test
  void completionOffersStagesAndInstances() throws Exception {
    String script =
        """
        source <("$0" completion)
        for word in Pull+Ge 'Build[T'; do
          COMP_WORDS=("$0" --stages "$word") COMP_CWORD=2
          _pack_with_selections
          echo "${COMPREPLY[@]}"
        done
        """;
    Result result =
        new Project(folder)
            .pipeline(PIPELINE)
            .run("bash", "-c", script, Project.HOME + "/bin/pack")
            .succeeds();
    assertThat(result.out()).isEqualTo("Pull+Generate\nBuild\\[Top\\]\n");
  }
}
