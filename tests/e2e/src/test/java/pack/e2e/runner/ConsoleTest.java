package pack.e2e.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;

class ConsoleTest {
  @TempDir Path folder;

  @Test
  void underGitHubActionsErrorsAreAnnotatedAndTheStagesSummarised() throws Exception {
    var project =
        new Project(folder)
            .env("GITHUB_ACTIONS", "true")
            .env("GITHUB_STEP_SUMMARY", folder + "/summary.md")
            .pipeline(
                """
                stages:
                  Bad: {type: exec, with: {run: "exit 3"}}
                  Next: {type: exec, needs: Bad, with: {run: "true"}}
                """);
    project.pack().exits(1).prints("\n::error title=Bad::the command exited with code 3\n");
    assertThat(project.read("summary.md")).contains("| Next | blocked |");
    project
        .pipeline("stages: {A: {type: x}}")
        .pack()
        .exits(2)
        .prints("::error title=pack,file=pipeline.yaml,line=1,col=20::");
  }

  @Test
  @Tag("slow")
  void aGigabyteOfOutputAndBadBytesBreakNeitherHeapNorLog() throws Exception {
    var project =
        new Project(folder)
            .env("PACK_JAVA_OPTS", "-Xmx96m -Xmn16m")
            .pipeline(
                """
                stages:
                  Loud: {type: exec, with: {run: "yes | head -c 1000000000; echo the end"}}
                  Odd: {type: exec, with: {run: 'cat; printf "a\\377\\000b\\033[31mc\\r\\nd"'}}
                """);
    project.pack("-q").succeeds();
    assertThat(project.log())
        .hasSizeLessThan(1 << 20)
        .contains("more bytes of output", "Loud: the end\n", "Odd: a\uFFFD\uFFFDbc\nOdd: d\n");
  }

  @Test
  void aTerminalGetsColourProgressAndATableUnlessNoColorIsSet() throws Exception {
    Machine.needsProgram("script");
    var project =
        new Project(folder)
            .env("TERM", "xterm")
            .env("NO_COLOR", "")
            .env("PACK", Project.HOME + "/bin/pack");
    // The task ends only once the display has shown it.
    project.pipeline(
        "stages: {Nap: {type: exec, with: {run: 'until grep -q 0/1 screen; do sleep 0.05; done'}}}");
    String screen = project.run("script", "-qfec", "\"$PACK\"", "screen").succeeds().out();
    assertThat(screen).contains("[0/1]", "\033[32m  Nap  ran", "\033[32mDone packing");
    project.env("NO_COLOR", "1");
    assertThat(project.run("script", "-qec", "\"$PACK\"", "/dev/null").succeeds().out())
        .contains("Done packing")
        .doesNotContain("\033");
  }
}
