package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static pack.stages.opencl.Fixtures.drain;
import static pack.stages.opencl.Fixtures.reason;
import static pack.stages.opencl.Fixtures.rows;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.testkit.Project;
import pack.testkit.Result;

/** Suites that write JUnit XML. */
class XmlSuiteTest {
  private static final String PASS = "<testcase name='a'/>";
  private static final String FAIL = "<testcase name='b'><failure message='off'/></testcase>";

  @TempDir Path folder;

  private Project suite(String line, String more) throws IOException {
    return Fixtures.project(
            folder,
            "suites: {py: {run: [sh, run.sh, '${results}'], results: junit, inputs: [run.sh]}}\n"
                + more)
        .write("run.sh", "echo >>ran\n" + line);
  }

  private static String writing(String tests) {
    return "echo \"<testsuite>" + tests + "</testsuite>\" >\"$1\"\n";
  }

  @Test
  void pytestGivesARowForEachOfItsTests() throws Exception {
    Fixtures.needs("/usr/bin/pytest-3");
    Project project =
        new Project(folder)
            .pipeline(
                Fixtures.pipeline(
                    "suites: {py: {run: [/usr/bin/pytest-3, '--junitxml=${results}'], results: junit}}"));
    project.write(
        "test_k.py",
        """
        import pytest
        @pytest.mark.parametrize("n", [1, "a,<b>"])
        def test_n(n): assert n == 1
        def test_later(): pytest.skip("no images")
        def test_setup(absent): pass
        """);
    Result run = project.pack().exits(1);
    assertThat(rows(run))
        .containsExactly(
            "py/test_k.test_n[1]: passed",
            "py/test_k.test_n[a,<b>]: failed",
            "py/test_k.test_later: skipped",
            "py/test_k.test_setup: failed");
    assertThat(reason(run, "py/test_k.test_later")).isEqualTo("no images");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          true                                        | failed  | it wrote no results file
          touch "$1"                                  | failed  | its results file is empty
          echo '<testsuite/>' >"$1"                   | failed  | holds no test
          echo '<a><testcase name="a"/>' >"$1"        | failed  | cut short
          echo '<testcase name="a"/>' >"$1"; exit 2   | failed  | code 2, and none of its tests failed
          echo '<testcase name="a"/>' >"$1"; kill $$  | crashed | SIGTERM
          truncate -s 257M "$1"                       | failed  | limit of 256 MB
          """)
  void whatNoRowExplainsFailsTheSuite(String line, String status, String reason) throws Exception {
    Result run = suite(line, "").pack("--tests", "py/a").exits(1);
    assertThat(rows(run)).contains("py/*: " + status);
    assertThat(reason(run, "py/*")).contains(reason);
  }

  @Test
  void entitiesAndDtdsAreNeverLoaded() throws Exception {
    Project project = suite("cp made.xml \"$1\"", "").write("secret", "leaked");
    project.write("my.dtd", "<!ATTLIST testcase classname CDATA 'leaked'>");
    project.write(
        "made.xml",
        "<!DOCTYPE a SYSTEM '" + project.path("my.dtd").toUri() + "'><a>" + PASS + "</a>");
    assertThat(rows(project.pack().succeeds())).containsExactly("py/a: passed");
    project.write(
        "made.xml",
        "<!DOCTYPE a [<!ENTITY x SYSTEM '%s'>]><testcase name='a'><failure>&x;</failure></testcase>"
            .formatted(project.path("secret").toUri()));
    assertThat(project.pack("--force").exits(1).report().toString()).doesNotContain("leaked");
  }

  @Test
  void manyEscapesAndTwoTestsOfOneNameAreRead() throws Exception {
    String loud =
        "<testcase name='b'><system-out>" + "&lt;".repeat(200_000) + "</system-out></testcase>";
    Project project =
        suite("cp made.xml \"$1\"", "").write("made.xml", "<a>" + loud + FAIL + "</a>");
    assertThat(rows(project.pack().exits(1))).containsExactly("py/b: passed", "py/b #2: failed");
  }

  @Test
  void filtersAndSkipsChooseAfterwardsAndARerunRunsAll() throws Exception {
    Project project = suite(writing(PASS + FAIL) + "exit 1", "commands: {other: 'true'}");
    assertThat(rows(project.pack("--tests", "py/a").succeeds())).containsExactly("py/a: passed");
    project.pack("--tests", "py/z").exits(1).prints("matches no test");
    project.pack("--skip-tests", "py/b").succeeds();
    drain(project, "ran");
    project.pack("--tests", "other").succeeds();
    project.pack("--skip-tests", "py/*").succeeds();
    assertThat(drain(project, "ran")).isEmpty();
    project.pack("--shard", "1/2");
    project.pack("--shard", "2/2");
    assertThat(drain(project, "ran")).hasSize(1);
    assertThat(rows(project.pack("--rerun-failed").exits(1)))
        .containsExactly("py/a: passed", "py/b: failed");
    suite(writing(PASS + FAIL) + "exit 1", "known: ci").write("ci/no-skips.txt", "b$");
    assertThat(rows(project.pack().succeeds())).containsExactly("py/a: passed", "py/b: skipped");
  }

  @Test
  void aFailureInAFilteredRunIsNotHiddenByAnEarlierPassOfTheWhole() throws Exception {
    Project project =
        suite("sh now \"$1\"", "").write("now", writing(PASS + "<testcase name='b'/>"));
    project.write("run.sh", "sh n'o'w \"$1\"").pack().succeeds();
    project.write("now", writing(PASS + FAIL)).pack("--tests", "py/b").exits(1);
    project.pack().exits(1);
  }

  @Test
  void aSuiteThatIsListedAsCrashingIsFixedOnceItRuns() throws Exception {
    Project project = suite("kill -SEGV $$", "known: ci");
    project.pack("--update-known").succeeds();
    assertThat(project.read("ci/no device-fails.txt")).isEqualTo("py/*,Crash\n");
    project.write("run.sh", writing(PASS)).pack().exits(1).prints("delete the line \"py/*,Crash\"");
  }

  @Test
  void aKnownFailureDoesNotExplainACrashBehindAScript() throws Exception {
    Project project = suite(writing(FAIL) + "sh -c 'kill -SEGV $$'; exit $?", "known: ci");
    assertThat(rows(project.write("ci/no-fails.txt", "py/b,Fail").pack().exits(1)))
        .containsExactly("py/b: failed, known", "py/*: failed");
  }

  @Test
  void noListCoversASuiteThatGivesNoResults() throws Exception {
    suite("exit 4", "known: ci").write("ci/no-fails.txt", "py/*,Fail").pack().exits(1);
  }

  @Test
  void withAListEachTestIsJudgedByItsOwnFile() throws Exception {
    Project project =
        Fixtures.project(
            folder,
            "suites: {py: {list: ls cases, run: cp cases/$test \"$results\", results: junit}}");
    project
        .write("cases/bad", "<a>" + PASS + FAIL + "</a>")
        .write("cases/good", PASS)
        .write("cases/none", "<a/>");
    assertThat(rows(project.pack().exits(1)))
        .containsExactly("py/bad: failed", "py/good: passed", "py/none: failed");
  }
}
