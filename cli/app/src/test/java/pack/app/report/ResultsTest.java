package pack.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class ResultsTest {
  @TempDir Path folder;

  private static final String[] OF_EVERY_KIND = {
    "good P PASSED",
    "bad P CRASHED",
    "old P FAILED KNOWN",
    "mended P PASSED FIXED",
    "shaky P FLAKY",
    "meant P PASSED XFAIL",
    "left P SKIPPED"
  };

  @Test
  void theSummaryCountsEachKindApartAndNamesOnlyTheNews() throws Exception {
    var project = ResultsStage.project(folder, OF_EVERY_KIND);
    var run = project.pack().exits(1);
    assertThat(run.out())
        .containsPattern("\n  old +known\n")
        .endsWith(
            """
            1 flaky test:
            flaky shaky on P: reason of shaky
                pack exec --test shaky
            1 fixed test:
            FIXED mended on P: reason of mended
                pack exec --test mended
            1 new failure:
            CRASHED bad on P: reason of bad
                pack exec --test bad
            Tests: 1 passed, 1 crashed, 1 skipped, 1 flaky, 1 xfail, 1 known, 1 fixed
            Packing failed: Test
            """);
    assertThat(run.all())
        .contains("Test: \"bad\" on P: reason of bad\nTest:     output of bad\n")
        .doesNotContain("Executing", "output of old");
    assertThat(run.report().get("tests"))
        .filteredOn(test -> test.get("known").asBoolean())
        .map(test -> test.get("name").asText() + " " + test.get("status").asText())
        .containsExactly("old failed");
    assertThat(project.read("logs/report.html"))
        .containsSubsequence(
            "failed</span></h1>",
            "1 new failure",
            "output of bad",
            "1 known failure",
            "1 passed everywhere",
            "<h2>Stages");
  }

  @Test
  void forACiServerAKnownFailureIsSkippedAndAFailureHoldsItsOutput() throws Exception {
    var project = ResultsStage.project(folder, OF_EVERY_KIND);
    project.pack().exits(1);
    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(project.path("logs/junit/TEST-Test.P.xml").toFile())
            .getDocumentElement();
    assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suite::getAttribute))
        .containsExactly("7", "1", "1", "2");
    assertThat(suite.getElementsByTagName("error").item(0).getTextContent())
        .isEqualTo("reason of bad\npack exec --test bad\noutput of bad\n");
  }

  @Test
  void aKnownFailureDoesNotFailAMerge() throws Exception {
    var project = ResultsStage.project(folder, "good P PASSED", "old P FAILED KNOWN");
    project.pack().succeeds();
    project.pack("merge-reports", "logs").succeeds().prints("Tests: 1 passed, 1 known\n");
    assertThat(project.read("logs/merged/junit/TEST-Test.P.xml")).doesNotContain("<failure");
  }

  @Test
  void manyPassesTakeAFewLinesAndNothingToDoTakesFewer() throws Exception {
    var project =
        ResultsStage.project(
            folder,
            IntStream.range(0, 300).mapToObj(i -> "t" + i + " P PASSED").toArray(String[]::new));
    assertThat(project.pack().succeeds().prints("Test  300 ok").all().lines()).hasSizeLessThan(10);
    assertThat(project.pack().succeeds().prints("Tests: 300 passed (300 reused)").all().lines())
        .hasSize(4);
    project.pack("-v").succeeds().prints("Executing t299");
    assertThat(project.log()).contains("Executing t299");
    assertThat(project.read("logs/report.html"))
        .contains("<details><summary>300 passed everywhere", "\nt299\n");
  }
}
