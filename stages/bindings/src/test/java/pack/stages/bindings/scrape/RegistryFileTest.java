package pack.stages.bindings.scrape;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.PackException;
import pack.stages.bindings.Scraped;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Flaw;
import pack.stages.bindings.model.Group;
import pack.stages.bindings.model.Model;
import pack.stages.bindings.model.ModelFile;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Registry;

class RegistryFileTest {
  private static final String ONE = "<enums><enum name='X_ONE' value='1'/></enums>";

  @Test
  void whatIsUnknownIsOneNoteWithItsLine() {
    Scraped read =
        Scraped.of(
            """

            <enums><enum name="X_A" value="1" since="2"/><enum name="X_B" value="2" since="3"/></enums>
            <formats><format><enum name="X_C" value="3"/></format></formats>
            """);
    assertThat(Scraped.values(read.registry())).containsOnlyKeys("X_A", "X_B");
    assertThat(read.notes())
        .containsExactly(
            "r.xml:2: unknown attribute \"since\" of <enum> is ignored",
            "r.xml:3: unknown element <formats> in <registry> is ignored");
  }

  @Test
  void whatCannotBeReadIsNamedAndTheRestIsKept() {
    Scraped read =
        Scraped.of(
            """
            <types><type category="struct" name="bits"><member>int low : 3</member></type></types>
            <enums>
              <enum name="X_SIZE" value="sizeof(int)"/>
              <enum name="X_ONE" value="1"/>
              <enum name="X_ONE" value="2"/>
              <enum name="X TWO" value="2"/>
            </enums>
            <commands>
              <command><proto>int <name>xPrint</name></proto><param>...</param></command>
              <command name="xAlias"/>
              <command><proto>int <name>xKept</name></proto></command>
            </commands>
            <feature name="X_1_0" api="x" number="1.0">
              <require><command name="xPrint"/><command name="xGhost"/></require>
            </feature>
            """);
    assertThat(Scraped.commands(read.registry())).containsExactly("xKept");
    assertThat(Scraped.values(read.registry())).isEqualTo(Map.of("X_ONE", "1"));
    assertThat(read.notes())
        .map(note -> note.substring(0, note.indexOf(" is left out: ")))
        .containsExactly(
            "r.xml:1: bits",
            "r.xml:9: xPrint",
            "r.xml:10: xAlias",
            "r.xml:3: X_SIZE",
            "r.xml:5: X_ONE",
            "r.xml:6: X TWO",
            "r.xml:14: xGhost");
  }

  @Test
  void anEnumerantMayBeAnAliasOrBeDefinedWhereItIsRequired() {
    Scraped read =
        Scraped.of(
            """
            <enums><enum name="X_OLD" alias="X_NEW"/></enums>
            <extensions><extension name="X_EXT" supported="x">
              <require><enum name="X_NEW" bitpos="4"/><enum name="X_OLD"/></require>
            </extension></extensions>
            """);
    assertThat(Scraped.values(read.registry())).isEqualTo(Map.of("X_OLD", "16", "X_NEW", "16"));
    assertThat(read.notes()).isEmpty();
  }

  @Test
  void structsAreReadAsTheyWereWrittenIn2020() {
    Scraped read =
        Scraped.of(
            ONE
                + """
                <types><type category="struct" name="s">
                  <member><type>char[X_ONE]</type><name>name</name></member>
                  <member>#ifdef __GNUC__
                    __extension__ /* a remark */
                  #endif
                    union { int a; float b; }</member>
                </type></types>
                """);
    assertThat(read.registry().structs().getFirst().members())
        .map(member -> member.type() + " " + member.name() + " " + member.overlaps())
        .containsExactly("char[1] name false", "int a false", "float b true");
  }

  @Test
  void theForksGroupsQueryTypesAndCallbacksAreRead() {
    Registry registry =
        Scraped.of(
                ONE
                    + """
                    <types><type category="function">
                      <proto><type>void</type> <name>x_notify</name></proto>
                      <param><type>void</type>* <name>data</name></param>
                    </type></types>
                    <feature name="X_1_0" api="x" number="1.0">
                      <require group="x_info"><enum name="X_ONE" info_type="size_t"/></require>
                    </feature>
                    """)
            .registry();
    assertThat(registry.groups()).containsExactly(new Group("x_info", false, List.of("X_ONE")));
    assertThat(registry.enumerants().getFirst().infoType()).isEqualTo("size_t");
    assertThat(registry.callbacks().getFirst().params())
        .containsExactly(Param.of("data", CType.parse("void*")));
  }

  @Test
  void howAFileWasSavedMakesNoDifference() throws IOException {
    String text = Files.readString(Scraped.DUMMY);
    for (byte[] saved :
        List.of(
            ("\uFEFF" + text).getBytes(UTF_8),
            text.replace("\n", "\r\n").getBytes(UTF_8),
            text.replace("typedef ", "typedef\u00A0").getBytes(UTF_8),
            text.replace("UTF-8", "UTF-16").getBytes(UTF_16))) {
      assertThat(Scraped.of(saved).registry()).isEqualTo(Scraped.dummy());
    }
  }

  @Test
  void aSavedModelReadsBack(@TempDir Path folder) throws IOException {
    var model =
        new Model(
            true,
            List.of(Scraped.dummy()),
            List.of(new Flaw("DUM", Flaw.Kind.COMMAND, "dumX", "d.xml:1", "why")));
    ModelFile.write(model, folder.resolve("m.json"));
    assertThat(ModelFile.read(folder.resolve("m.json"), "m.json")).isEqualTo(model);
  }

  @Test
  void anExternalEntityIsNotRead(@TempDir Path folder) throws IOException {
    Path other = Files.writeString(folder.resolve("other.xml"), ONE);
    String text =
        "<!DOCTYPE registry [<!ENTITY e SYSTEM '%s'>]>\n<registry>&e;</registry>"
            .formatted(other.toUri());
    assertThatThrownBy(() -> Scraped.of(text.getBytes(UTF_8)))
        .isInstanceOf(PackException.class)
        .hasMessageMatching("r.xml:2:\\d+: the entity \"e\" is external.*");
  }

  @Test
  void aRegistryPastALimitIsRefused() {
    assertThatThrownBy(() -> Scraped.of(" ".repeat(16 << 20)))
        .hasMessage("r.xml: the file is larger than the limit of 16 MB");
    assertThatThrownBy(() -> Scraped.of("<a>".repeat(100_000)))
        .hasMessageContaining("nest deeper than the limit of 32");
    assertThat(Scraped.of(ONE + "<a>".repeat(31) + "</a>".repeat(31)).notes()).hasSize(1);
  }

  @Test
  void aFileCutAnywhereIsRefusedWithAPlace() throws IOException {
    byte[] whole = Files.readAllBytes(Scraped.DUMMY);
    new Random(1)
        .ints(60, 0, whole.length - 2)
        .forEach(length ->
            assertThatThrownBy(() -> Scraped.of(Arrays.copyOf(whole, length)))
                .isInstanceOf(PackException.class)
                .hasMessageMatching("r.xml(:\\d+:\\d+)?: not well-formed XML: .*"));
  }
}
