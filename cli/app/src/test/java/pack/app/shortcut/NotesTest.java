package pack.app.shortcut;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.api.Folders;
import pack.app.disk.Layout;
import pack.app.pipeline.Loader;
import pack.app.pipeline.Outline;
import pack.app.pipeline.Overrides;
import pack.app.pipeline.PipelineFile;
import pack.app.plugin.Plugins;
import pack.testkit.Project;

class NotesTest {
  private static final String PIPELINE =
      """
      stages:
        Each:
          type: exec
          eachFile: src/**/*.c
          with: {run: [tool, "${file}", "out/${stem}.d"], env: {PATH: "first:bin"}, depfile: "out/${stem}.d"}
        Say: {type: exec, with: {run: echo said, inputs: [link, none/*]}}
      """;

  @TempDir Path folder;

  /** Runs until a run puts no task on a worker, which shows that it has taken the shortcut. */
  private static Project rest(Project project) throws Exception {
    for (int round = 0; round < 100; round++) {
      project.pack().succeeds();
      if (!project.read("logs/trace.json").contains("Say")) {
        return project;
      }
      Thread.sleep(30);
    }
    throw new AssertionError("no run took the shortcut");
  }

  private Project project() throws Exception {
    Project project =
        new Project(folder)
            .write("src/sub/a.c", "")
            .write("a.h", "1")
            .write("x", "1")
            .write("y", "2");
    project
        .script("bin/tool", "#!/bin/sh\necho \"a: $1 a.h\" > \"$2\"\n")
        .write("first/tool", "#!/bin/sh\necho a: > \"$2\"\n");
    Files.createSymbolicLink(project.path("link"), Path.of("x"));
    return project.pipeline(PIPELINE);
  }

  @Test
  void theShortcutReportsWhatAnOrdinaryRunDoes() throws Exception {
    Project project = project();
    String log = project.pack().succeeds().log();
    List<String> tasks = project.pack("-v").tasks("up-to-date");
    rest(project)
        .pack()
        .succeeds()
        .prints("WARNING: the input none/* matches nothing", "Done packing");
    assertThat(project.log()).isEqualTo(log);
    assertThat(project.tasks("up-to-date")).isEqualTo(tasks).hasSize(3);
    project.pack("--strict").exits(1);

    rest(project).write("logs/stages/Say.log", "").pack().succeeds();
    assertThat(project.read("logs/stages/Say.log")).contains("said");
    rest(project).pack("clean", "Say").succeeds();
    assertThat(project.pack().ran()).containsExactly("Say");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "touch -r a.h was; printf 2 > a.h; touch -r was a.h",
        "touch src/sub/b.c",
        "mkdir none; touch none/a",
        "ln -sf y link",
        "chmod +x x",
        "rm out/sub/a.d",
        "chmod +x first/tool",
        "echo >> bin/tool",
        "sed -i s/said/told/ pipeline.yaml"
      })
  void anyChangeEndsIt(String change) throws Exception {
    Project project = rest(project());
    project.run("sh", "-c", change).succeeds();
    assertThat(project.pack().succeeds().ran()).isNotEmpty();
  }

  @Test
  void aNoteOutlivesTheChangeOfAnotherTask() throws Exception {
    Project project = rest(project());

    assertThat(project.write("a.h", "2").pack().succeeds().ran())
        .doesNotContain("Say")
        .isNotEmpty();
    assertThat(project.log())
        .contains("Say: said", "Say: WARNING: the input none/* matches nothing");

    assertThat(rest(project).write("x", "2").pack().succeeds().ran()).containsExactly("Say");
  }

  /** First does something to Say's input during the run, when Say's note has been seen to hold. */
  @ParameterizedTest
  @ValueSource(strings = {"echo 3 > x", "ln -sfn b folder", "touch more/new"})
  void aNoteIsJudgedAtItsTasksTurn(String deed) throws Exception {
    var project =
        new Project(folder)
            .write("x", "1")
            .write("a/f", "1")
            .write("b/f", "2")
            .write("more/old", "")
            .write("zdeed", "")
            .pipeline(
                """
                stages:
                  Say: {type: exec, after: First, with: {run: echo said, inputs: [x, folder/f, more/*]}}
                  First: {type: exec, with: {run: sh zdeed, inputs: zdeed}}
                """);
    Files.createSymbolicLink(project.path("folder"), Path.of("a"));
    assertThat(rest(project).write("zdeed", deed).pack().succeeds().ran())
        .containsExactly("First", "Say");
  }

  @Test
  void aReaderIsCheckedWhenAnEachFileHasLostATask() throws Exception {
    var project =
        new Project(folder)
            .write("src/a", "a")
            .write("src/b", "b")
            .pipeline(
                """
                stages:
                  Copy: {type: exec, eachFile: src/*, with: {run: [cp, "${file}", "out/${stem}"], inputs: "${file}", outputs: "out/${stem}"}}
                  Say: {type: exec, with: {run: cat out/* > all, inputs: out/*, outputs: all}}
                """);
    rest(project).run("rm", "src/b").succeeds();
    project.pack().succeeds();
    assertThat(project.read("all")).isEqualTo("a");
    rest(project);
  }

  @Test
  void aTaskStillWaitsForTheWriterThatOnlyItsDepfileShows() throws Exception {
    var project =
        new Project(folder)
            .write("in", "1")
            .write("gen.h", "1")
            .pipeline(
                """
                stages:
                  Say: {type: exec, with: {run: "cp gen.h copy; echo 'copy: gen.h' > d", depfile: d, outputs: copy}}
                  Generate: {type: exec, with: {run: sleep 0.2; cp in gen.h, inputs: in, outputs: gen.h}}
                """);
    project.pack("-j1").succeeds();
    rest(project).write("in", "2").pack().succeeds();
    assertThat(project.read("copy")).isEqualTo("2");
  }

  @Test
  void aKeptOutlineIsTheOneThatWasReadAndNeverHoldsAVar() throws Exception {
    var project =
        new Project(folder)
            .pipeline(
                "vars: {token: none}\nstages: {A: {type: exec, timeout: 1m, each: [a, b], with: {run: [test, -n, '${token}'], env: {B: '1', A: '2'}}}}");
    project.pack("--var", "token=secret").succeeds();
    project.run("grep", "-rq", "secret", ".pack").exits(1);
    project.pack().succeeds();
    var layout = new Layout(new Folders(folder, folder));
    Outline read =
        Loader.load(
            new PipelineFile(layout, "pipeline.yaml"),
            new Plugins(List.of(), layout.folders()),
            new Overrides(Map.of(), Map.of()));
    new KeptOutline(layout, project.path("pipeline.yaml")).keep(read);
    assertThat(new KeptOutline(layout, project.path("pipeline.yaml")).find()).contains(read);
    project.pipeline(project.read("pipeline.yaml").replace("-n", "-z"));
    assertThat(new KeptOutline(layout, project.path("pipeline.yaml")).find()).isEmpty();
    project.pack().exits(1);
  }
}
