package pack.app.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;
import pack.testkit.Result;

/** The cache as a run uses it. */
class RestoreTest {
  private static final String COPY =
      """
      stages:
        Copy:
          type: exec
          with:
            run: test ! -e broken && cat in.txt && cp in.txt "out/$(cat in.txt)"
            inputs: [in.txt]
            outputs: [out/]
            cache: true
      """;

  @TempDir Path temp;

  private Project project(String name, String pipeline) throws IOException {
    return new Project(temp.resolve(name)).pipeline(pipeline).write("in.txt", "a");
  }

  private static List<String> restored(Result run) {
    return run.succeeds()
        .report()
        .get("tasks")
        .valueStream()
        .filter(task -> task.get("restored").asBoolean())
        .map(task -> task.get("name").asText() + " " + task.get("status").asText())
        .toList();
  }

  @Test
  void goingBackRestoresTheOutputsAndTheLog() throws IOException {
    Project project = project("p", COPY);
    String log = project.pack().succeeds().log();
    assertThat(project.write("in.txt", "b").pack().ran()).containsExactly("Copy");

    project.write("in.txt", "a").pack("why").prints("Copy: would be restored from the cache, as");
    assertThat(restored(project.pack())).containsExactly("Copy up-to-date");
    assertThat(project.log()).isEqualTo(log);
    assertThat(project.path("out").toFile().list()).containsExactly("a");

    assertThat(restored(project.pack())).isEmpty();
    assertThat(project.pack("--force").ran()).containsExactly("Copy");
  }

  @Test
  void anExecIsCachedOnlyIfItAsksAndHasInputs() throws IOException {
    for (String setting : List.of("cache: true", "inputs: [in.txt]")) {
      Project project = project(setting.substring(0, 5), COPY.replace(setting, ""));
      project.pack().succeeds();
      assertThat(project.path(".pack/cache")).doesNotExist();
    }
  }

  @Test
  void anotherCloneRestoresFromASharedFolderUnlessItWasReadOnly() throws IOException {
    project("reader", COPY).pack("--cache", "../shared", "--cache-read-only").succeeds();
    assertThat(project("writer", COPY).pack("--cache", "../shared").ran()).containsExactly("Copy");

    Project clone = project("elsewhere/clone", COPY);
    assertThat(restored(clone.pack("--cache", "../../shared", "--cache-read-only"))).hasSize(1);
    assertThat(clone.read("out/a")).isEqualTo("a");
  }

  @Test
  void anInputOutsideTheWorkspaceIsKeyedWithoutItsPath() throws IOException {
    String pipeline = COPY.replace("[in.txt]", "[in.txt, ../sdk]");
    String shared = temp.resolve("shared").toString();
    project("one/p", pipeline).write("../sdk/x.h", "x").pack("--cache", shared).succeeds();

    assertThat(
            restored(project("two/p", pipeline).write("../sdk/x.h", "x").pack("--cache", shared)))
        .hasSize(1);
    assertThat(project("three/p", pipeline).write("../sdk/y.h", "x").pack("--cache", shared).ran())
        .containsExactly("Copy");
  }

  @Test
  void aFolderWithLeftoversIsNotKept() throws IOException {
    Project project = project("p", COPY);
    project.pack().succeeds();
    project.write("in.txt", "b").pack("--cache", "../shared").succeeds();

    Project clone = project("clone", COPY).write("in.txt", "b");
    assertThat(clone.pack("--cache", "../shared").ran()).containsExactly("Copy");

    project.pack("clean").succeeds();
    project.pack().succeeds();
    assertThat(project.path("out").toFile().list()).containsExactly("b");
  }

  @Test
  void aUsersFileInAnOutputFolderIsNeitherLostNorKept() throws IOException {
    Project project = project("p", COPY);
    project.pack().succeeds();
    project.write("in.txt", "b").write("out/notes", "mine").pack().succeeds();

    assertThat(project.write("in.txt", "a").pack().ran()).containsExactly("Copy");
    assertThat(project.read("out/notes")).isEqualTo("mine");

    Files.delete(project.path("out/notes"));
    assertThat(project.write("in.txt", "b").pack().ran()).containsExactly("Copy");
  }

  @Test
  void anEarlierSuccessDoesNotHideAForcedFailure() throws IOException {
    Project project = project("p", COPY);
    project.pack("--cache", "../shared").succeeds();

    project.write("broken", "").pack("--force").exits(1);
    project.pack("--cache", "../shared").exits(1);
    project.pack("--cache", "../shared").exits(1);
    project.pack("clean").succeeds();
    project.pack("--cache", "../shared").exits(1);

    Files.delete(project.path("broken"));
    project.pack().succeeds();
    project.pack("clean").succeeds();
    assertThat(restored(project.pack())).hasSize(1);
  }

  @Test
  void aFailureOnAnotherBranchDoesNotKeepTheOldOneFromBeingRestored() throws IOException {
    Project project = project("p", COPY);
    project.pack().succeeds();
    project.write("in.txt", "b").write("broken", "").pack().exits(1);

    assertThat(restored(project.write("in.txt", "a").pack())).hasSize(1);
  }

  @Test
  void aRestoredWarningFailsAStrictRun() throws IOException {
    Project project = project("p", COPY.replace("[in.txt]", "[in.txt, '*.none']"));
    project.pack().succeeds();
    Files.delete(project.path("out/a"));

    project.pack("--strict").exits(1);
  }

  private static final String INCLUDE =
      """
      stages:
        Use:
          type: exec
          with:
            run: 'cat "$(cat in.txt)" >o; echo "o: $(cat in.txt)" >o.d'
            inputs: [in.txt]
            outputs: [o]
            depfile: o.d
            cache: true
      """;

  /** A first run is not recorded if a file that it learns of is as young as the run itself. */
  private static void fill(Project project) throws IOException {
    project.pack("--cache", "../shared").succeeds();
    project.pack("--cache", "../shared").succeeds();
  }

  @Test
  void anEntryIsUsedOnlyIfTheFilesOfItsDepfileMatch() throws IOException {
    fill(project("p", INCLUDE).write("a", "1"));

    Project clone = project("clone", INCLUDE).write("a", "2");
    assertThat(clone.pack("--cache", "../shared").ran()).containsExactly("Use");
    assertThat(restored(clone.write("a", "1").pack("--cache", "../shared"))).hasSize(1);
    assertThat(clone.read("o")).isEqualTo("1");

    assertThat(clone.write("a", "3").pack().ran()).containsExactly("Use");
    assertThat(clone.read("o")).isEqualTo("3");
  }

  @Test
  void aCommandThatSpellsOutItsWorkspaceReadsThatOnesFilesInACopyToo() throws Exception {
    Project original = project("p", INCLUDE).write("a", "1");
    String pipeline = INCLUDE.replace("$(cat in.txt)", original.path("a").toString());
    fill(original.pipeline(pipeline));
    original.run("cp", "-a", ".", "../copy").succeeds();
    original.write("a", "2");

    for (Project other : List.of(project("copy", pipeline), project("clone", pipeline))) {
      other.write("a", "1").pack("--cache", "../shared").succeeds();
      assertThat(other.read("o")).isEqualTo("2");
    }
  }

  @Test
  void anEntryWaitsForTheTaskThatWritesAFileOfItsDepfile() throws IOException {
    String pipeline =
        INCLUDE
            + "  Make: {type: exec, with: {run: cp source a, inputs: [source], outputs: [a]}}\n";
    fill(project("p", pipeline).write("source", "1").write("a", "1"));

    Project clone = project("clone", pipeline).write("source", "2").write("a", "1");
    clone.pack("-j1", "--cache", "../shared").succeeds();

    assertThat(clone.read("o")).isEqualTo("2");
  }

  @Test
  void aServersTroubleIsOneNoteAndItsPasswordIsWrittenNowhere() throws Exception {
    Project project = project("p", COPY);
    Result run;
    try (var nginx = new Nginx(Files.createDirectory(temp.resolve("nginx")))) {
      run = project.pack("--strict", "--cache", nginx.url("ci:wr0ng", "private")).succeeds();
    }

    assertThat(run.ran()).containsExactly("Copy");
    assertThat(run.all()).containsOnlyOnce("NOTE: The shared cache").doesNotContain("wr0ng");
    assertThat(run.log()).doesNotContain("shared cache");
    assertThat(project.pack("--cahce=http://ci:wr0ng@localhost").exits(2).all())
        .doesNotContain("wr0ng");
    for (Path file : Clone.files(project.path(""))) {
      assertThat(new String(Files.readAllBytes(file), ISO_8859_1))
          .as("%s", file)
          .doesNotContain("wr0ng");
    }
  }
}
