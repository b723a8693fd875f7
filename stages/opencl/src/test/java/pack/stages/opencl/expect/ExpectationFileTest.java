package pack.stages.opencl.expect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.stages.opencl.expect.ExpectationFile.Printed;

class ExpectationFileTest {
  @TempDir Path folder;

  @Test
  void anUpdatedFileExpectsWhateverWasPrinted() throws IOException {
    var random = new Random(1);
    List<String> pieces =
        List.of(
            "a", " ", "\n", "\n", "\t", "*", "\\", "#", ": ", "\"", "\r", "\0", "\u0085", "я", "😀",
            "- ");
    for (int round = 0; round < 400; round++) {
      var printed = new StringBuilder();
      random.ints(random.nextInt(9), 0, pieces.size()).forEach(i -> printed.append(pieces.get(i)));
      ExpectationFile file = write("stdout: |\n  a\n  z*\nexit: 3\n");
      var run = new Printed(printed.toString(), "");

      file.update(List.of(List.of(run)));

      Expectation.Run updated = file.read().allRuns().getFirst();
      assertThat(run.satisfies(updated)).as(printed.toString()).isTrue();
      assertThat(new Printed("q" + printed, "").satisfies(updated)).isFalse();
      assertThat(updated.exit()).contains(3);
    }
  }

  @Test
  void onlyTheRunThatDiffersIsRewrittenAndLineEndingsStay() throws IOException {
    ExpectationFile file =
        write(
            "\uFEFFruns:\r\n  - stdout: one\r\n\r\n  # Second.\r\n  - stdout: old\r\n    exit: 0\r\n");

    file.update(List.of(List.of(new Printed("one\n", ""), new Printed("new\n", ""))));

    assertThat(file.path())
        .content()
        .isEqualTo(
            "\uFEFFruns:\r\n  - stdout: one\r\n\r\n  # Second.\r\n  - stdout: |\r\n      new\r\n    exit: 0\r\n");
  }

  @Test
  void anEmptyFileGetsTheOutput() throws IOException {
    ExpectationFile file = write("");
    file.update(List.of(List.of(new Printed("1\n2\n", "noise"))));
    assertThat(file.path()).hasContent("stdout: |\n  1\n  2\n");
  }

  @Test
  void aKeyInsideBracesIsLeftAlone() throws IOException {
    ExpectationFile file = write("{stdout: old, exit: 0}");
    assertThatThrownBy(() -> file.update(List.of(List.of(new Printed("new", "")))))
        .hasMessageContaining("must start a line of its own");
    assertThat(file.path()).hasContent("{stdout: old, exit: 0}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exit: 256                          | from 0 to 255
          needs: {version: two}              | like 1.2 or 3.0
          xfail: {rusticl: ""}               | needs its reason
          {stdout: a, runs: [{stdout: b}]}   | go inside each run
          {stdout: a, compileError: b}       | never runs
          """)
  void aSenselessExpectationIsRefusedWithItsPlace(String text, String message) throws IOException {
    ExpectationFile file = write(text);
    assertThatThrownBy(file::read)
        .hasMessageStartingWith("T.expect.yaml:1:")
        .hasMessageContaining(message);
  }

  private ExpectationFile write(String text) throws IOException {
    return new ExpectationFile(
        Files.writeString(folder.resolve("T.expect.yaml"), text), "T.expect.yaml");
  }
}
