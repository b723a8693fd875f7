package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static pack.stages.opencl.Fixtures.drain;
import static pack.stages.opencl.Fixtures.reason;
import static pack.stages.opencl.Fixtures.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;
import pack.testkit.Result;

/** A real googletest program, whose tests do what the variable MODE says. */
@Tag("slow")
class GoogletestTest {
  private static final String SOURCE =
      """
      #include <gtest/gtest.h>
      #include <fstream>
      #include <unistd.h>
      static bool is(const char *mode) { return getenv("MODE") && strstr(getenv("MODE"), mode); }
      static void ran(const char *name) { std::ofstream("ran", std::ios::app) << name << "\\n"; }
      TEST(A, Passes) { ran("Passes"); printf("no line break"); }
      TEST(A, Fails) { ran("Fails"); EXPECT_EQ(access("broken", F_OK), -1); }
      TEST(A, Crashes) { if (is("die")) abort(); }
      TEST(A, Hangs) { if (is("die")) sleep(600); }
      TEST(A, Quits) { if (is("die")) _exit(0); }
      TEST(A, Skips) { if (is("die")) GTEST_SKIP() << "no images"; }
      TEST(A, DISABLED_Later) {}
      TEST(B, Leaks) { if (is("late")) atexit(abort); }
      TEST(Same, Same) {}
      struct Up : testing::Test { static void SetUpTestSuite() { ASSERT_FALSE(is("shared")); } };
      TEST_F(Up, Uses) {}
      struct Down : testing::Test { static void TearDownTestSuite() { ASSERT_FALSE(is("shared")); } };
      TEST_F(Down, Uses) {}
      struct P : testing::TestWithParam<int> {};
      TEST_P(P, Is) {}
      INSTANTIATE_TEST_SUITE_P(Few, P, testing::Values(1, 2));
      int main(int argc, char **argv) {
        testing::InitGoogleTest(&argc, argv);
        if (!testing::GTEST_FLAG(list_tests)) ran("process");
        auto &listeners = testing::UnitTest::GetInstance()->listeners();
        if (is("mute")) delete listeners.Release(listeners.default_result_printer());
        return RUN_ALL_TESTS();
      }
      """;

  private static Path program;

  @TempDir Path folder;

  @BeforeAll
  static void build(@TempDir Path folder) throws Exception {
    Fixtures.needs("/usr/include/gtest/gtest.h");
    new Project(folder).write("t.cc", SOURCE).run("g++", "t.cc", "-o", "t", "-lgtest").succeeds();
    program = folder.resolve("t");
  }

  private Project suite(String mode) throws IOException {
    Project project =
        Fixtures.project(
            folder,
            """
            suites: {unit: {gtest: t, inputs: [t], env: {MODE: "%s"}}}
            expect: {unit/A.Hangs: {timeout: %s}}
            """
                .formatted(mode, mode.contains("die") ? "1s" : "60s"));
    Files.copy(program, project.path("t"), StandardCopyOption.COPY_ATTRIBUTES);
    return project;
  }

  @Test
  void aCrashOrAHangIsBlamedOnItsOwnTestAndTheRestGoOn() throws Exception {
    Project project = suite("die").write("broken", "");
    Result run = project.pack().exits(1);
    assertThat(rows(run))
        .containsExactlyInAnyOrder(
            "unit/A.Passes: passed",
            "unit/A.Fails: failed",
            "unit/A.Crashes: crashed",
            "unit/A.Hangs: timed-out",
            "unit/A.Quits: crashed",
            "unit/A.Skips: skipped",
            "unit/A.DISABLED_Later: skipped",
            "unit/B.Leaks: passed",
            "unit/Same.Same: passed",
            "unit/Up.Uses: passed",
            "unit/Down.Uses: passed",
            "unit/Few/P.Is/0: passed",
            "unit/Few/P.Is/1: passed");
    assertThat(reason(run, "unit/A.Skips")).isEqualTo("no images");
    assertThat(reason(run, "unit/A.Fails")).startsWith("t.cc:7: Failure Expected equality");
    assertThat(drain(project, "ran"))
        .containsOnlyOnce("Passes")
        .filteredOn("process"::equals)
        .hasSize(4);
  }

  @Test
  void aFailureDoesNotCostItsBatchThePasses() throws Exception {
    Project project = suite("").write("broken", "");
    String log = project.pack().exits(1).log();
    assertThat(drain(project, "ran")).containsExactly("process", "Passes", "Fails");
    assertThat(project.pack().exits(1).log()).isEqualTo(log);
    assertThat(drain(project, "ran")).containsExactly("process", "Fails");
    Files.delete(project.path("broken"));
    assertThat(rows(project.pack().succeeds()))
        .contains("unit/A.Passes: passed, reused", "unit/A.Fails: passed");
    project.pack("--tests", "unit/B.*").succeeds();
    assertThat(project.pack().succeeds().ran()).isEmpty();
    // The rows that were left over had passed, and must not answer for a new run of the batch.
    project.write("broken", "").pack("--tests", "unit/A.Fails").exits(1);
    assertThat(project.pack().exits(1).tests("failed")).containsExactly("unit/A.Fails");
  }

  @Test
  void aCrashAfterTheLastTestFindsItsCause() throws Exception {
    assertThat(suite("late").pack().exits(1).tests("crashed")).containsExactly("unit/B.Leaks");
  }

  @Test
  void aFailedTestDoesNotHideAFailedSetUpOrTearDown() throws Exception {
    Result run = suite("shared").write("broken", "").pack().exits(1);
    assertThat(run.tests("failed"))
        .containsExactlyInAnyOrder("unit/A.Fails", "unit/Up.Uses", "unit/Down.Uses");
    assertThat(reason(run, "unit/Up.Uses")).startsWith("its set-up or tear-down failed: t.cc:");
  }

  @Test
  void aProgramThatPrintsNoProgressIsJudgedAllTheSame() throws Exception {
    Result run = suite("mute die").pack("--skip-tests", "Hangs").exits(1);
    assertThat(run.tests("crashed")).containsExactly("unit/A.Crashes");
    assertThat(run.tests("failed")).containsExactly("unit/A.Quits");
    assertThat(run.tests("passed")).hasSize(8);
  }
}
