package pack.stages.bindings.descriptions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.PackException;

class DocBookTest {
  private static final String PAGE =
      """
      <!DOCTYPE refentry [ <!ENTITY % math SYSTEM "math.ent"> %math; ]>
      <refentry xmlns="http://docbook.org/ns/docbook" xmlns:m="http://www.w3.org/1998/Math/MathML"
          xmlns:xi="http://www.w3.org/2001/XInclude">
        <refnamediv><refname>glPokei</refname><refname>glPokef</refname>
          <refpurpose>poke a
            toy</refpurpose></refnamediv>
        <funcprototype><funcdef>void <function>glPokei</function></funcdef>
          <paramdef>int <parameter>target</parameter></paramdef>
          <paramdef>int <parameter>data</parameter></paramdef></funcprototype>
        <refsect1 xml:id="parameters"><title>Parameters</title><variablelist>
          <varlistentry><term><parameter>target</parameter></term>
            <listitem><para>One of <xi:include href="targets.xml"/> or none.</para></listitem>
          </varlistentry>
          <varlistentry><term><parameter>data</parameter></term>
            <listitem><para>In <m:math><m:mfenced open="[" close=")"><m:mn>0</m:mn>
              <m:msup><m:mn>2</m:mn><m:mi>n</m:mi></m:msup></m:mfenced></m:math> &times; */ @a.
            </para></listitem></varlistentry>
        </variablelist></refsect1>
        <refsect1 xml:id="errors"><para><constant>GL_INVALID_ENUM</constant> if $z_{min} \\leq 2^n$.</para></refsect1>
        <refsect1 xml:id="Copyright"><para>Copyright <trademark class="copyright"/> Toys.</para></refsect1>
      </refentry>
      """;

  private Sandbox box;

  @BeforeEach
  void writePages(@TempDir Path root) throws IOException {
    box =
        new Sandbox(root)
            .write("pages/glPoke.xml", PAGE)
            .write("pages/math.ent", "<!ENTITY times '&#215;'>")
            .write(
                "pages/targets.xml",
                "<informaltable><row><entry>Target</entry></row>"
                    + "<row><entry><constant>GL_TOY</constant></entry></row></informaltable>")
            .members("public void glPokei(int target, int pointer) {}\npublic void glPokef() {}\n");
  }

  @Test
  void onePageDescribesEachOfItsCommands() throws Exception {
    String javadoc = box.javadoc();
    assertThat(javadoc.split("/\\*\\* Poke a toy\\.", -1)).hasSize(3);
    assertThat(javadoc)
        .contains(
            "<li><code>GL_INVALID_ENUM</code> if <i>z<sub>min</sub> ≤ 2<sup>n</sup></i>.",
            "Copyright © Toys.",
            "@param target One of <table>",
            "<td><code>GL_TOY</code> </table> <p>or none.",
            "@param pointer In [0, 2<sup>n</sup>) × &#42;/ &#64;a.");
  }

  @Test
  void entitiesAndIncludesOutsideTheFolderAreRefused() throws Exception {
    box.write("other.ent", "<!ENTITY times 'outside'>").write("other.xml", "<para>outside</para>");
    box.write("pages/glPoke.xml", PAGE.replace("math.ent", "../other.ent"));
    assertThatThrownBy(box::run)
        .hasMessageStartingWith("pages/glPoke.xml: refers to \"../other.ent\", but only");
    box.write("pages/glPoke.xml", PAGE.replace("targets.xml", "../other.xml"));
    assertThatThrownBy(box::run).hasMessageContaining("refers to \"../other.xml\"");
  }

  @Test
  void anIncludeLoopIsAnError() throws Exception {
    box.write("pages/targets.xml", "<para><include href='targets.xml'/></para>");
    assertThatThrownBy(box::run).hasMessageContaining("\"targets.xml\" makes a loop");
  }

  @Test
  void malformedXmlIsBlamedOnItsOwnFile() throws Exception {
    box.write("pages/math.ent", "\n<!ENTITY times>");
    assertThatThrownBy(box::run).hasMessageStartingWith("pages/math.ent:2:");
    box.write("pages/glPoke.xml", "<refentry>\n<para>");
    assertThatThrownBy(box::run)
        .isInstanceOf(PackException.class)
        .hasMessageStartingWith("pages/glPoke.xml:2:");
  }
}
