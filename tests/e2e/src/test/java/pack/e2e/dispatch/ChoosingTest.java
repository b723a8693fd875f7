package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

/** Which tests run: filters, reuse, devices, repeats and shards. */
@Tag("slow")
class ChoosingTest {
  @TempDir Path folder;

  @Test
  void aPassIsReusedOnlyWhileItsInputsAndItsDriverAreUnchanged() throws Exception {
    Project project = Stubs.project(folder, "a", "b").script("test.sh", "#!/bin/sh\n");
    project.write("data/1", "").write("other", "");
    project.pipeline(
        Stubs.pipeline(
            """
            commands:
              data: {run: [cat, data/1], inputs: [data/*]}
              script: {run: [./test.sh], inputs: [other]}
              argument: {run: [sh, test.sh], inputs: [other]}
              bare: [./test.sh]
            """));
    project.pack("-j4").succeeds();
    String cold = project.log();

    project.script("test.sh", "#!/bin/sh\n:\n");
    Files.write(project.path("b.so"), new byte[1], StandardOpenOption.APPEND);
    project.pack("-j1").succeeds();
    assertThat(reused(project)).containsExactly("data on a");
    assertThat(project.log()).isEqualTo(cold);

    project.write("data/2", "").pack().succeeds();
    assertThat(reused(project))
        .containsExactly("script on a", "argument on a", "script on b", "argument on b");
  }

  @Test
  void failuresAreRerunByNameUntilTheyPass() throws Exception {
    Project project = Stubs.project(folder, "a", "b");
    String commands = "commands:\n%s  one: 'true'\n  two: test $PACK_PLATFORM = a -o -e mended";
    project.pipeline(Stubs.pipeline(commands.formatted(""))).pack().exits(1);
    project.pipeline(Stubs.pipeline(commands.formatted("  added: 'true'\n")));

    project.pack("--tests", "one", "--platform", "b").succeeds();
    assertThat(Stubs.results(project)).containsExactly("one on b: passed");
    project.write("mended", "").pack("--rerun-failed").succeeds();
    assertThat(Stubs.results(project)).containsExactly("two on b: passed");
    project.pack("--rerun-failed").succeeds().prints("No test failed in the last run");
  }

  @Test
  void eachDeviceGetsAColumnAndOneJobAtATime() throws Exception {
    Project project = Stubs.project(folder, "three");
    project.pipeline(
        Stubs.pipeline(
            """
            jobsPerDevice: 1
            commands:
              x: &alone mkdir busy$PACK_DEVICE_INDEX && sleep 0.05 && rmdir busy$PACK_DEVICE_INDEX
              y: *alone
              third: echo >>runs$PACK_DEVICE_INDEX; test $PACK_DEVICE_INDEX$(wc -l <runs$PACK_DEVICE_INDEX) != 22
            """));

    project.pack("--each-device", "--repeat", "3", "-j8").exits(1);

    assertThat(Stubs.results(project))
        .hasSize(9)
        .filteredOn(result -> !result.endsWith("passed"))
        .containsExactly("third on three / 2: Device C: failed");
    assertThat(project.log()).contains("\"third\" on device 2: FAILED: repeat 2 of 3: exited");
    assertThat(project.read("runs0")).hasSize(3);
  }

  @Test
  void onlyAFlagRewritesExpectationsAndOnlyWherePlatformsAgree() throws Exception {
    Project project = Stubs.project(folder, "a", "b");
    String old = "# Kept.\nstdout: |\n  on *\n  old\ntimeout: 60s\n";
    project.write("same.yaml", old).write("varies.yaml", "stdout: a\n");
    project.pipeline(
        Stubs.pipeline(
            """
            commands:
              same: {run: 'echo on $PACK_PLATFORM; echo "2 * 3"', expectFile: same.yaml}
              varies: {run: echo $PACK_PLATFORM, expectFile: varies.yaml}
            """));

    project.pack().exits(1);
    assertThat(project.read("same.yaml")).isEqualTo(old);
    project.pack("--update-expected").exits(1).prints("varies.yaml was not updated");

    assertThat(project.read("same.yaml")).isEqualTo(old.replace("old", "2 \\* 3"));
    assertThat(project.read("varies.yaml")).isEqualTo("stdout: a\n");
  }

  private static List<String> reused(Project project) throws IOException {
    return Stubs.results(project).stream()
        .filter(result -> result.endsWith(", reused"))
        .map(result -> result.split(":")[0])
        .toList();
  }
}
