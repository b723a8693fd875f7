package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static pack.stages.opencl.Fixtures.drain;
import static pack.stages.opencl.Fixtures.reason;
import static pack.stages.opencl.Fixtures.rows;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.testkit.Project;
import pack.testkit.Result;

/** Suites with {@code list} and {@code run}, and the ways of choosing among rows. */
class ListedSuiteTest {
  private static final String RUN =
      """
      #!/bin/sh
      [ "$1" = --list ] && exec cat names
      printf '%s\\n' "$1" >>ran
      ! grep -qxF -- "$1" broken
      """;

  @TempDir Path folder;

  private Project suite(String names) throws IOException {
    return Fixtures.project(
            folder, "suites: {own: {list: [./t, --list], run: [./t, '${test}'], inputs: [names]}}")
        .script("t", RUN)
        .write("names", names)
        .write("broken", "");
  }

  @Test
  void namesAreTextInArgumentsAndInShellLines() throws Exception {
    List<String> names = List.of("a b", "$(touch x)", "${results}", "-n", "<i>,'\"", "../up", "é*");
    Project project = suite("\uFEFF" + String.join("\r\n\r\n", names));
    for (int form = 0; form < 2; form++) {
      assertThat(project.pack("-j1").succeeds().tests("passed"))
          .isEqualTo(names.stream().map(name -> "own/" + name).toList());
      assertThat(drain(project, "ran")).hasSameElementsAs(names);
      project.pipeline(Fixtures.pipeline("suites: {own: {list: cat names, run: ./t \"$test\"}}"));
    }
    assertThat(project.path("x")).doesNotExist();
  }

  @Test
  void filtersRerunsAndReuseWorkOnRows() throws Exception {
    Project project = suite("add\nadd2\nmul\n").write("broken", "mul\n");
    project.pack("--skip-tests", "own/add").exits(1);
    assertThat(drain(project, "ran")).containsExactlyInAnyOrder("add2", "mul");
    assertThat(rows(project.write("broken", "").pack("--rerun-failed").succeeds()))
        .containsExactly("own/mul: passed");
    assertThat(rows(project.pack("--tests", "add").succeeds()))
        .containsExactly("own/add: passed", "own/add2: passed, reused");
    project.pack("why").succeeds();
    assertThat(project.pack().succeeds().ran()).isEmpty();
    project.pack("--skip-tests", "div").exits(1).prints("--skip-tests \"div\" matches no test");
  }

  @Test
  void expectationsAreForRows() throws Exception {
    Project project =
        Fixtures.project(
            folder,
            """
            suites: {own: {list: [printf, 'a\\nb\\nc'], run: [echo, "is ${test}"]}}
            expect:
              own/a: {skip: {"*": not here}}
              own/*: {stdout: is b}
              own/c: {exit: 3}
              other/*: {}
            """);
    Result run = project.pack().exits(1);
    assertThat(rows(run)).containsExactly("own/a: skipped", "own/b: passed", "own/c: failed");
    run.prints(
        "\"own/c\" never counts, because \"own/*\" comes first", "\"other/*\" matches no test");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          echo a; exit 3 | the listing exited with code 3
          'true'         | the list is empty
          seq 1000001    | the suite has more tests than the limit of 1,000,000
          """)
  void aBadListFailsItsSuiteInEveryShard(String list, String problem) throws Exception {
    Project project =
        Fixtures.project(folder, "suites: {own: {list: '" + list + "', run: 'true'}}");
    for (String shard : List.of("1/2", "2/2")) {
      assertThat(reason(project.pack("--shard", shard).exits(1), "own/*"))
          .isEqualTo("cannot list its tests: " + problem);
    }
  }

  @Test
  void maxFailuresStopsTheRestAndKeepsThemForARerun() throws Exception {
    Project project = suite("a\nb\nc\nd\n").write("broken", "a\nb\nc\nd\n");
    project.pack().exits(1);
    assertThat(drain(project, "ran")).hasSize(4);
    Result run = project.pack("--max-failures", "2", "-j1").exits(1);
    run.prints("--max-failures was reached, so 2 tests did not run");
    assertThat(drain(project, "ran")).hasSize(2);
    assertThat(project.pack("--rerun-failed").tests("failed")).hasSize(4);
  }

  @Test
  void aRunThatTestsNothingIsNoPass() throws Exception {
    Project project = Fixtures.project(folder, "commands: {saxpy: 'true', fft: exit 77}");
    project.pack("--rerun-failed").exits(1).prints("no earlier run");
    project.pack("--tests", "sax*", "--tests", "ftt").exits(1).prints("Did you mean \"fft\"?");
    project.pack("--platform", "CUDA").exits(1).prints("\"CUDA\" matches no usable platform");
    project.pack("--tests", "fft").exits(1).prints("Every test was skipped");
    project.pack("--label", "fast").exits(1).prints("\"fast\" matches no label");
    project.pack("--update-known").exits(1).prints("Give the stage a known folder");
  }

  @Test
  void shardsCoverEachTestOnceAndMergeOnlyWhenAllAreThere() throws Exception {
    List<String> names = List.of("a", "b", "c", "d", "e", "f");
    Project project = suite("");
    for (int shard = 1; shard <= 2; shard++) {
      // A test's shard does not depend on its position.
      project.write("names", String.join("\n", shard == 1 ? names : names.reversed()));
      assertThat(rows(project.pack("--shard", shard + "/2").succeeds())).isNotEmpty();
      Files.move(project.path("logs"), project.path("shard" + shard));
    }
    assertThat(drain(project, "ran")).containsExactlyInAnyOrderElementsOf(names);
    project.pack("merge-reports", "shard1").exits(1).prints("missing shard 2/2");
    project.pack("merge-reports", "shard1", "shard2").succeeds().prints("Tests: 6 passed");
    assertThat(new ObjectMapper().readTree(project.read("logs/merged/report.json")).path("tests"))
        .map(test -> test.path("name").asText() + ": " + test.path("status").asText())
        .isEqualTo(names.stream().map(name -> "own/" + name + ": passed").toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {gtest: a, cts: b}                     | exactly one of cts, gtest and run
          {gtest: a, results: junit}             | list and results go with run
          {run: a}                               | A single test goes under commands
          {run: [a, "${test}"], results: junit}  | only in a suite with a list
          {list: a, run: [a, "${results}"]}      | only with results: junit
          """)
  void settingsThatDoNotFitAreRefused(String suite, String message) throws Exception {
    Fixtures.project(folder, "suites: {own: " + suite + "}").pack().exits(2).prints(message);
  }
}
