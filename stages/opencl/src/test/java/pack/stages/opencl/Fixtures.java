package pack.stages.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pack.testkit.Project;
import pack.testkit.Result;

/** Projects with one test stage that needs no device, and what their runs gave. */
final class Fixtures {
  private Fixtures() {}

  /** A project under a name that is hard on paths. */
  static Project project(Path folder, String settings) throws IOException {
    return new Project(folder.resolve("a [1] #b")).pipeline(pipeline(settings));
  }

  static String pipeline(String settings) {
    return "stages:\n  Test:\n    type: opencl-test\n    with:\n      device: false\n"
        + settings.indent(6);
  }

  /** Each row as {@code name: status}, followed by {@code , known} and {@code , reused}. */
  static List<String> rows(Result run) {
    return run.report()
        .path("tests")
        .valueStream()
        .map(test ->
            test.path("name").asText()
                + ": "
                + test.path("status").asText()
                + (test.path("known").asBoolean() ? ", known" : "")
                + (test.path("reused").asBoolean() ? ", reused" : ""))
        .toList();
  }

  static String reason(Result run, String name) {
    return run.report()
        .path("tests")
        .valueStream()
        .filter(test -> test.path("name").asText().equals(name))
        .map(test -> test.path("reason").asText())
        .findFirst()
        .orElseThrow();
  }

  /** The lines that tests have added to a file since the last call. */
  static List<String> drain(Project project, String file) throws IOException {
    List<String> lines =
        Files.exists(project.path(file)) ? project.read(file).lines().toList() : List.of();
    Files.deleteIfExists(project.path(file));
    return lines;
  }

  /** Skips the test if a system package is missing. Under CI=true, which installs all, it fails. */
  static void needs(String file) {
    boolean present = Files.exists(Path.of(file));
    assertThat(present || !"true".equals(System.getenv("CI"))).as("%s exists", file).isTrue();
    assumeTrue(present, file + " is not installed");
  }
}
