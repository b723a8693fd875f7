package pack.e2e.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Started;

/** {@code launcher: [srun]}. Tests are then children of Slurm, which pack cannot signal itself. */
@Tag("slow")
class SlurmTest {
  /** A child that ignores SIGTERM keeps srun waiting until pack has to kill that. */
  private static final String FAMILY =
      """
      #!/bin/sh
      sleep 6000 & echo $! >> pids
      ([ $1 = deaf ] && trap '' TERM; exec sleep 6000) & echo $! >> pids
      echo $$ >> pids
      touch started
      wait
      """;

  private static Cluster cluster;
  private Project project;

  @BeforeAll
  static void startCluster(@TempDir Path folder) throws Exception {
    cluster = new Cluster(folder);
    cluster.start();
  }

  @AfterAll
  static void stopCluster() throws Exception {
    cluster.stop();
  }

  @BeforeEach
  void makeProject(@TempDir Path folder) throws IOException {
    project = cluster.reachFrom(new Project(folder.resolve("мир #1 [a]")));
    project.script("family", FAMILY);
  }

  @AfterEach
  void cleanUp() throws Exception {
    cluster.drain();
    cluster.set("two", "UP");
  }

  private List<String> results() throws IOException {
    return project
        .report()
        .get("tests")
        .valueStream()
        .map(test -> test.get("name").asText() + " " + test.get("status").asText())
        .toList();
  }

  /** A task that Slurm was not told to end sleeps for longer than the tests wait. */
  private void awaitNothingLeft() throws Exception {
    List<String> pids = project.read("pids").lines().toList();
    assertThat(pids).isNotEmpty();
    cluster.await(() -> cluster.jobs().isEmpty() && pids.stream().noneMatch(SlurmTest::isRunning));
  }

  private static boolean isRunning(String pid) {
    try {
      return !Files.readString(Path.of("/proc", pid, "stat")).contains(") Z ");
    } catch (IOException _) {
      return false;
    }
  }

  @Test
  void eachPartitionHasItsOwnPlatforms() throws Exception {
    Machine.needsProgram("clinfo");
    Path pocl = Path.of("/etc/OpenCL/vendors/pocl.icd");
    Machine.needs(Files.exists(pocl), "pocl-opencl-icd");
    project.write("vendors/one/pocl.icd", Files.readString(pocl));
    project.write("vendors/two/gone.icd", "/nonexistent/libgone.so");
    project.script(
        "prolog", "#!/bin/sh\necho \"export OCL_ICD_VENDORS=$PWD/vendors/$SLURM_JOB_PARTITION\"\n");
    project.pipeline(
        """
        vars: {prolog: ""}
        stages:
          Test:
            type: opencl-test
            each: [one, two]
            with:
              launcher: [srun, -p, "${each}", "--task-prolog=${prolog}"]
              require: [Portable Computing Language]
              commands:
                where:
                  run: echo "$SLURM_JOB_PARTITION $PACK_PLATFORM"; clinfo -l | grep -c ^Platform
                  expect: {stdout: "${each} Portable Computing Language\\n1\\n"}
        """);

    project.pack("-k", "--var", "prolog=" + project.path("prolog")).exits(1);

    assertThat(project.log())
        .contains("Test[one]: Switched to platform \"Portable Computing Language\"")
        .containsPattern("Test\\[two]: .*gone")
        .containsPattern("Test\\[two]: ERROR: .*Portable")
        .endsWith("Packing failed: Test\n");
    assertThat(results()).contains("where passed").doesNotContain("where failed");
  }

  @Test
  void outcomesStayDistinctAndADeadlineEndsTheJobButNotItsWait() throws Exception {
    project.write(
        "junit/Remote.java",
        """
        class Remote {
          @org.junit.jupiter.api.Test
          void runs() {
            org.junit.jupiter.api.Assertions.assertNotNull(System.getenv("SLURM_JOB_ID"));
          }
        }
        """);
    project.pipeline(
        """
        stages:
          Test:
            type: opencl-test
            with:
              launcher: [srun, -p, one]
              device: false
              junit: junit
              commands:
                expected: {run: "echo oops >&2; exit 3", expect: {exit: 3, stderr: "oops\\n"}}
                fails: exit 1
                crashes: kill -SEGV $$
                hangs: {run: [./family, deaf], expect: {timeout: 2s}}
          Queued:
            type: opencl-test
            with: {launcher: [srun, -p, two], device: false, timeout: 5s, commands: {late: "true"}}
          Lost:
            type: opencl-test
            with: {launcher: [srun, -p, three], commands: {never: "true"}}
        """);
    cluster.set("two", "DOWN");

    Started pack = project.startPack("-k", "-j6");
    pack.await(() -> cluster.jobs().contains("PENDING"));
    Thread.sleep(Duration.ofSeconds(6));
    cluster.set("two", "UP");

    pack.finish().exits(1).prints("SIGSEGV", "Cannot list the drivers", "partition");

    assertThat(results())
        .containsExactlyInAnyOrder(
            "Remote.runs passed",
            "expected passed",
            "late passed",
            "fails failed",
            "crashes crashed",
            "hangs timed-out");
    awaitNothingLeft();
  }

  @ParameterizedTest
  @CsvSource({"INT, 130, polite", "KILL, 137, deaf"})
  void aSignalEndsJobsThatRunAndJobsThatWait(String signal, int exit, String child)
      throws Exception {
    project.pipeline(
        """
        stages:
          Test:
            type: opencl-test
            each: [one, two]
            with:
              launcher: [srun, -p, "${each}"]
              device: false
              timeout: 1h
              commands: {waits: [./family, %s]}
        """
            .formatted(child));
    cluster.set("two", "DOWN");
    // As at a terminal: pack leads a process group, and the whole group gets the signal.
    Started pack =
        project.start(
            List.of("setsid", "env", "--default-signal=INT", Project.HOME + "/bin/pack", "-j4"));
    pack.await(() -> Files.exists(project.path("started")) && cluster.jobs().contains("PENDING"));

    project.run("kill", "-" + signal, "--", "-" + pack.process().pid()).succeeds();

    pack.finish().exits(exit);
    assertThat(project.log()).endsWith("Packing interrupted\n");
    awaitNothingLeft();
  }
}
