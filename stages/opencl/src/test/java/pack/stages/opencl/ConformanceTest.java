package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static pack.stages.opencl.Fixtures.drain;
import static pack.stages.opencl.Fixtures.reason;
import static pack.stages.opencl.Fixtures.rows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;
import pack.testkit.Result;

/** A small program that speaks as those of the conformance suite do. */
class ConformanceTest {
  private static final String PROGRAM =
      """
      #!/bin/sh
      all="good bad crash absent optional"
      [ "$1" = --list ] && [ -z "$OLD" ] && exec printf '\\t%s\\n' $all
      [ "$1" = --list ] && exit 1
      [ "$1" = -list ] && exec printf 'Usage: test_x\\n\\tpid<num>\\nTest names:\\n\\tgood\\n\\tbad\\n'
      echo "$*" >>calls
      code=0 results=
      say() { results="$results${results:+,}\\"$1\\": \\"$2\\""; }
      for test in $all; do
        [ -z "$NO_START" ] || { say $test skip; continue; }
        case " $* " in *" $test "*) ;; *) continue;; esac
        [ $test = absent ] || echo "$test..."
        case $test in
          good) echo "good passed"; say good pass;;
          bad) echo "ERROR: 3 is not 4"; echo "bad FAILED"; say bad fail; code=1;;
          crash) kill -SEGV $$;;
          optional) echo "needs fp16"; echo "optional test not supported"; say optional skip;;
        esac
      done
      [ -z "$NO_START" ] || printf 'No images here\\nTest skipped while initialization\\n'
      echo "{\\"cmd\\": \\"C:\\\\x\\", \\"results\\": {$results}}" >"$CL_CONFORMANCE_RESULTS_FILENAME"
      exit $code
      """;

  @TempDir Path folder;

  private Project suite(String settings) throws IOException {
    return Fixtures.project(folder, "suites: {x: " + settings + "}")
        .script("cts/x/test_x", PROGRAM);
  }

  @Test
  void eachTestGetsItsOwnResultAcrossACrash() throws Exception {
    Project project = suite("{cts: cts/x/test_x}");
    Result run = project.pack().exits(1);
    assertThat(rows(run))
        .containsExactlyInAnyOrder(
            "x/good: passed",
            "x/bad: failed",
            "x/crash: crashed",
            "x/absent: failed",
            "x/optional: skipped");
    assertThat(Stream.of("x/bad", "x/absent", "x/optional").map(name -> reason(run, name)))
        .containsExactly("ERROR: 3 is not 4", "gave no result", "needs fp16");
    assertThat(drain(project, "cts/x/calls"))
        .containsExactly("good bad crash absent optional", "absent optional");
  }

  @Test
  void argumentsAreOptionsOrASubset() throws Exception {
    Project project = suite("{cts: [cts/x/test_x, --wimpy, good, opt*, '64']}");
    assertThat(rows(project.pack().succeeds()))
        .containsExactly("x/good: passed", "x/optional: skipped");
    assertThat(drain(project, "cts/x/calls")).containsExactly("good optional --wimpy 64");
  }

  @Test
  void aPassIsReusedOnlyForTheSameProgramAndOptions() throws Exception {
    String settings = "{cts: [cts/x/test_x, good, %s], inputs: [data]}";
    Project project = suite(settings.formatted("-w")).write("data", "");
    project.pack().succeeds();
    assertThat(rows(project.pack())).containsExactly("x/good: passed, reused");
    assertThat(rows(suite(settings.formatted("-m")).pack())).containsExactly("x/good: passed");
    assertThat(rows(project.script("cts/x/test_x", PROGRAM + "\n").pack()))
        .containsExactly("x/good: passed");
  }

  @Test
  void anOlderProgramListsItsTestsUnderAHeading() throws Exception {
    assertThat(rows(suite("{cts: cts/x/test_x, env: {OLD: '1'}}").pack().exits(1)))
        .containsExactly("x/good: passed", "x/bad: failed");
  }

  @Test
  void aStartThatSkipsIsTakenOnlyForTheChosenTests() throws Exception {
    Result run = suite("{cts: [cts/x/test_x, good, bad], env: {NO_START: '1'}}").pack().exits(1);
    assertThat(rows(run)).containsExactly("x/good: skipped", "x/bad: skipped");
    assertThat(reason(run, "x/bad")).isEqualTo("No images here");
  }

  @Test
  void aCsvListNamesProgramsBesideIt() throws Exception {
    Project project = suite("{cts: [cts/quick.csv, -w]}");
    project.write(
        "cts/quick.csv",
        "\uFEFF# Quick\r\n\r\nX (one) , x/test_x good\r\nCL_DEVICE_TYPE_GPU, Big,x/test_x\r\nY,y/test_y\r\n");
    Result run = project.pack().exits(1);
    assertThat(rows(run)).containsExactly("x/X (one)/good: passed", "x/Y/*: failed");
    assertThat(reason(run, "x/Y/*")).endsWith("there is no file cts/y/test_y");
    assertThat(drain(project, "cts/x/calls")).containsExactly("good -w");
  }
}
