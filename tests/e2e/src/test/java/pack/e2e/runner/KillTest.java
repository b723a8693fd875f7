package pack.e2e.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pack.e2e.Project;
import pack.e2e.Started;

@Tag("slow")
class KillTest {
  /** Leaves a plain grandchild, one in a new session, one with no environment, one that is deaf. */
  private static final String FAMILY =
      """
      #!/bin/sh
      trap 'echo cleaned > cleaned; exit 1' TERM
      sleep 600 & echo $! >> pids
      setsid sleep 600 & echo $! >> pids
      env -i sleep 600 & echo $! >> pids
      (trap '' TERM; exec sleep 600) & echo $! >> pids
      echo $$ >> pids
      echo so far
      touch started
      wait
      """;

  @TempDir Path folder;

  private static boolean isRunning(String pid) {
    try {
      return !Files.readString(Path.of("/proc", pid, "stat")).contains(") Z ");
    } catch (IOException _) {
      return false;
    }
  }

  private static void assertAllEnded(Project project) throws IOException {
    assertThat(project.read("pids").lines()).isNotEmpty().noneMatch(KillTest::isRunning);
  }

  /** A shell's background job ignores SIGINT, and so would a JVM that it starts. */
  private static Started startInterruptible(Project project) throws IOException {
    return project.start(List.of("env", "--default-signal=INT", Project.HOME + "/bin/pack"));
  }

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143", "KILL, 137"})
  void aSignalLeavesNoProcessAndNothingThatCountsAsDone(String signal, int code) throws Exception {
    var project = new Project(folder).script("family", FAMILY);
    project.pipeline("stages: {A: {type: exec, with: {run: [./family], inputs: family}}}");
    Started pack = startInterruptible(project);
    pack.await(() -> Files.exists(project.path("started")));
    project.run("kill", "-" + signal, Long.toString(pack.process().pid())).succeeds();
    pack.finish().exits(code);
    assertThat(project.log()).endsWith("Packing interrupted\n");
    assertThat(project.report().get("status").asText()).isEqualTo("interrupted");
    if (signal.equals("KILL")) {
      // Whatever takes the lock next waits for the watchdog to finish.
      project.pack("clean").succeeds();
    } else {
      assertThat(project.log()).contains("A: so far");
    }
    assertAllEnded(project);
    assertThat(project.path("cleaned")).exists();
    project.pack("why").prints("A: would run");
  }

  /** As with srun, whose helper frees the cluster's job when its pipe from srun closes. */
  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void eachDeafCommandIsKilledBeforeItsHelper(String signal) throws Exception {
    var project = new Project(folder);
    project.script(
        "launcher",
        """
        #!/bin/sh
        trap '' TERM
        mkfifo pipe-$1
        (read -r _ < pipe-$1; sleep 0.1; touch freed-$1) &
        exec 3> pipe-$1
        echo $$ >> pids
        exec sleep 600
        """);
    project.pipeline(
        "stages: {A: {type: exec, each: [a, b], with: {run: [./launcher, '${each}']}}}");
    Started pack = project.write("pids", "").startPack("-j2");
    pack.await(() -> project.read("pids").lines().count() == 2);
    project.run("kill", "-" + signal, Long.toString(pack.process().pid())).succeeds();
    pack.finish();
    // Whatever takes the lock next waits for the watchdog to finish.
    project.pack("clean").succeeds();
    assertAllEnded(project);
    assertThat(project.path("freed-a")).exists();
    assertThat(project.path("freed-b")).exists();
  }

  @Test
  void aTimeoutEndsTheWholeFamily() throws Exception {
    var project = new Project(folder).script("family", FAMILY);
    project.pipeline("stages: {A: {type: exec, timeout: 1s, with: {run: [./family]}}}");
    project.pack().exits(1).prints("A: ERROR: timed out after 1s");
    assertAllEnded(project);
  }

  @Test
  void aChildLeftInTheBackgroundIsEndedAndAFailedTaskRetried() throws Exception {
    var project =
        new Project(folder)
            .pipeline(
                """
                stages:
                  A: {type: exec, with: {run: 'sleep 6000 & echo $! > pids'}}
                  B: {type: exec, retries: 2, with: {run: 'echo >> tries; wc -l < tries; [ $(wc -l < tries) = 3 ]'}}
                """);
    project.pack().succeeds().prints("Attempt 2 of 3 failed");
    assertAllEnded(project);
    assertThat(project.log()).endsWith("=\nB: 3\nDone packing\n");
  }

  @Test
  void aSecondPackSaysWhomItWaitsForAndWaits() throws Exception {
    var project = new Project(folder).write("in", "");
    project.pipeline(
        "stages: {A: {type: exec, with: {inputs: in, run: 'echo >> runs; until [ -e go ]; do sleep 0.05; done'}}}");
    Started first = project.startPack("-j1");
    first.await(() -> Files.exists(project.path("runs")));
    Started second = project.startPack();
    second.await(() ->
        second.printed().contains("Waiting for process " + first.process().pid() + " (pack -j1)"));
    project.write("go", "");
    first.finish().succeeds();
    second.finish().succeeds();
    assertThat(project.read("runs")).isEqualTo("\n");
  }

  @Test
  void aTaskThatStartsPackInItsOwnWorkspaceIsRefused() throws Exception {
    new Project(folder)
        .env("PACK", Project.HOME + "/bin/pack")
        .pipeline("stages: {A: {type: exec, with: {run: '\"$PACK\"'}}}")
        .pack()
        .exits(1)
        .prints("would wait for ever");
  }

  @Test
  void afterAKillAtAnyMomentTheNextRunEqualsACleanBuild() throws Exception {
    var yaml = new StringBuilder("stages:\n");
    for (int i = 1; i <= 12; i++) {
      String input = i == 1 ? "seed" : "out/" + i / 2;
      yaml.append(
          "  T%d: {type: exec, with: {run: 'cat %s >> out/%1$d; sleep 0.02; echo %1$d >> out/%1$d; tail -2 out/%1$d', inputs: %2$s, outputs: out/%1$d}}\n"
              .formatted(i, input));
    }
    var project = new Project(folder.resolve("killed")).pipeline(yaml.toString());
    var clean = new Project(folder.resolve("clean")).pipeline(yaml.toString());
    var random = new Random(11);
    for (int round = 0; round < 8; round++) {
      Started pack = project.write("seed", "seed " + round + "\n").startPack("-j3");
      Thread.sleep(150 + random.nextInt(400));
      if (random.nextInt(3) == 0) {
        pack.process().destroy();
      } else {
        pack.process().destroyForcibly();
      }
      pack.finish();
      project.pack().succeeds();
      clean.write("seed", "seed " + round + "\n").run("rm", "-rf", "out", ".pack").succeeds();
      clean.pack().succeeds();
      project.run("diff", "-r", "out", "../clean/out").succeeds();
      assertThat(project.log()).isEqualTo(clean.log());
    }
  }
}
