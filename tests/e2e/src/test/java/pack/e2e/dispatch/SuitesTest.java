package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;

/** What suites and known failures do with several platforms and devices. */
@Tag("slow")
class SuitesTest {
  @TempDir Path folder;

  @Test
  void eachPlatformHasItsOwnNamesTimeoutAndLists() throws Exception {
    Project project = Stubs.project(folder, "one", "two");
    project
        .write("ci/cuda-fails.txt", "s/all,Fail\n")
        .write("ci/o-fails.txt", "# Both.\ns/all,Fail\n");
    project.pipeline(
        Stubs.pipeline(
            """
            known: ci
            perPlatform: {two: {timeout: 500ms, env: {WAIT: "600"}}}
            suites: {s: {list: 'echo all; echo on-$PACK_PLATFORM', run: 'sleep 0$WAIT; test $test != all'}}
            """));

    project.pack("--update-known").succeeds().prints("ci/cuda-fails.txt matches no platform");

    assertThat(project.read("ci/o-fails.txt")).isEqualTo("# Both.\n");
    assertThat(project.read("ci/one-fails.txt")).isEqualTo("s/all,Fail\n");
    assertThat(project.read("ci/two-fails.txt")).isEqualTo("s/all,Timeout\ns/on-two,Timeout\n");
    project.pack("--strict").succeeds();
    assertThat(Stubs.results(project)).hasSize(4).contains("s/on-one on one: passed");
  }

  @Test
  void aConformanceProgramIsToldItsDeviceWithinItsType() throws Exception {
    Project project = Stubs.project(folder, "three");
    project.script(
        "test_x",
        """
        #!/bin/sh
        [ "$1" = --list ] && exec echo a
        echo $CL_PLATFORM_INDEX $CL_DEVICE_TYPE $CL_DEVICE_INDEX >device$PACK_DEVICE_INDEX
        echo '{"results": {"a": "pass"}}' >"$CL_CONFORMANCE_RESULTS_FILENAME"
        """);
    project.pipeline(Stubs.pipeline("suites: {x: {cts: test_x}}")).pack("--each-device").succeeds();
    assertThat(project.read("device0") + project.read("device1") + project.read("device2"))
        .isEqualTo("0 CL_DEVICE_TYPE_GPU 0\n0 CL_DEVICE_TYPE_GPU 1\n0 CL_DEVICE_TYPE_GPU 2\n");
  }

  @Test
  void aReportOfOclgrindsFailsATestThatSwallowsItsStandardError() throws Exception {
    Stubs.needsHeaders();
    Machine.needsProgram("oclgrind");
    var project = new Project(folder);
    String source = Files.readString(Project.CHECKOUT.resolve("docs/examples/cmake/saxpy.c"));
    project.write("good.c", source).write("bad.c", source.replace("if (i < n) ", ""));
    project
        .run("sh", "-c", "for t in good bad; do gcc $t.c -o $t -lOpenCL || exit; done")
        .succeeds();
    // Each test prints more than a pipe holds.
    project.script(
        "test_x",
        """
        #!/bin/sh
        [ "$1" = --list ] && exec printf 'bad\\ngood\\n'
        for t; do echo $t...; seq 30000; ./$t 61 2>/dev/null; echo $t passed; done
        echo '{"results": {"bad": "pass", "good": "pass"}}' >"$CL_CONFORMANCE_RESULTS_FILENAME"
        """);
    // The second context would empty a plain log file.
    project.pipeline(
        Stubs.pipeline(
            """
            commands: {bad: ./bad 61 2>/dev/null; ./good 61, good: ./good 61}
            suites: {x: {cts: test_x}}
            """));
    project.pack("--platform", "Oclgrind", "-j1").exits(1).prints("Oclgrind reports: Invalid read");
    assertThat(Stubs.results(project))
        .containsExactlyInAnyOrder(
            "bad on Oclgrind: failed",
            "good on Oclgrind: passed",
            "x/bad on Oclgrind: failed",
            "x/good on Oclgrind: passed");
  }
}
