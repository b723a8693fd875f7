package pack.app.shortcut;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.api.Folders;
import pack.app.disk.Layout;
import pack.app.pipeline.Lazy;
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
  private static Project rest(Project project, String... words) throws Exception {
    for (int round = 0; round < 100; round++) {
      project.pack(words).succeeds();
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
  void aLongLogOfAStageComesBackAndNoSecretIsNoted() throws Exception {
    var project =
        new Project(folder)
            .pipeline(
                "vars: {token: none}\nstages: {Say: {type: exec, with: {run: seq 20000, inputs: pipeline.yaml}}}");
    rest(project).write("logs/stages/Say.log", "").pack().succeeds();
    assertThat(project.read("logs/stages/Say.log")).contains("Say: 20000");
    project.pack("--var", "token=secret").succeeds();
    project.run("grep", "-rq", "secret", ".pack").exits(1);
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
  void aKeptPlanLastsAsLongAsItsFileAndNeverHoldsAVar() throws Exception {
    var project =
        new Project(folder)
            .pipeline(
                "vars: {token: none}\nstages: {A: {type: exec, timeout: 1m, each: [a, b], with: {run: [test, -n, '${token}'], env: {B: '1', A: '2'}}}}");
    project.pack("--var", "token=secret").succeeds();
    project.run("grep", "-rq", "secret", ".pack").exits(1);
    project.pack().succeeds();
    Path kept = project.path(".pack/pipeline.yaml.plan");
    FileTime written = Files.getLastModifiedTime(kept);
    assertThat(project.pack().succeeds().ran()).containsExactly("A[a]", "A[b]");
    assertThat(Files.getLastModifiedTime(kept)).isEqualTo(written);
    project.pipeline(project.read("pipeline.yaml").replace("-n", "-z"));
    project.pack().exits(1);
  }

  @Test
  void oneRunWithNothingToDoIsEnoughHoweverManyFilesItIsTheFirstToNote() throws Exception {
    var project =
        new Project(folder)
            .pipeline("stages: {Say: {type: exec, with: {run: 'true', inputs: in/*}}}");
    for (int i = 0; i < 1500; i++) {
      project.write("in/" + i, "");
    }
    for (int run = 0; run < 3; run++) {
      // So that the files are old enough for a note of them.
      Thread.sleep(100);
      project.pack().succeeds();
    }
    assertThat(project.read("logs/trace.json")).doesNotContain("Say");
  }

  @Test
  void aKeptOutlineIsTheOneThatWasRead() throws Exception {
    new Project(folder)
        .pipeline(
            "stages: {A: {type: exec, timeout: 1m, each: [a, b], with: {run: [test, -n, x], env: {B: '1', A: '2'}}}}");
    var layout = new Layout(new Folders(folder, folder));
    Outline read =
        Loader.load(
            new PipelineFile(layout, "pipeline.yaml"),
            new Plugins(List.of(), layout.folders()),
            new Overrides(Map.of(), Map.of()));
    assertThat(Codec.read(Codec.write(read).orElseThrow()))
        .usingRecursiveComparison()
        .withEqualsForType((a, b) -> a.get().equals(b.get()), Lazy.class)
        .isEqualTo(read);
  }

  /** Say reads here/f, which is Write's output once here leads to there. */
  private Project twoFolders() throws Exception {
    return new Project(folder)
        .write("here/f", "old")
        .write("in", "new")
        .pipeline(
            """
            stages:
              Say: {type: exec, with: {run: cat here/f, inputs: here/f}}
              Write: {type: exec, with: {run: cp in there/f, inputs: in, outputs: there/f}}
            """);
  }

  @Test
  void aKeptGraphIsPlannedAnewWhenAFolderBecomesALink() throws Exception {
    Project project = twoFolders();
    assertThat(project.pack("--stages", "Say").succeeds().ran()).containsExactly("Say");
    project.run("sh", "-c", "rm -r here; ln -s there here").succeeds();
    assertThat(project.pack("--stages", "Say").succeeds().ran()).containsExactly("Write", "Say");
  }

  @Test
  void aFolderThatHasMovedBehindALinkBringsItsWriterIntoTheRun() throws Exception {
    Project project = twoFolders();
    rest(project, "--stages", "Say").run("sh", "-c", "mv here there; ln -s there here").succeeds();
    assertThat(project.pack("--stages", "Say").succeeds().ran()).containsExactly("Write", "Say");
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/../x.h", "src/link"})
  void aPathThatClimbsOutOfAFolderIsFollowedAnewWhenThatBecomesALink(String input)
      throws Exception {
    var project =
        new Project(folder)
            .write("src/a.c", "")
            .write("x.h", "old")
            .write("other/x.h", "new")
            .pipeline(
                "stages: {Say: {type: exec, with: {run: cat %s, inputs: %s}}}"
                    .formatted(input, input));
    Files.createSymbolicLink(project.path("src/link"), Path.of("../x.h"));
    rest(project).run("sh", "-c", "mv src other; ln -s other/src src").succeeds();
    assertThat(project.pack().succeeds().log()).contains("Say: new");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "with: {run: \"echo 'd: here/sub/f' > d\", depfile: d}",
        "eachFile: ./*.txt, with: {run: 'true', inputs: 'here/${stem}/f'}"
      })
  void aFolderThatOnlyTheRunKnowsOfIsNoticedBehindALink(String reader) throws Exception {
    var project =
        new Project(folder)
            .write("here/sub/f", "old")
            .write("sub.txt", "new")
            .pipeline(
                """
                stages:
                  Say: {type: exec, %s}
                  Write: {type: exec, with: {run: cp sub.txt there/f, inputs: sub.txt, outputs: there/f}}
                """
                    .formatted(reader));
    rest(project, "--stages", "Say");
    project.run("sh", "-c", "mv here/sub there; ln -s ../there here/sub").succeeds();
    assertThat(project.pack("--stages", "Say").exits(1).log()).contains("which Write writes");
  }

  @Test
  void aKeptGraphHasTheGatesAndOrderOfThePlannedOne() throws Exception {
    var project =
        new Project(folder)
            .pipeline(
                """
                stages:
                  Last: {type: exec, needs: Each, with: {run: echo last}}
                  Each: {type: exec, each: [a, b], after: Off, with: {run: 'echo $each; test ! -e bad'}}
                  Off: {type: exec, default: false, with: {run: echo off}}
                """);
    String log = project.pack("--stages", "Last").succeeds().log();
    assertThat(project.pack("--stages", "Last").succeeds().log())
        .isEqualTo(log)
        .doesNotContain("off");
    assertThat(project.write("bad", "").pack("-k").exits(1).tasks("blocked"))
        .containsExactly("Last");
  }
}
