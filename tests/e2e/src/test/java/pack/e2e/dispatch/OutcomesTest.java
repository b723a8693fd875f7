package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import pack.e2e.Project;
import pack.e2e.Result;

/** One run of commands that end in every way, and the reports of it. */
class OutcomesTest {
  private static final String PIPELINE =
      """
      version: 1
      stages:
        Test:
          type: opencl-test
          retries: 1
          with:
            commands:
              passes: {run: [echo, "max error 0.5 $x"], expect: {stdout: "max error * $x"}}
              differs: {run: "printf 'a 1\\\\nb\\\\n'", expect: {stdout: "a *\\nc"}}
              stderr: {run: echo oh >&2, expect: {stderr: ""}}
              exits: exit 139
              code: {run: exit 3, expect: {exit: 3}}
              crashes: kill -SEGV $$
              hangs:
                run: setsid sleep 600 & echo $! >>children; wait
                expect: {timeout: 1s}
              floods: "yes"
              absent: [./not-built]
              starved: {run: "true", inputs: [missing]}
              skips: echo no camera; exit 77
              old: {run: "false", expect: {needs: {version: 2.0, extensions: [cl_x], images: true}}}
              excused: {run: "false", expect: {skip: {V12: too slow}}}
              known: {run: "false", expect: {xfail: {v12: bug 7}}}
              mended: {run: "true", expect: {xfail: {v12: bug 8}}}
              elsewhere: {run: "true", expect: {xfail: {other: bug 9}, skip: {other: slow}}}
              flaky: test -e marker || ! touch marker
              cached:
                run: cd "$PACK_SCRATCH"; ls; touch "$1"
                expect: {runs: [{args: [x], stdout: ""}, {args: [y], stdout: x}]}
              "<i>&\\e\\"]]>": printf '<script>\\033\\000]]>\\377'; false
      """;

  private static Project project;
  private static Result run;

  @BeforeAll
  static void runAll(@TempDir Path folder) throws Exception {
    project = Stubs.project(folder, "v12").pipeline(PIPELINE);
    run = project.pack().exits(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          passes    | passed    | ''
          differs   | failed    | unexpected stdout
          stderr    | failed    | unexpected stderr
          exits     | failed    | exited with code 139
          code      | passed    | ''
          crashes   | crashed   | was killed by SIGSEGV
          hangs     | timed-out | timed out after 1s
          floods    | failed    | printed more than the limit of 32 MB
          absent    | failed    | cannot run "./not-built": No such file or directory
          starved   | failed    | gave no result; see the stage's errors
          skips     | skipped   | no camera
          old       | skipped   | needs OpenCL 2.0 (the device has 1.2), cl_x
          excused   | skipped   | too slow
          known     | passed    | expected failure: bug 7
          mended    | failed    | passed, but is expected to fail: bug 8
          elsewhere | passed    | ''
          flaky     | flaky     | passed on a retry, after: exited with code 1
          cached    | passed    | ''
          """)
  void eachOutcomeIsDistinct(String name, String status, String reason) throws Exception {
    assertThat(project.report().get("tests"))
        .filteredOn(test -> test.get("name").asText().equals(name))
        .map(test -> test.get("status").asText() + "|" + test.get("reason").asText())
        .containsExactly(status + "|" + reason);
  }

  @Test
  void aMismatchPrintsADiffAndTheConsoleEndsWithTheMatrix() {
    run.prints("Test:      a *\nTest:     -c\nTest:     +b\n");
    assertThat(run.out())
        .containsPattern("\n  known +xfail\n")
        .containsPattern("\n  crashes +CRASHED\n")
        .endsWith(
            "Tests: 4 passed, 8 failed, 1 crashed, 1 timed out, 3 skipped, 1 flaky, 1 xfail\n"
                + "Packing failed: Test\n");
  }

  @Test
  void aTimeoutEndsTheWholeProcessTree() throws Exception {
    for (String pid : project.read("children").lines().toList()) {
      assertThat(ProcessHandle.of(Long.parseLong(pid)).flatMap(child -> child.info().command()))
          .isEmpty();
    }
  }

  @Test
  void theXmlIsWellFormedAndHoldsAnyNameAsText() throws Exception {
    Document xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(Files.newInputStream(project.path("logs/junit/TEST-Test.v12.xml")));

    Element suite = xml.getDocumentElement();
    assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suite::getAttribute))
        .containsExactly("19", "8", "2", "3");
    var odd = (Element) suite.getElementsByTagName("testcase").item(18);
    assertThat(odd.getAttribute("name")).isEqualTo("<i>&␛\"]]>");
    assertThat(odd.getTextContent()).endsWith("<script>␛␀]]>\uFFFD");
  }

  @Test
  void thePageHasTheEvidenceAsTextAndLoadsNothing() throws Exception {
    assertThat(project.read("logs/report.html"))
        .contains("&lt;i&gt;&amp;␛&quot;]]&gt;", "&lt;script&gt;␛␀", "<del>-c</del>", "Device A")
        .doesNotContain("<script", "<i>", " src=", "<link");
  }
}
