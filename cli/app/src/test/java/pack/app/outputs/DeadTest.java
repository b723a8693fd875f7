package pack.app.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pack.testkit.Project;

class DeadTest {
  @TempDir Path folder;
  private Project project;

  private Project parts(String each, String linked) throws IOException {
    return project.pipeline(
        """
        vars: {kind: o}
        stages:
          Parts:
            type: exec
            each: [%s]
            with: {run: 'echo $each > out/$each.$kind', inputs: in, outputs: "out/${each}.${kind}"}
          Link: {type: exec, with: {run: 'cat out/*.o > all', inputs: [%s], outputs: all}}
        """
            .formatted(each, linked));
  }

  @BeforeEach
  void buildTwoParts() throws IOException {
    project = new Project(folder).write("in", "");
    parts("a, b", "out/*.o").pack().succeeds();
  }

  @ParameterizedTest
  @ValueSource(strings = {"out/*.o", "out", "'**/*.o'"})
  void aRunRemovesOneThatAGlobOrAFolderWouldMatch(String linked) throws IOException {
    parts("a", linked).pack("why").prints("Link: would run");
    assertThat(project.path("out/b.o")).exists();
    project.pack("--strict").succeeds().prints("Removed out/b.o");
    assertThat(project.read("all")).isEqualTo("a\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theFoldersThatItLeavesEmptyGoWithIt(boolean cleaned) throws IOException {
    project.write("src/a", "").write("src/b", "");
    project.pipeline(
        """
        stages:
          Each:
            type: exec
            eachFile: src/*
            with: {run: 'touch out/o/$stem/x/f $stem/f', inputs: "${file}", outputs: ["out/o/${stem}/x/f", "${stem}/f"]}
          List: {type: exec, with: {run: 'ls out/o > listed', inputs: out/o, outputs: listed}}
        """);
    project.pack().succeeds();
    if (cleaned) {
      project.pack("clean").succeeds();
    }
    Files.delete(project.path("src/b"));
    project.pack().succeeds();
    assertThat(project.read("listed")).isEqualTo("a\n");
    assertThat(project.path("b")).as("a folder outside out/ may be the user's").isDirectory();
  }

  @Test
  void cleanRemovesOneThatNothingMatches() throws IOException {
    parts("a", "out/a.o").pack("--strict").succeeds();
    project.pack("clean", "-n").succeeds().prints("Would remove out/b.o");
    project.pack("clean", "Link").succeeds();
    assertThat(project.path("out/b.o")).exists();
    project.pack("clean").succeeds();
    assertThat(project.path("out")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          echo mine > out/b.o                | out/*.o          | it has been edited
          git init -q . && git add out/b.o   | out/*.o          | git tracks it
          true                               | out/a.o, out/b.o | it is named as an input
          """)
  void oneThatMayBeTheUsersStaysWithAWarningUntilItIsSettled(
      String deed, String linked, String cause) throws Exception {
    project.run("sh", "-c", deed).succeeds();
    parts("a", linked)
        .pack()
        .succeeds()
        .prints("WARNING: out/b.o may be stale", cause, "pack clean --keep out/b.o");
    project.pack("--strict").exits(1);
    project.pack("clean").succeeds().prints(cause);
    project.pack("clean", "--keep", "out/a.o").exits(2).prints("still an output of Parts[a]");
    project.pack("clean", "--keep", "out/b.o").succeeds();
    project.pack("--strict").succeeds();
    assertThat(project.path("out/b.o")).exists();
  }

  @Test
  void oneOutsideTheWorkspaceStays(@TempDir Path outside) throws Exception {
    project.pack("clean").succeeds();
    Files.delete(project.path("out"));
    Files.createSymbolicLink(project.path("out"), outside);
    project.pack().succeeds();
    parts("a", "out/*.o").pack().succeeds().prints("it is outside the workspace");
    assertThat(outside.resolve("b.o")).exists();
  }

  @Test
  void theOutputOfAnotherVarOrFileIsNotDead() throws Exception {
    project
        .pack("--var", "kind=x.o")
        .succeeds()
        .prints("out/a.o may be stale", "another --var or -f");
    project.write(
        "other.yaml", "stages: {List: {type: exec, with: {run: 'true', inputs: out/b.*}}}");
    project.pack("-f", "other.yaml").succeeds().prints("out/b.x.o may be stale");
    project.write(
        "other.yaml", "stages: {List: {type: exec, with: {run: 'true', inputs: out/b.o}}}");
    project.pack("-f", "other.yaml", "--strict").succeeds();
    project.pack("clean").succeeds();
    assertThat(project.path("out").toFile().list()).containsExactlyInAnyOrder("a.x.o", "b.x.o");
  }

  @Test
  void oneThatIsInTheWayOfAnOutputGoes() throws IOException {
    String stage =
        "stages: {A: {type: digest, with: {inputs: in, output: %s, salt: 0, folder: %b}}}";
    project.pipeline(stage.formatted("out/t", true)).pack().succeeds();
    project.pipeline(stage.formatted("out/t", false)).pack().succeeds();
    assertThat(project.path("out/t")).isRegularFile();
    project.pipeline(stage.formatted("out/t/deeper", false)).pack().succeeds();
    assertThat(project.path("out/t/deeper")).isRegularFile();
  }

  @ParameterizedTest
  @ValueSource(strings = {"out/inc/*.h", "out/inc"})
  void aLinkIsDeadWhetherOrNotItLeadsAnywhere(String input) throws IOException {
    String farm =
        """
        stages:
          Links:
            type: exec
            eachFile: src/*.h
            exclude: %s
            with: {run: 'ln -s ../../$file out/inc/$stem.h', inputs: "${file}", outputs: "out/inc/${stem}.h"}
          List: {type: exec, with: {run: 'ls out/inc > all', inputs: '%s', outputs: all}}
        """;
    project.write("src/a.h", "").write("src/b.h", "").write("src/c.h", "");
    project.pipeline(farm.formatted("none", input)).pack().succeeds();
    Files.delete(project.path("src/b.h"));
    project.pipeline(farm.formatted("src/c.h", input)).pack("--strict").succeeds();
    assertThat(project.read("all")).isEqualTo("a.h\n");
    assertThat(project.path("src/c.h")).exists();
  }
}
