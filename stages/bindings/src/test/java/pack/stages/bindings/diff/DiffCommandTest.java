package pack.stages.bindings.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.testkit.Project;

class DiffCommandTest {
  private static final Path CHECKOUT = Path.of(System.getProperty("pack.checkout"));
  private static final String BASELINE = "modules/OpenCL/baseline.xml";
  private static final String TOY =
      "<registry><commands><command><proto>int <name>toy%s</name></proto></command></commands></registry>";

  @TempDir Path folder;

  @Test
  void aModelIsComparedWithARegistryAndABreakCanFail() throws Exception {
    Project project = new Project(folder).copy(CHECKOUT, BASELINE, "modules/Dummy/dummy.xml");
    project.pipeline(
        """
        version: 1
        stages:
          ScrapXML:
            type: khronos-xml
            each:
              Both: {registries: [%s, modules/Dummy/dummy.xml]}
        """
            .formatted(BASELINE));
    project.pack().succeeds();
    String model = "out/model/Both.json";
    project.write("new.xml", project.read(BASELINE).replace("clFlush", "clDrain"));

    assertThat(project.pack("api-diff", "--fail-on-break", model, BASELINE).succeeds().out())
        .isEqualTo("No changes to the API.\n");
    project
        .pack("api-diff", "--fail-on-break", "--format", "markdown", model, "new.xml")
        .exits(1)
        .prints("- **Breaking:** removed `clFlush`\n- added `clDrain`\n");
    project
        .pack("api-diff", BASELINE, "modules/Dummy/dummy.xml")
        .exits(2)
        .prints("Give two versions of one API");
    project.write("cut.json", project.read(model).substring(0, 500));
    project.pack("api-diff", "cut.json", model).exits(2).prints("cut.json:", "not a model");
  }

  private static void git(Project project, String words) throws Exception {
    project
        .run(("git -c user.name=t -c user.email=t@t -c commit.gpgsign=false " + words).split(" "))
        .succeeds();
  }

  private static void commit(Project project, String content) throws Exception {
    project.write("xml/toy.xml", content);
    git(project, "add .");
    git(project, "commit -m next");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sha1", "sha256"})
  void aFileIsTakenFromARevisionOfItsOwnRepository(String format) throws Exception {
    var project = new Project(folder);
    var spec = new Project(folder.resolve("spec@home"));
    git(spec, "init --object-format=" + format);
    commit(spec, TOY.formatted("Old"));
    git(spec, "tag release/1");
    commit(spec, TOY.formatted("New"));
    String file = "spec@home/xml/toy.xml";

    project
        .pack("api-diff", file + "@release/1", file)
        .succeeds()
        .prints("removed toyOld", "added   toyNew");
    project.pack("api-diff", file + "@HEAD", file + "@HEAD~1").succeeds().prints("removed toyNew");
    project.pack("api-diff", file + "@nope", file).exits(2).prints("nope");
    project
        .pack("api-diff", "spec@home/other.xml@HEAD", file)
        .exits(2)
        .prints("that revision has no such file");
  }

  @Test
  void aFailedRunShowsWhatASubmodulesMoveDidToTheApi() throws Exception {
    var project =
        new Project(folder)
            .write(".gitmodules", "[submodule \"spec\"]\npath = spec\nurl = ../spec\n")
            .pipeline(
                """
                stages:
                  ScrapXML: {type: khronos-xml, with: {registries: spec/xml/toy.xml}}
                  Check: {type: exec, needs: ScrapXML, with: {run: [grep, -q, toyOld, out/model/ScrapXML.json]}}
                """);
    var spec = new Project(folder.resolve("spec"));
    git(project, "init");
    git(spec, "init");
    commit(spec, TOY.formatted("Old"));
    git(project, "add spec");
    project.pack().succeeds();

    commit(spec, TOY.formatted("New"));
    project
        .pack()
        .exits(1)
        .prints(
            "API of xml/toy.xml: 1 removed, 1 added; 1 breaking",
            "[BREAKING] removed command toyOld");
    commit(spec, "<registry>");
    project.pack().exits(1).prints("API of xml/toy.xml: it cannot be compared");
  }
}
