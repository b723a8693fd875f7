package pack.e2e.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Result;
import pack.e2e.Shipped;

/** What users compiled against the release, or were given by it, works with today's pack. */
class OldProgramsTest {
  @TempDir Path folder;

  @Test
  void aPluginCompiledAgainstTheReleasedInterfaceLoadsAndRuns() throws Exception {
    var project = new Project(folder).write("in/you", "");
    project.pipeline(
        "plugins: old.jar\nstages: {Greet: {type: released, with: {greeting: Hello}}}");
    for (String service : List.of("Stage", "Subcommand", "Checkup")) {
      project.write("classes/META-INF/services/pack.api." + service, "Released");
    }
    compile("plugin/Released.java", Released.jar("pack-api"), Released.current("lib/picocli"));
    Released.tool("jar", "cf", project.path("old.jar"), "-C", project.path("classes"), ".");

    project.pack("--strict", "--greeting", "Hi").succeeds();
    assertThat(project.read("out/you")).isEqualTo("Hi you\n");
    assertThat(project.log()).contains("Code 0", "Greet greeted you");
    assertThat(project.report().at("/tests/0/status").asText()).isEqualTo("passed");
    project.pack("--greeting", "Hi").succeeds();
    assertThat(project.tasks("ran")).isEmpty();
    assertThat(project.pack("greeting").succeeds().out()).isEqualTo("Hello\n");
    project.env("OCL_ICD_VENDORS", project.path("in").toString());
    project.pack("doctor").prints("voice: in good shape");
  }

  @Test
  void aProgramSavedByTheReleasedOpenClAbcOpens() throws Exception {
    Machine.needsProgram("oclgrind");
    compile("program/Saved.java", Released.jar("OpenCL"), Released.jar("OpenCLABC"));
    var project = new Project(folder);
    project.env("OCL_ICD_VENDORS", Released.OCLGRIND);
    Result result =
        project.run(
            Path.of(System.getProperty("java.home"), "bin/java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            Released.classPath(
                project.path("classes"), Shipped.jar("OpenCL"), Shipped.jar("OpenCLABC")),
            "Saved",
            Released.MADE.resolve("program.bin").toString());
    if (project.run("oclgrind", "--version").out().contains("Oclgrind 21.10")) {
      assertThat(result.succeeds().out()).isEqualTo("[7, 14, 21]\n");
    } else {
      // The file is read to its end before the driver is compared.
      result.exits(1).prints("was built for Oclgrind Simulator");
    }
  }

  @Test
  @Tag("slow")
  void theReleasedWorkspaceBuilds() throws Exception {
    Project project = workspace();
    project.pack("--stages", "Compile + Test[Dummy]").succeeds();
    assertThat(project.tasks("ran")).contains("Compile[OpenCLABC]", "Compile[OpenGLABC]");
  }

  @Test
  @Tag("slow")
  void theReleasedWorkspacePassesItsTests() throws Exception {
    Project project = workspace();
    project.pack("--keep-going", "--platform", "pocl").succeeds();
    assertThat(project.report().get("tests").findValuesAsText("status"))
        .filteredOn("passed"::equals)
        .hasSizeGreaterThan(250);
  }

  private Project workspace() throws Exception {
    var project = new Project(folder);
    project.run("tar", "-xzf", Released.MADE.resolve("khronos.tar.gz").toString()).succeeds();
    return project;
  }

  private void compile(String source, Path... jars) {
    Released.tool(
        "javac",
        "-cp",
        Released.classPath(jars),
        "-d",
        folder.resolve("classes"),
        Released.FOLDER.resolve(source));
  }
}
