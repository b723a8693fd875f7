package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;

/** Tests that come from a CMake build. */
class CmakeTest {
  private static final String EXAMPLE = "docs/examples/cmake";

  @TempDir Path folder;

  @BeforeEach
  void needsCmake() {
    Machine.needsProgram("ctest");
  }

  @Test
  void theExamplePassesEverywhereAndOclgrindCatchesItsBugs() throws Exception {
    Stubs.needsHeaders();
    Machine.needsProgram("make");
    Machine.needsProgram("oclgrind");
    new Project(folder).copy(EXAMPLE);
    var project = new Project(folder.resolve(EXAMPLE));
    assertThat(Files.readString(Project.CHECKOUT.resolve("docs/testing.md")))
        .contains(project.read("pipeline.yaml"));

    project.pack().succeeds();
    assertThat(Stubs.results(project)).contains("partial-group on Oclgrind: passed");
    assertThat(project.pack("why", "Build").succeeds().out()).containsIgnoringCase("up to date");

    project.write(
        "saxpy.c",
        project
            .read("saxpy.c")
            .replace("if (i < n) y[i] += 2 * x[i];", "y[i] += 2 * x[i]; if (n == 64) y[0] = 0;"));
    project
        .pack("--platform", "Oclgrind")
        .exits(1)
        .prints(
            "\"partial-group\": FAILED: Oclgrind reports: Invalid read of size 4",
            "\"whole-groups\": FAILED: Oclgrind reports: Read-write data race");
  }

  @Test
  void propertiesMeanWhatTheyDoToCtest() throws Exception {
    Project project = Stubs.project(folder).write("build/sub/here", "");
    project.pipeline(Stubs.pipeline("{ctest: build, device: false}"));
    project.write(
        "build/CTestTestfile.cmake",
        """
        function(test name line)
          add_test(${name} /bin/sh -c "${line}")
          set_tests_properties(${name} PROPERTIES ${ARGN})
        endfunction()
        test(env "test $A$B = 1x:y" ENVIRONMENT "A=1" ENVIRONMENT_MODIFICATION "B=set:x\\\\;B=path_list_append:y")
        test(dir "test -e here" WORKING_DIRECTORY "%s")
        test(inverted "false" WILL_FAIL TRUE)
        test(uninverted "true" WILL_FAIL TRUE)
        test(found "echo {12} && false" PASS_REGULAR_EXPRESSION "{[0-9]+}")
        test(missed "echo no" PASS_REGULAR_EXPRESSION "yes")
        test(forbidden "echo ERROR" FAIL_REGULAR_EXPRESSION "ERR")
        test(code "exit 5" SKIP_RETURN_CODE 5)
        test(plain "exit 77" LABELS none)
        test(off "false" DISABLED TRUE)
        test(slow "sleep 600" TIMEOUT 0.2)
        test(user "test -e made" FIXTURES_REQUIRED f)
        test(cleanup "rm made" FIXTURES_CLEANUP f)
        test(setup "sleep 0.1 && touch made" FIXTURES_SETUP f)
        add_test(unbuilt unbuilt-program)
        """
            .formatted(project.path("build/sub")));

    project.pack().exits(1);
    List<String> ours =
        Stubs.results(project).stream()
            .filter(result -> !result.matches(".*: (passed|skipped)"))
            .map(result -> result.split(" ")[0])
            .toList();

    String theirs = project.run("ctest", "--test-dir", "build").out().split("tests FAILED:\n")[1];
    assertThat(ours)
        .containsExactlyInAnyOrder("uninverted", "missed", "forbidden", "plain", "slow", "unbuilt")
        .hasSameElementsAs(theirs.lines().map(line -> line.strip().split(" ")[2]).toList());
    assertThat(Stubs.results(project)).hasSize(15).contains("code on no device: skipped");
  }
}
