package pack.stages.bindings.template;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pack.testkit.Project;
import pack.testkit.Result;

/** What is selected reaches the bindings, or the run says where it was lost. */
class CompletenessTest {
  private static final String TOY =
      """
      <registry>
        <types><type>typedef unsigned int <name>TOYturns</name>;</type></types>
        <enums><enum name="TOY_SLOW" value="1"/></enums>
        <commands>
          <command><proto>void <name>toyWind</name></proto><param>TOYturns turns</param></command>
          <command><proto>void <name>toyStop</name></proto></command>
        </commands>
        <feature api="toy" name="TOY_1" number="1.0">
          <require><enum name="TOY_SLOW"/><command name="toyWind"/></require>
        </feature>
        <feature api="toy" name="TOY_2" number="2.0">
          <require><command name="toyStop"/></require>
        </feature>
      </registry>
      """;
  private static final String STOP = "<proto>void <name>toyStop</name></proto>";
  private static final String FIXERS = "modules/Toy/fixers.yaml";

  @TempDir Path folder;

  private Project toy(String xml, String select) throws IOException {
    return new Project(folder)
        .write("spec/toy.xml", xml)
        .pipeline(
            """
            modules: {Toy: {}}
            stages:
              ScrapXML: {type: khronos-xml, each: {Toy: {registries: [spec/toy.xml]}}}
              Template: {type: template, needs: ScrapXML, each: {Toy: {select: [%s]}}}
              Descriptions: {type: descriptions, needs: Template, each: modules}
            """
                .formatted(select));
  }

  private Project withAddOn(String inside) throws IOException {
    Project project = toy(TOY, "toy").write("more.xml", "<registry>" + inside + "</registry>");
    return project.pipeline(project.read("pipeline.yaml").replace("toy.xml", "toy.xml, more.xml"));
  }

  private String generated() throws IOException {
    return Files.readString(folder.resolve("out/generated/Toy/pack/toy/TOY.java"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <proto>Brake <name>toyStop</name></proto> | toy.xml:6: toyStop is left out: it needs Brake
          <proto>void <name>toyStop</name></proto><param>...</param> | toy.xml:6: toyStop is left out: unexpected
          <proto>void <name>toyStop</name></proto><arg>int <name>x</name></arg> | toy.xml:6: toyStop is left out: it declares a name in the unknown element <arg>
          <signature>void toyStop</signature> | toy.xml:12: toyStop is left out: TOY_2 lists it
          """)
  void aCommandThatCannotBeBoundIsAWarningUnlessItIsExcusedOrNotSelected(
      String broken, String warning) throws IOException {
    String xml = TOY.replace(STOP, broken);

    toy(xml, "toy=2.0").pack("--strict").exits(1).prints("WARNING: " + warning);
    toy(xml, "toy=1.0").pack("--strict").succeeds();
    toy(xml, "toy").write(FIXERS, "remove: [toyStop]").pack("--strict").succeeds();
    Result excused =
        toy(xml, "toy").write(FIXERS, "unbound: {toyStop: it has no brake}").pack("--strict");
    assertThat(excused.succeeds().log()).contains("NOTE: toyStop is left out: it has no brake");
    assertThat(generated()).contains(" toyWind(").doesNotContain("toyStop");
  }

  @Test
  void anExcuseNeedsAReasonAndACommandThatNeedsIt() throws IOException {
    toy(TOY, "").write(FIXERS, "unbound: {toyStop: ' '}").pack().exits(1).prints("say why toyStop");
    toy(TOY, "")
        .write(FIXERS, "unbound: {toyStop: old}")
        .pack("--strict")
        .exits(1)
        .prints("fixers.yaml:1: toyStop is bound now");
  }

  @Test
  void aFixerCanMakeACommandBindable() throws IOException {
    toy(TOY.replace(STOP, STOP.replace("void", "Brake")), "")
        .write(FIXERS, "retype: {toyStop.return: int}")
        .pack("--strict")
        .succeeds();

    assertThat(generated()).contains("static int toyStop(");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"value=\"sizeof(int)\"/>", "value=\"1\"/><enum name='TOY_SLOW' value='2'/>"})
  void aLostValueIsAWarning(String end) throws IOException {
    toy(TOY.replace("value=\"1\"/>", end), "")
        .pack("--strict")
        .exits(1)
        .prints("WARNING: toy.xml:3: TOY_SLOW is left out");
  }

  @Test
  void aRegistryWithoutACommandIsAnError() throws IOException {
    toy(TOY.replace("commands>", "functions>"), "").pack().exits(1).prints("TOY yields no command");
  }

  @Test
  void aLostTypedLayerIsAWarningUnlessSelectLeftItOut() throws IOException {
    toy(TOY, "toy=1.0")
        .write("modules/Toy/typed.yaml", "{registry: TOY, needs: [toyStop]}")
        .pack("--strict")
        .succeeds();

    for (String select : List.of("", "toy=2.0")) {
      toy(TOY.replace("toyStop", "toyHalt"), select)
          .pack("--strict")
          .exits(1)
          .prints("typed.yaml: the typed layer is left out: it needs toyStop");
    }
  }

  @Test
  void textForACommandThatIsNotSelectedIsNoMistake() throws IOException {
    Project project = toy(TOY, "toy=1.0");

    project
        .write("modules/Toy/descriptions/a.yaml", "items: {toyS*: Stops.}")
        .pack("--strict")
        .succeeds();
    project
        .write("modules/Toy/descriptions/a.yaml", "items: {toyStpo: Stops.}")
        .pack("--strict")
        .exits(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<type category='funcpointer' name='toy_bell'><proto>void</proto>",
        "<type category='funcpointer'><proto><type>void</type> <name>toy_bell</name></proto>"
      })
  void aTypeWithAPrototypeIsACallback(String start) throws IOException {
    String xml =
        TOY.replace("</types>", start + "<param>void* <name>all</name>[]</param></type></types>")
            .replace(STOP, STOP + "<param>toy_bell bell</param>");
    Project project = toy(xml, "");

    project.pack("--strict").succeeds();
    assertThat(generated()).contains("toyStop(MemorySegment bell)");
    assertThat(project.read("out/generated/Toy/pack/toy/toy_bell.java"))
        .contains("void call(MemorySegment all)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TOY_FAST", "ACME_FAST"})
  void anAddOnSeesTheTypesAndValuesOfTheRegistryThatItExtends(String name) throws IOException {
    withAddOn(
            """
            <enums><enum name="%s" value="(TOYturns) TOY_SLOW + 1"/></enums>
            <commands>
              <command><proto>void <name>toyWind</name></proto><param>TOYturns again</param></command>
              <command><proto>TOYturns <name>toyUnwind</name></proto></command>
            </commands>
            <extensions><extension name="TOY_ACME_unwind" supported="toy">
              <require><enum name="%1$s"/><command name="toyUnwind"/><command name="toyStop"/></require>
            </extension></extensions>
            """
                .formatted(name))
        .pack("--strict")
        .succeeds();

    assertThat(generated())
        .contains("int " + name + " = 2;", "int toyUnwind(", "toyWind(int turns");
  }

  @Test
  void anAddOnThatContradictsTheRegistryIsNamedAndASecondRevisionIsRefused() throws IOException {
    withAddOn("<commands><command><proto>int <name>toyStop</name></proto></command></commands>")
        .pack("--strict")
        .exits(1)
        .prints("more.xml:1: toyStop is left out: an earlier definition differs");
    withAddOn("")
        .write("more.xml", TOY)
        .pack()
        .exits(1)
        .prints("more.xml: an earlier registry defines TOY too");
  }
}
