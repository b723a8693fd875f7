package pack.stages.bindings.scrape;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;
import pack.testkit.Result;

class BadRegistryTest {
  private static final String GOOD =
      "<registry><enums><enum name='X_A' value='1'/></enums></registry>";

  @TempDir Path folder;

  @Test
  void eachFaultIsOneMessageWithItsPlaceAndTheOldOutputStays() throws Exception {
    var project =
        new Project(folder.resolve("Проект #1 [a]"))
            .pipeline(
                """
                version: 1
                stages:
                  ScrapXML:
                    type: khronos-xml
                    with: {registries: "реестр [1]/${each}.xml"}
                    each: [Cut, Gone, Empty, Page, Latin, Nameless]
                """);
    List<String> names = List.of("Cut", "Gone", "Empty", "Page", "Latin", "Nameless");
    for (String name : names) {
      project.write("реестр [1]/" + name + ".xml", GOOD);
    }
    project.pack().succeeds();
    String model = project.read("out/model/Cut.json");

    project
        .write("реестр [1]/Cut.xml", "<registry>\n<enums>")
        .write("реестр [1]/Empty.xml", "")
        .write("реестр [1]/Page.xml", "<html></html>")
        .write("реестр [1]/Nameless.xml", GOOD.replace("name='X_A'", ""));
    Files.delete(project.path("реестр [1]/Gone.xml"));
    Files.write(project.path("реестр [1]/Latin.xml"), new byte[] {'<', 'a', (byte) 0xE9, '>'});
    Result result = project.pack("-k").exits(1);
    result.prints(
        "реестр [1]/Cut.xml:2:8: not well-formed XML",
        "реестр [1]/Gone.xml does not exist",
        "реестр [1]/Empty.xml:1:1: not well-formed XML",
        "реестр [1]/Page.xml:1:7: not a Khronos registry",
        "реестр [1]/Latin.xml:1:1: not well-formed XML",
        "реестр [1]/Nameless.xml:1:36: <enum> needs the attribute \"name\"");
    assertThat(result.all()).doesNotContain("Exception", "Fatal Error");
    assertThat(project.log().lines()).filteredOn(line -> line.contains("ERROR")).hasSize(6);
    for (String name : names) {
      assertThat(project.read("out/model/" + name + ".json")).isEqualTo(model);
    }
  }

  @Test
  void theBaselineStandsInOnlyForAnEmptyFolder() throws Exception {
    var project =
        new Project(folder)
            .write("base.xml", GOOD)
            .pipeline(
                """
                version: 1
                stages:
                  ScrapXML:
                    type: khronos-xml
                    with: {registries: sub/x.xml, baseline: {use: base.xml, whenEmpty: sub}}
                """);
    project.pack().exits(1).prints("sub/x.xml: there is no such file");
    Files.createDirectory(project.path("sub"));
    assertThat(project.pack().succeeds().log()).contains("Using the baseline");
    project.write("sub/README", "").pack().exits(1).prints("sub/x.xml: there is no such file");
  }

  @Test
  void templateAloneNamesTheModelThatItLacks() throws Exception {
    new Project(folder)
        .pipeline("{modules: {OpenCL: {}}, stages: {Template: {type: template, each: modules}}}")
        .write("modules/OpenCL/fixers.yaml", "")
        .pack()
        .exits(1)
        .prints("out/model/OpenCL.json", "ScrapXML");
  }
}
