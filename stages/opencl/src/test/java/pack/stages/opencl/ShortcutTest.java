package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static pack.stages.opencl.Fixtures.rows;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.testkit.Project;
import pack.testkit.Result;

/** A run whose tests are all up to date is not planned again, and misses no change for that. */
class ShortcutTest {
  private static final String VERDICT = "out/test/Test/verdict.json";

  @TempDir Path folder;

  private Project project(String known) throws Exception {
    return Fixtures.project(
            folder,
            """
            known: "%s"
            commands:
              good: {run: cat data, inputs: [data], expectFile: good.yaml}
              bad: {run: 'false', inputs: [data]}
            """
                .formatted(known))
        .write("data", "1")
        .write("good.yaml", "stdout: '1'")
        .write(known + "/no device-fails.txt", "bad,Fail\n");
  }

  /** Runs until a run puts no task on a worker, and says whether one of so many did. */
  private static boolean rests(Project project, int runs) throws Exception {
    for (int run = 0; run < runs; run++) {
      project.pack().succeeds();
      if (!project.read("logs/trace.json").contains("Test")) {
        return true;
      }
      Thread.sleep(30);
    }
    return false;
  }

  @Test
  void itReportsWhatAnOrdinaryRunDoes() throws Exception {
    Project project = project("known");
    String log = project.pack().succeeds().log();
    JsonNode tests = project.pack("-v").report().get("tests");
    String verdict = project.read(VERDICT);

    assertThat(rests(project, 100)).isTrue();

    assertThat(project.log()).isEqualTo(log);
    assertThat(project.report().get("tests")).isEqualTo(tests).hasSize(2);
    assertThat(project.read(VERDICT)).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "data, 2, good: failed",
    "good.yaml, exit: 3, good: failed",
    "known/no device-fails.txt, #, bad: failed",
    "known/device-skips.txt, good, good: skipped"
  })
  void aChangedFileIsNoticed(String file, String text, String row) throws Exception {
    Project project = project("known");
    assertThat(rests(project, 100)).isTrue();

    assertThat(rows(project.write(file, text).pack())).contains(row);
  }

  @Test
  void whatTheStageWritesOnEveryRunIsPutRight() throws Exception {
    Project project = project("known");
    for (String file : new String[] {VERDICT, "logs/failed/Test.json"}) {
      assertThat(rests(project, 100)).isTrue();
      String text = project.read(file);

      project.write(file, "spoilt").pack().succeeds();

      assertThat(project.read(file)).isEqualTo(text);
    }
  }

  @Test
  void aLongLogIsWrittenAnew() throws Exception {
    String tests =
        IntStream.range(0, 100)
            .mapToObj(i -> "x".repeat(700) + i + ": {run: 'true', inputs: [data]}")
            .collect(Collectors.joining(", "));
    Project project = Fixtures.project(folder, "commands: {" + tests + "}").write("data", "");
    project.pack().succeeds();
    String log = project.read("logs/stages/Test.log");
    assertThat(rests(project, 100)).isTrue();

    project.write("logs/stages/Test.log", "").pack().succeeds();

    assertThat(project.read("logs/stages/Test.log")).isEqualTo(log).hasSizeGreaterThan(1 << 16);
  }

  @Test
  void listsThatNoInputCoversAreReadOnEveryRun() throws Exception {
    Project project = project("{a,b}");
    rests(project, 6);

    Result run = project.write("{a,b}/no device-fails.txt", "").pack();

    assertThat(rows(run)).contains("bad: failed");
  }

  @Test
  void aSuiteIsListedOnEveryRun() throws Exception {
    Project project =
        Fixtures.project(folder, "suites: {s: {list: ls tests, run: 'true', inputs: [data]}}")
            .write("data", "")
            .write("tests/a", "");
    rests(project, 6);

    assertThat(rows(project.write("tests/b", "").pack())).contains("s/b: passed");
  }
}
