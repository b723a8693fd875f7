package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static pack.stages.opencl.Fixtures.drain;
import static pack.stages.opencl.Fixtures.reason;
import static pack.stages.opencl.Fixtures.rows;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;
import pack.testkit.Result;

/** The lists of {@code known}, in whole runs. */
class KnownFailuresTest {
  private static final String SETTINGS =
      "known: ci\nsuites: {s: {list: ls does, run: 'echo $test >>ran; . does/$test'}}";
  private static final String FAILS = "ci/no-fails.txt";
  private static final String FLAKE = "rm marker || ! touch marker";

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void writeASuite() throws IOException {
    project = Fixtures.project(folder, SETTINGS).write("does/a", "true").write("does/b,c", "false");
    project.write(FAILS, "\uFEFF# Rounds wrongly.\r\n\r\n  s/b,c , Fail \r\n");
  }

  @Test
  void aListedFailureIsGreenAndKeepsItsStatus() throws Exception {
    assertThat(rows(project.pack("--strict").succeeds()))
        .containsExactly("s/a: passed", "s/b,c: failed, known");
    assertThat(drain(project, "ran")).hasSize(2);
    assertThat(
            new ObjectMapper().readTree(project.read("out/test/Test/verdict.json")).path("known"))
        .hasToString("[{\"name\":\"s/b,c\",\"platform\":\"no device\",\"status\":\"failed\"}]");
    project.pack("--rerun-failed").succeeds().prints("No test failed in the last run");
  }

  @Test
  void anotherKindOfFailureIsNewAndRunsOnceMore() throws Exception {
    Result run = project.write("does/b,c", "kill -SEGV $$").pack().exits(1);
    assertThat(rows(run)).contains("s/b,c: crashed");
    assertThat(reason(run, "s/b,c")).isEqualTo("was killed by SIGSEGV (listed as Fail)");
    assertThat(drain(project, "ran")).containsExactlyInAnyOrder("a", "b,c", "b,c");
  }

  @Test
  void aListedFailureThatPassesFailsTheRunWithTheLineToDelete() throws Exception {
    project
        .write("does/b,c", "true")
        .pack()
        .exits(1)
        .prints("delete the line \"s/b,c,Fail\" at ci/no-fails.txt:3");
    assertThat(rows(project.pack("--rerun-failed").exits(1))).containsExactly("s/b,c: passed");
  }

  @Test
  void aFlakeFailsTheRunUnlessItIsListedOrTheStageHasRetries() throws Exception {
    assertThat(rows(project.write("does/a", FLAKE).pack().exits(1))).contains("s/a: flaky");
    project.pipeline(Fixtures.pipeline(SETTINGS) + "    retries: 1\n");
    assertThat(rows(project.pack().succeeds())).contains("s/a: flaky");
    project.pipeline(Fixtures.pipeline(SETTINGS)).write("ci/no-flakes.txt", "/a$\n");
    assertThat(rows(project.pack().succeeds())).contains("s/a: failed, known");
    assertThat(rows(project.pack().succeeds())).contains("s/a: passed");
  }

  @Test
  void aSkippedTestDoesNotRunAndSaysWhichListHasIt() throws Exception {
    Result run = project.write("ci/no-skips.txt", "# Slow\nb.c\n").pack().succeeds();
    assertThat(reason(run, "s/b,c")).isEqualTo("ci/no-skips.txt has \"b.c\"");
    assertThat(drain(project, "ran")).containsExactly("a");
  }

  @Test
  void anEntryThatNamesNoTestIsAWarningWhateverTheFilter() throws Exception {
    project.write("ci/device-fails.txt", "s/gone,Crash\n").write("ci/no-skips.txt", "nothing\n");
    Result run = project.pack("--tests", "s/a").succeeds();
    assertThat(run.log().lines().filter(line -> line.contains("WARNING")))
        .containsExactly(
            "Test: WARNING: ci/device-fails.txt:1: \"s/gone,Crash\" names no test",
            "Test: WARNING: ci/no-skips.txt:1: \"nothing\" names no test");
    project.pack("--strict").exits(1);
  }

  @Test
  void aListForAnotherMachineIsANoteAndCountsForNothing() throws Exception {
    project.write("ci/cuda-fails.txt", "s/a,Fail\ns/gone,Fail\n");
    assertThat(project.pack("--strict").succeeds().log())
        .contains("NOTE: ci/cuda-fails.txt matches no platform of this machine");
  }

  @Test
  void anUpdateTouchesOnlyWhatRanAndKeepsTheRestAsItWasSaved() throws Exception {
    project.write("does/d", "kill -SEGV $$").write("does/e.f", FLAKE).write("does/b,c", "true");
    project.pack("--update-known", "--skip-tests", "s/b,c").succeeds();
    assertThat(project.read(FAILS))
        .isEqualTo("\uFEFF# Rounds wrongly.\r\n\r\n  s/b,c , Fail \r\ns/d,Crash\r\n");
    assertThat(project.read("ci/no device-flakes.txt")).isEqualTo("^s/e\\.f$\n");
    project.pack("--update-known").succeeds();
    assertThat(project.read(FAILS)).isEqualTo("\uFEFF# Rounds wrongly.\r\n\r\ns/d,Crash\r\n");
    project.pack("--strict").succeeds();
  }

  @Test
  void aReusedResultFollowsTheLists() throws Exception {
    project.pipeline(
        Fixtures.pipeline(SETTINGS.replace("run:", "inputs: [does], run:").replace(">>ran", "")));
    project.pack().succeeds();
    assertThat(rows(project.pack().succeeds())).contains("s/b,c: failed, known, reused");
    assertThat(project.write(FAILS, "s/a,Fail").pack().exits(1).ran()).isEmpty();
  }

  @Test
  void neitherAListNorXfailCoversATestThatCouldNotStart() throws Exception {
    project.write("does/b,c", "./never-built").pack().exits(1);
    project.write(FAILS, "").pack("--update-known").exits(1);
    assertThat(project.read(FAILS)).isEmpty();
    project.pipeline(
        Fixtures.pipeline("commands: {gone: {run: [./never-built], expect: {xfail: {'*': bug}}}}"));
    assertThat(rows(project.pack().exits(1))).containsExactly("gone: failed");
  }

  @Test
  void aBadLineIsAnErrorWithItsPlace() throws Exception {
    project
        .write(FAILS, "\ns/a,Broken")
        .pack("--update-known")
        .exits(1)
        .prints("ci/no-fails.txt:2: a line is");
    assertThat(project.read(FAILS)).isEqualTo("\ns/a,Broken");
    project
        .write(FAILS, "")
        .write("ci/no-skips.txt", "a(")
        .pack()
        .exits(1)
        .prints("no-skips.txt:1: this is not");
    try (var big = new RandomAccessFile(project.path(FAILS).toFile(), "rw")) {
      big.setLength(257 << 20);
    }
    project.pack().exits(1).prints("ci/no-fails.txt is larger than the limit of 256 MB");
  }
}
