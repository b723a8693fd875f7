package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

/** Java programs with expectation files. */
@Tag("slow")
class ProgramsTest {
  @Test
  void eachProgramStandsOrFallsAloneWhateverItsName(@TempDir Path folder) throws Exception {
    Project project = Stubs.project(folder).env("LC_ALL", "C");
    project.pipeline(Stubs.pipeline("{programs: [tests, samples], device: false}"));
    project.write("tests/Shared.java", "class Shared { static int answer = 42; }");
    project.write("tests/data.txt", "beside");
    String prints = "void main() throws Exception { IO.println(%s); }";
    add(project, "tests/01#Имя [1]!", prints.formatted("\"да \" + Shared.answer"), "stdout: да 42");
    add(
        project,
        "tests/Twin",
        prints.formatted("Files.readString(Path.of(\"data.txt\"))"),
        "stdout: beside");
    add(
        project,
        "samples/Twin",
        "\uFEFF" + prints.formatted("2") + "\r\n",
        "\uFEFFstdout: |\r\n  2\r\n");
    add(project, "tests/Broken", "void main() { int x = \"\"; }", "");
    add(project, "tests/Refused", "void main() { int x = 1.5; }", "compileError: lossy conversion");
    add(project, "tests/Accepted", "void main() {}", "compileError: anything");

    project.pack().exits(1).prints("does not compile: tests/Broken.java:1: incompatible types");
    assertThat(Stubs.results(project))
        .containsExactly(
            "01#Имя [1]! on no device: passed",
            "Accepted on no device: failed",
            "Broken on no device: failed",
            "Refused on no device: passed",
            "tests/Twin on no device: passed",
            "samples/Twin on no device: passed");

    String crashes = "MemorySegment.ofAddress(8).reinterpret(8).fill((byte) 1)";
    add(project, "tests/Broken", "import java.lang.foreign.*;\n" + prints.formatted(crashes), "");
    project.pack().exits(1).prints("CRASHED Broken", "was killed by SIGSEGV");
    assertThat(project.log()).contains("CRASHED: was killed by SIGSEGV", "Broken.main");
    assertThat(Stubs.results(project))
        .filteredOn(result -> !result.endsWith("reused"))
        .containsExactly("Accepted on no device: failed", "Broken on no device: crashed");

    project.write("tests/Broken.expect.yaml", "stdot: x\n");
    project.pack().exits(1).prints("tests/Broken.expect.yaml:1:1", "Did you mean \"stdout\"?");
    assertThat(project.path("out/test/Test/verdict.json")).doesNotExist();
  }

  private static void add(Project project, String name, String source, String expectation)
      throws IOException {
    project.write(name + ".java", source).write(name + ".expect.yaml", expectation);
  }
}
