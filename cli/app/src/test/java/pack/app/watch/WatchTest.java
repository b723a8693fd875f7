package pack.app.watch;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pack.app.cli.EmbeddedRunner;
import pack.testkit.Project;

@Timeout(60)
class WatchTest {
  private static final String JOIN =
      """
      stages:
        Join:
          type: exec
          with:
            run: find src/ -name '*.txt' | sort | xargs cat >out/all
            inputs: ["src/**/*.txt"]
            outputs: [out/all]
      """;

  private final StringWriter console = new StringWriter();
  @TempDir Path temp;
  private Project project;
  private Thread watching;

  @BeforeEach
  void makeProject() throws IOException {
    project = new Project(temp.resolve("p")).pipeline(JOIN).write("src/a.txt", "a");
  }

  @AfterEach
  void stop() throws InterruptedException {
    if (watching != null) {
      watching.interrupt();
      watching.join();
    }
  }

  private void start(String... words) {
    List<String> arguments = Stream.concat(Stream.of("watch"), Stream.of(words)).toList();
    var out = new PrintWriter(console);
    watching =
        Thread.ofPlatform()
            .start(() ->
                new EmbeddedRunner()
                    .run(arguments, project.path(""), temp.resolve("home"), out, out));
  }

  private void watch(String... words) throws Exception {
    start(words);
    until(() -> runs() == 1);
  }

  private long runs() {
    return console.toString().lines().filter(line -> line.startsWith("Watching")).count();
  }

  private List<String> wakes() {
    return console.toString().lines().filter(line -> line.startsWith("Changed: ")).toList();
  }

  private interface Condition {
    boolean holds() throws IOException;
  }

  private void until(Condition condition) throws Exception {
    for (int i = 0; i < 3000 && !condition.holds() && watching.isAlive(); i++) {
      Thread.sleep(10);
    }
    assertThat(condition.holds()).as(console.toString()).isTrue();
  }

  /** Waits until the file has this text, and no run is going on. */
  private void gives(String file, String text) throws Exception {
    until(() -> runs() > wakes().size() && text.equals(textOf(file)) && runs() > wakes().size());
  }

  private String textOf(String file) {
    try {
      return project.read(file);
    } catch (IOException e) {
      return e.toString();
    }
  }

  @Test
  void everyWayOfSavingRunsIt() throws Exception {
    watch();
    project.write("src/a.txt", "b");
    gives("out/all", "b");

    Files.move(
        project.write("src/a.swp", "c").path("src/a.swp"), project.path("src/a.txt"), ATOMIC_MOVE);
    gives("out/all", "c");

    project.write("src/new/deep/b.txt", "d");
    gives("out/all", "cd");
    project.write("src/new/deep/b.txt", "e");
    gives("out/all", "ce");

    Files.delete(project.path("src/a.txt"));
    gives("out/all", "e");

    Files.move(project.path("src"), project.path("old"));
    Files.move(project.write("next/new/z.txt", "f").path("next"), project.path("src"));
    gives("out/all", "f");
    project.write("src/new/z.txt", "g");
    gives("out/all", "g");
  }

  @Test
  void aFileBehindALinkIsWatchedAndSoIsTheLink() throws Exception {
    project.write("../one", "1").write("../two", "2");
    Files.createSymbolicLink(project.path("src/b.txt"), Path.of("../../one"));
    watch();

    project.write("../one", "3");
    gives("out/all", "a3");
    Files.delete(project.path("src/b.txt"));
    Files.createSymbolicLink(project.path("src/b.txt"), Path.of("../../two"));
    gives("out/all", "a2");
  }

  @Test
  void aSaveDuringARunIsNotLostEvenInAnOverflow() throws Exception {
    project.pipeline(
        JOIN.replace(
            ">out/all", ">out/all; touch ../began; until test -e ../go; do sleep 0.02; done"));
    start();
    until(() -> Files.exists(project.path("../began")));
    for (int i = 0; i < 700; i++) {
      project.write("src/" + i + ".tmp", "");
    }
    project.write("src/z.txt", "z").write("../go", "");

    gives("out/all", "az");
  }

  /** The first run is held up until the last save, so that no pause of this test splits them. */
  @Test
  void aBurstOfSavesIsOneRun() throws Exception {
    project.pipeline(
        JOIN.replace(
            ">out/all", ">out/all; touch ../began; until test -e ../go; do sleep 0.02; done"));
    start();
    until(() -> Files.exists(project.path("../began")));
    for (int i = 0; i < 10; i++) {
      project.write("src/a.txt", "a" + i).write("src/b" + i + ".txt", "");
    }
    project.write("../go", "");
    gives("out/all", "a9");
    Files.move(project.write("z", "z").path("z"), project.path("src/z.txt"), ATOMIC_MOVE);
    gives("out/all", "a9z");

    assertThat(wakes()).containsExactly("Changed: src/a.txt and 10 more", "Changed: src/z.txt");
  }

  @Test
  void anOutlineThatWasKeptHidesNoEditOfThePipelineAndNoPlugin() throws Exception {
    project.pack().succeeds();
    watch();

    project.pipeline(JOIN.replace("xargs cat", "xargs cat src/a.txt"));
    gives("out/all", "aa");
    project.write("plugins/new.jar", "no jar");
    until(() -> console.toString().contains("plugins/new.jar is not a readable jar"));
  }

  @Test
  void itsOwnOutputsAndOtherFilesNeverWakeIt() throws Exception {
    project.pipeline(
        """
        stages:
          Many:
            type: exec
            with:
              run: cd gen && seq 700 | xargs touch
              inputs: [src]
              outputs: [gen/]
          Each:
            type: exec
            eachFile: src/*.txt
            with: {run: [cp, "${file}", "${stem}.copy"], inputs: ["${file}"], outputs: ["${stem}.copy"]}
          Last:
            type: exec
            with: {run: cat *.copy >all, inputs: ["*.copy", gen, "**/*.json"], outputs: [all]}
        """);
    watch();
    project.write("notes.md", "no input").write("src/b.txt", "b");
    gives("all", "ab");
    project.write("src/a.txt", "c");
    gives("all", "cb");

    assertThat(wakes()).containsOnly("Changed: src/b.txt", "Changed: src/a.txt");
  }

  @Test
  void aBrokenPipelineIsShownAndWatchingGoesOn() throws Exception {
    project.pipeline("stages: [");
    watch();
    assertThat(console.toString()).contains("pack: pipeline.yaml:");

    project.pipeline(JOIN);
    gives("out/all", "a");
    project.write("src/a.txt", "b");
    gives("out/all", "b");
  }

  @Test
  void theFilesOfADepfileAreWatchedAndHeadersAreWhileItFails() throws Exception {
    project.write("inc/a.h", "bad").write("inc/more.def", "1");
    project.pipeline(
        """
        stages:
          Use:
            type: exec
            with:
              run: 'grep -q good inc/a.h && cp inc/more.def o && echo "o: inc/a.h inc/more.def" >o.d'
              outputs: [o]
              depfile: o.d
        """);
    watch();

    project.write("inc/a.h", "good");
    gives("o", "1");
    project.write("inc/more.def", "2");
    gives("o", "2");
  }

  @Test
  void itTakesASelectionAndTheOptionsOfARunAndHoldsNoLock() throws Exception {
    project.pipeline(
        "vars: {word: none}\n"
            + JOIN
            + "  Say: {type: exec, with: {run: echo $word >said, inputs: [in], outputs: [said]}}\n");
    project.write("in", "");
    watch("Say", "--var", "word=a=b", "-j1", "--force");

    assertThat(project.read("said")).isEqualTo("a=b\n");
    assertThat(project.path("out/all")).doesNotExist();
    assertThat(project.pack("--stages", "Join").succeeds().err()).isEmpty();
  }

  @Test
  void aBadOptionEndsItAtOnce() throws IOException {
    project.pack("watch", "-j0").exits(2).prints("-j must be at least 1");
  }
}
