package pack.app.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.testkit.Project;

class GuardTest {
  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void writeSources() throws IOException {
    project = new Project(folder).write("parse.y", "grammar").write("src/main.c", "a day's work");
  }

  private void commit() throws Exception {
    project.run("sh", "-c", "git init -q . && git add -f src").succeeds();
  }

  private Project generating(String more) throws IOException {
    return project.pipeline(
        "stages:\n  Gen: {type: exec, with: {run: cp parse.y src/parse.c, inputs: parse.y, outputs: src/"
            + more);
  }

  @Test
  void aFileOutputNeverReplacesAFolder() throws Exception {
    project.pipeline("stages: {A: {type: digest, with: {inputs: parse.y, output: src, salt: 0}}}");
    project.pack().exits(1).prints("its output src is a file, and a folder of that name");
    project.pack("clean").exits(2).prints("src/main.c (src is declared as a file)");
    assertThat(project.read("src/main.c")).isEqualTo("a day's work");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"src/main.c", "src/*.c", "./alias/main.c", "alias/../src/main.c", "link.c"})
  void anInputInsideItsOwnOutputFolderIsAnError(String input) throws Exception {
    project.run("sh", "-c", "ln -s src alias; ln -s src/main.c link.c").succeeds();
    project.pipeline(
        "stages: {A: {type: exec, with: {run: touch ran, inputs: ['%s'], outputs: src/}}}"
            .formatted(input));
    assertThat(project.pack().prints("inside its own output folder src/").exit()).isNotZero();
    assertThat(project.pack("clean").exit()).isNotZero();
    assertThat(project.path("ran")).doesNotExist();
    assertThat(project.path("src/main.c")).exists();
  }

  @Test
  void cleanNamesATrackedFileAndRemovesNothing() throws Exception {
    commit();
    generating("}}\n  B: {type: exec, with: {run: touch out/b, outputs: out/b}}").pack().succeeds();
    project.pack("clean").exits(2).prints("src/main.c (git tracks it)");
    assertThat(List.of("src/main.c", "src/parse.c", "out/b"))
        .allMatch(name -> Files.exists(project.path(name)));
  }

  @Test
  void cleanKeepsAnotherTasksInputButNotWhatWasWrittenThere() throws Exception {
    generating("}}\n  Use: {type: exec, with: {run: 'true', inputs: 'src/*.c'}}").pack().succeeds();
    assertThat(project.pack("clean").exits(2).err())
        .contains("src/main.c (it is an input of Use)")
        .doesNotContain("parse.c");
    Files.delete(project.path("src/main.c"));
    commit();
    project.pack("clean").succeeds();
    assertThat(project.path("src")).doesNotExist();
  }

  @Test
  void aSwappedFolderDoesNotReplaceATrackedFileOrANamedInput() throws Exception {
    String stage =
        "stages:\n  A: {type: digest, with: {inputs: parse.y, output: %s, salt: 0, folder: true}}\n";
    commit();
    project.pipeline(stage.formatted("src")).pack().exits(1).prints("src/main.c (git tracks it)");
    project
        .write("out/t/seed", "mine")
        .pipeline(
            stage.formatted("out/t")
                + "  B: {type: exec, with: {run: 'true', inputs: out/t/seed}}");
    project.pack().exits(1).prints("out/t/seed (it is an input of B)");
    assertThat(project.path("src").toFile().list()).containsExactly("main.c");
    assertThat(project.path("out/t").toFile().list()).containsExactly("seed");
  }

  @Test
  void freshEmptiesAFolderOfAllButTheUsersFiles() throws Exception {
    commit();
    generating(", fresh: true}}").pack().exits(1).prints("emptying src/", "src/main.c");
    assertThat(project.path("src").toFile().list()).containsExactly("main.c");

    project.pipeline(
        "stages: {A: {type: exec, with: {run: 'touch gen/$(cat parse.y); test -s parse.y', inputs: parse.y, outputs: gen/, fresh: true}},"
            + " B: {type: exec, with: {run: 'true', inputs: gen/*}}}");
    project.pack().succeeds();
    project.write("parse.y", "second").pack().succeeds();
    assertThat(project.path("gen").toFile().list()).containsExactly("second");
    project.write("parse.y", "").pack().exits(1);
    assertThat(project.path("gen").toFile().list()).containsExactly("second");

    // With no word of who wrote it, a file that is written again is the task's.
    project.write("parse.y", "second").run("rm", "-r", ".pack").succeeds();
    project.pack().succeeds();
    project.write("gen/mine", "").pack().exits(1).prints("gen/mine (it is an input of B)");
    assertThat(project.path("gen").toFile().list()).containsExactlyInAnyOrder("second", "mine");
  }

  @Test
  void anOldOutputIsOutOfSightAndComesBackAfterAKill(@TempDir Path copy) throws Exception {
    String name = "n".repeat(250);
    // A copy that the task itself takes is the workspace as a kill at that moment leaves it.
    project.pipeline(
        """
        stages:
          A:
            type: exec
            with:
              run: ls -A out > seen; if [ -e kill ]; then cp -a . '%s'; fi; cp parse.y out/%s
              inputs: parse.y
              outputs: out/%2$s
          B: {type: exec, default: false, with: {run: 'true'}}
        """
            .formatted(copy, name));
    project.pack().succeeds();
    project.write("parse.y", "new").write("kill", "").pack().succeeds();
    assertThat(project.read("seen")).isEmpty();
    var killed = new Project(copy);
    assertThat(killed.path("out")).isEmptyDirectory();
    killed.pack("--stages", "B").succeeds();
    assertThat(killed.read("out/" + name)).isEqualTo("grammar");
    killed.pack("why", "A").prints("its last run failed, was stopped");
  }

  @Test
  void aScratchTreeOfAnyDepthAndPermissionsIsRemoved() throws Exception {
    String deep =
        "mkdir -p .pack/tmp/1/shut; cd .pack/tmp/1; touch shut/a; chmod 0 shut;"
            + " for i in $(seq 30); do mkdir d"
            + "d".repeat(200)
            + " && cd -P d*; done; touch last";
    project.run("bash", "-c", deep).succeeds();
    generating("}}").pack("--strict").succeeds();
    assertThat(project.path(".pack/tmp/1/shut")).doesNotExist();
  }

  @Test
  void aRepositoryInAnOutputFolderGoesOnlyIfTheTaskMadeIt() throws Exception {
    String stage =
        "stages: {A: {type: exec, with: {run: 'git init -q site; touch site/x', outputs: site/, fresh: %b}}}";
    project.pipeline(stage.formatted(false)).pack().succeeds();
    project.pack().succeeds();
    project.pack("clean").succeeds();
    project.run("git", "init", "-q", "site").succeeds();
    project.pack().succeeds();
    project.pack("clean").exits(2).prints("site/.git (it is a git repository)");
    project.pipeline(stage.formatted(true)).pack().exits(1).prints("site/.git");
    project.pipeline("stages: {B: {type: exec, with: {run: 'true', inputs: site/*}}}");
    project.pack().succeeds().prints("site/.git has been added");
  }

  @Test
  void cleanKeepsAnInputThatDiffersFromFileToFile() throws IOException {
    generating(
            "}}\n  Use: {type: exec, eachFile: '*.y', with: {run: 'true', inputs: 'src/${stem}.txt'}}")
        .write("src/parse.txt", "mine")
        .pack("clean")
        .exits(2)
        .prints("src/parse.txt (it is an input of Use)");
  }

  @Test
  void freshGoesOnAfterAKillThatLeftAnInputUnnoted(@TempDir Path copy) throws IOException {
    project.pipeline(
        """
        stages:
          A:
            type: exec
            with: {run: "touch out/g/x; test ! -e src || cp -a .pack out pipeline.yaml '%s'", outputs: out/g/, fresh: true}
          B: {type: exec, with: {run: 'true', inputs: out/g/x}}
        """
            .formatted(copy));
    project.pack().succeeds();
    new Project(copy).pack().succeeds();
  }

  @Test
  void freshEmptiesAFolderWithoutItsSlashIfItsTaskWroteAllOfIt() throws IOException {
    project.pipeline(
        "stages: {A: {type: exec, with: {run: 'mkdir -p gen; touch gen/$(cat parse.y)', outputs: gen, fresh: true}}}");
    project.pack().succeeds();
    project.write("parse.y", "second").pack().succeeds();
    assertThat(project.path("gen").toFile().list()).containsExactly("second");
    project.write("gen/mine", "").pack().exits(1).prints("gen/mine (gen is declared as a file)");
  }
}
