package pack.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
  @TempDir Path folder;

  private List<String> runs() throws Exception {
    try (Stream<Path> files = Files.list(folder.resolve("logs/runs"))) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @Test
  void itShowsWhatChangedBetweenTheLastTwoFullRuns() throws Exception {
    var project =
        ResultsStage.project(
            folder,
            "same P PASSED",
            "breaks P PASSED",
            "mends P FAILED",
            "goes P PASSED",
            "slows P PASSED PLAIN 400",
            "worse P FAILED KNOWN",
            "hides P PASSED");
    project.pack().exits(1);
    project.pack("diff").exits(2).prints("only one full run");
    project
        .write("driver", "2.0")
        .write(
            "results",
            "same P PASSED\nbreaks P FAILED\nmends P PASSED\ncomes P PASSED\nslows P PASSED PLAIN 900\nworse P CRASHED\nhides P SKIPPED")
        .pack()
        .exits(1);
    project.write("filter", "").write("results", "breaks P FAILED").pack().exits(1);
    assertThat(project.pack("diff").exits(1).out())
        .endsWith(
            """
            Driver P: 1.0 -> 2.0

            Broke:
              Test breaks on P: passed -> failed: reason of breaks
              Test worse on P: failed (known) -> crashed: reason of worse

            Vanished:
              Test hides on P: passed -> skipped: reason of hides
              Test goes on P: was passed

            Mended:
              Test mends on P: failed -> passed

            Appeared:
              Test comes on P: passed

            Slower:
              Test slows on P: 400ms -> 900ms

            2 broke, 2 vanished, 1 mended, 1 appeared, 1 slower
            """);
    assertThat(project.read("logs/report.html"))
        .containsPattern("passed\">✓</span><span class=FAILED [^>]*>✗</span> <small>last passed 2");
  }

  @Test
  void aRunThatOnlyReusedResultsIsKeptIfTheyDiffer() throws Exception {
    var project = ResultsStage.project(folder, "a P PASSED", "b P PASSED");
    project.pack().succeeds();
    project.pack().succeeds();
    assertThat(runs()).hasSize(1);
    project.write("results", "a P PASSED").pack().succeeds().prints("(1 reused)");
    project.pack("diff").exits(1).prints("Test b on P: was passed");
  }

  @Test
  void thirtyRunsAreKeptAndRerunsNeverPushOutTheFullOnes() throws Exception {
    var project = ResultsStage.project(folder, "a P PASSED");
    for (int i = 1; i <= 34; i++) {
      project.write(i > 3 ? "filter" : "other", "").pack("--force").succeeds();
    }
    assertThat(runs())
        .hasSize(30)
        .map(name -> name.substring(0, 4))
        .startsWith("0002", "0003", "0007")
        .endsWith("0034");
    project.pack("diff").succeeds().prints("No test has changed");
  }

  @Test
  void itReadsTheFirstReleasesReportsAndRefusesWhatIsNoReport() throws Exception {
    String released =
        """
        {"version": 1, "status": "passed", "ms": 5, "stages": [], "platforms": [], "shard": null,
         "tasks": [{"stage": "Test", "instance": "", "name": "Test", "status": "ran", "ms": 1, "why": "", "error": ""}],
         "tests": [{"stage": "Test", "instance": "", "name": "a", "platform": "P", "status": "passed",
                    "ms": 1, "reused": false, "reason": "", "output": "", "diff": ""}]}
        """;
    var project = ResultsStage.project(folder, "a P TIMED_OUT").write("old/report.json", released);
    project.pack().exits(1);
    project.pack("diff", "old", "logs").exits(1).prints("Test a on P: passed -> timed out");
    project.pack("diff", "logs/report.json", "old").succeeds().prints("1 mended");
    project.pack("diff", "old").exits(2).prints("OLD and NEW");
    project.pack("diff", "old", "absent").exits(2).prints("absent: no such report");
    for (String bad :
        List.of(
            "",
            "[]",
            "{\"version\": 1}",
            released.substring(0, 200),
            released.replace("\"tests\": [", "\"tests\": [null, "))) {
      project.write("bad", bad).pack("diff", "old", "bad").exits(2).prints("report.json");
    }
  }
}
