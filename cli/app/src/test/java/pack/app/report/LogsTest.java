package pack.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;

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
    project.pack("-k").exits(1).prints("no such program on PATH");
    assertThat(project.log()).contains("Free: free\n").endsWith("Packing failed: Bad + Absent\n");
    assertThat(project.report().get("status").asText()).isEqualTo("failed");
  }

  @Test
  void aFullDiskIsAClearMessage() throws Exception {
    var project = new Project(folder).pipeline("stages: {A: {type: exec, with: {run: echo}}}");
    Files.createDirectories(project.path("logs"));
    Files.createSymbolicLink(project.path("logs/LastPack.timed.log"), Path.of("/dev/full"));
    project.pack().exits(1).prints("LastPack.timed.log: No space left on device. Free some space");
    assertThat(project.report().get("status").asText()).isEqualTo("failed");
  }

  @Test
  void aRunThatCannotStartReplacesTheLastResultButALookDoesNot() throws Exception {
    var project = ResultsStage.project(folder, "a P PASSED");
    project.pack().succeeds();
    project.pack("-n", "--stages", "Absent").exits(2);
    project.pack("why", "Absent").exits(2);
    assertThat(project.log()).endsWith("Done packing\n");

    project.pack("--stages", "Absent").exits(2);
    assertThat(project.report().get("status").asText()).isEqualTo("failed");
    assertThat(project.log()).contains("Absent").endsWith("Packing failed\n");
    assertThat(project.read("logs/report.html")).contains("Absent").doesNotContain("passed");
    assertThat(project.path("logs/junit")).doesNotExist();

    project.pack().succeeds();
    project.pipeline("stages: [").pack().exits(2);
    assertThat(project.report().get("error").asText()).startsWith("pipeline.yaml:");
  }

  @Test
  void aReportThatCannotBeWrittenFailsTheRunAndTheOthersSaySo() throws Exception {
    var project = ResultsStage.project(folder, "a P PASSED").write("logs/trace.json/mine", "kept");
    project.pack().exits(1).prints("cannot write logs/trace.json", "Packing failed");
    assertThat(project.report().get("status").asText()).isEqualTo("failed");
    assertThat(project.report().get("tests")).hasSize(1);
    assertThat(project.log())
        .contains("ERROR: cannot write logs/trace.json")
        .endsWith("Packing failed\n");
    assertThat(project.read("logs/trace.json/mine")).isEqualTo("kept");
  }

  @Test
  void onlyPacksOwnFilesAreRemovedEvenWithoutItsState() throws Exception {
    var project = ResultsStage.project(folder, "a P&Q PASSED");
    project.pack().succeeds();
    String own = project.read("logs/junit/TEST-Test.P_Q.xml");
    var foreign =
        List.of(
            "junit/pytest.xml",
            "junit/TEST-copy.xml",
            "junit/TEST-Test.R.xml",
            "runs/0001-mine.json",
            "stages/notes.log",
            "merged/junit/TEST-copy.xml");
    for (String name : foreign) {
      project.write("logs/" + name, own);
    }
    project.run("rm", "-r", ".pack").succeeds();
    project.write("results", "a R PASSED").pack().succeeds();
    project.pack("merge-reports", "logs").succeeds();
    assertThat(project.path("logs/junit/TEST-Test.P_Q.xml")).doesNotExist();
    assertThat(project.read("logs/junit/TEST-Test.R-2.xml")).contains("name=\"Test.R\"");
    project.pipeline("stages: {A: {type: exec, with: {run: echo}}}").pack().succeeds();
    assertThat(project.path("logs/junit/TEST-Test.R-2.xml")).doesNotExist();
    for (String name : foreign) {
      assertThat(project.read("logs/" + name)).isEqualTo(own);
    }
  }

  @Test
  void aUsersFileUnderANameThatPackNeedsIsRenamed() throws Exception {
    var project = ResultsStage.project(folder, "a P PASSED");
    var names =
        List.of(
            "report.json",
            "report.html",
            "trace.json",
            "LastPack.log",
            "LastPack.timed.log",
            "stages/Test.log");
    for (String name : names) {
      project.write("logs/" + name, "mine");
    }
    project.pack().succeeds().prints("report.html, so it is now report.html.kept");
    assertThat(project.pack("--force").succeeds().all()).doesNotContain("kept");
    for (String name : names) {
      assertThat(project.read("logs/" + name + ".kept")).isEqualTo("mine");
    }
  }

  @Test
  void theCommandLineIsRecordedWithoutSecretsButARerunLineIsShownWhole() throws Exception {
    var project = ResultsStage.project(folder, "a P FAILED");
    project.pipeline(project.read("pipeline.yaml") + "vars: {token: '', other: ''}\n");
    project
        .pack("--var", "token=it's hush", "--var=other=hush", "-fpipeline.yaml")
        .exits(1)
        .prints(
            "pack exec --var 'token=it'\\''s hush' --var other=hush -f pipeline.yaml --test a\n");
    JsonNode run = project.report().get("run");
    assertThat(run.get("command").asText())
        .isEqualTo("pack --var token=... --var other=... -f pipeline.yaml");
    assertThat(run.get("started").asText()).matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ");
    assertThat(run.get("host").asText()).isEqualTo(project.run("uname", "-n").out().strip());
    assertThat(project.run("grep", "-r", "hush", "logs").exits(1).out()).isEmpty();
  }

  @Test
  void aUrlLosesItsLoginAndItsQuery() {
    var arguments =
        new Arguments(List.of("--cache", "https://me:p@/ss@host/c?key=1", "--cache=http://host/c"));
    assertThat(arguments.command())
        .isEqualTo("pack --cache 'https://...@host/c?...' --cache=http://host/c");
    assertThat(arguments.hide("bad: https://me:p@/ss@host/c?key=1"))
        .isEqualTo("bad: https://...@host/c?...");
  }
}
