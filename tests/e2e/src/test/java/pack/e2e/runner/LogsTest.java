package pack.e2e.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;

class LogsTest {
  @TempDir Path folder;

  @Test
  void theLogIsTheSameAtAnyJobCountColdOrUpToDate() throws Exception {
    var project =
        new Project(folder)
            .write("in", "")
            .pipeline(
                """
                stages:
                  Last: {type: exec, needs: First, with: {run: seq 2000, inputs: in}}
                  First:
                    type: exec
                    each: {Slow: {env: {WAIT: "0.2"}}, Quick: {env: {WAIT: "0"}}}
                    with: {run: 'echo out; sleep $WAIT; echo err > /dev/stderr', inputs: in}
                """);
    project.pack("-j1").succeeds();
    String log = project.log();
    assertThat(log)
        .startsWith(
            """
            Executing selected stages:
            First + Last
            Start packing
            ====================================== First =====================================
            ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~ Slow ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
            First[Slow]: out
            First[Slow]: err
            ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~ Quick ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
            First[Quick]: out
            First[Quick]: err
            ====================================== Last ======================================
            Last: 1
            """)
        .endsWith("Last: 2000\nDone packing\n");
    project.pack("-j8", "--force").succeeds();
    assertThat(project.log()).isEqualTo(log);
    assertThat(project.read("logs/LastPack.timed.log"))
        .containsPattern("\\d\\.\\d{3} First\\[Slow]: err");
    JsonNode trace = new ObjectMapper().readTree(project.read("logs/trace.json"));
    assertThat(trace.findValuesAsText("cat")).containsExactly("First", "First", "Last");
    assertThat(project.pack("-q").succeeds().all()).isEmpty();
    assertThat(project.tasks("up-to-date")).hasSize(3);
    assertThat(project.log()).isEqualTo(log);
    project.pack("--stages", "First", "-v").succeeds().prints("First[Quick]: out");
    assertThat(project.read("logs/stages/Last.log")).endsWith("Last: 2000\n");
  }

  @Test
  void aFailureIsOnTheConsoleAndKeepGoingRunsTheRest() throws Exception {
    var project =
        new Project(folder)
            .pipeline(
                """
                stages:
                  Bad: {type: exec, with: {run: "echo the cause; exit 3"}}
                  Next: {type: exec, needs: Bad, with: {run: "true"}}
                  Free: {type: exec, with: {run: echo free}}
                  Absent: {type: exec, with: {run: [no-such-program]}}
                """);
    project.pack("-q", "-j1").exits(1).prints("Bad: the cause", "exited with code 3");
    assertThat(project.tasks("blocked")).containsExactly("Next", "Free", "Absent");
    project.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", folder + "/summary.md");
    project
        .pack("-k")
        .exits(1)
        .prints("no such program on PATH", "\n::error title=Bad::the command exited with code 3\n");
    assertThat(project.log()).contains("Free: free\n").endsWith("Packing failed: Bad + Absent\n");
    assertThat(project.report().get("status").asText()).isEqualTo("failed");
    assertThat(project.read("summary.md")).contains("| Next | blocked |");
    project
        .pipeline("stages: {A: {type: x}}")
        .pack()
        .exits(2)
        .prints("::error title=pack,file=pipeline.yaml,line=1,col=20::");
  }

  @Test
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
  void aFullDiskIsAClearMessage() throws Exception {
    var project = new Project(folder).pipeline("stages: {A: {type: exec, with: {run: echo}}}");
    Files.createDirectories(project.path("logs"));
    Files.createSymbolicLink(project.path("logs/LastPack.timed.log"), Path.of("/dev/full"));
    project.pack().exits(1).prints("LastPack.timed.log: No space left on device. Free some space");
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
