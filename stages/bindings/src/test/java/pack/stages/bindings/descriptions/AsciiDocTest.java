package pack.stages.bindings.descriptions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.PackException;

class AsciiDocTest {
  private static final String PAGE =
      """
      [open,refpage='clPoke',desc='Poke a toy\\'s button',type='protos',alias='clPeek clPokeKHR']
      --
      To poke, call

      include::{generated}/api/protos/clPoke.txt[]
      include::{generated}/api/version-notes/clPoke.asciidoc[]

        * _toy_ is a {cl_toy_TYPE}footnote:[{fn-toys}] from the <<toy-table>>.
        * _num_keys_ and _keys_ are at most 2^8^ {times} 4 keys, see <<x, the
          *list*>>.
          ** a nested item
      ifdef::cl_khr_loud[]
          ** {CL_LOUD_EXT} needs {cl_khr_loud_EXT}
      endif::cl_khr_loud[]
      ifndef::cl_khr_loud[]
          ** hidden
      endif::cl_khr_loud[]

      [NOTE]
      ====
      It is `+*p+` for a<b and _lone or _x_.
      ====

      A __toy_box__ -- or `+__attribute__+` -- is laid out so:

      .Toy Layout
      [cols="1,1"]
      |====
      | R | G
      |====

      [source,c]
      ----
      /* poke */ *p = @x;
      ----

      // refError

      {clPoke} returns {CL_SUCCESS} if it worked.
      Otherwise, it returns one of these:

        * {CL_INVALID_VALUE} if _keys_ is bad.
      --

      {CL_TOY_AGE_anchor} - Sets the age.

      [[toy-table]]
      .Toy Queries
      [cols="1,1,2",options="header"]
      |====
      | Toy Info | Return Type | Description
      | {CL_TOY_TYPE_anchor}

      ifdef::cl_khr_loud[or {CL_TOY_TYPE_KHR_anchor}]
        | {char_TYPE}[]
          | The kind, as a \\| b.

            {CL_TOY_SOFT_anchor} - It can be
            squeezed.
      | {CL_TOY_AGE}
        | {cl_uint_TYPE}
          | Returns the age.
      |====
      """;

  private Sandbox box;

  @BeforeEach
  void writeSpecification(@TempDir Path root) throws IOException {
    box = new Sandbox(root).write("spec/toys.asciidoc", PAGE);
  }

  @Test
  void aPageGivesSummaryParametersErrorsAndCredit() throws Exception {
    box.members("public int clPoke(int toy, int num_keys, int keys) { return 0; }\n");
    assertThat(box.javadoc())
        .contains(
            "/** Poke a toy's button. <p><b>Note:</b> It is <code>&#42;p</code> for a&lt;b and _lone or <i>x</i>.",
            "<p>A <i>toy_box</i> — or <code>__attribute__</code> — is laid out so:"
                + " <p>(See the specification's table “Toy Layout”.)",
            "<pre> /&#42; poke &#42;/ &#42;p = &#64;x; </pre>",
            "<b>Errors</b> <p>On failure it returns one of these: <ul> <li><code>CL_INVALID_VALUE",
            "@param toy <i>toy</i> is a <code>cl_toy</code> from the Toy Queries.",
            "@param num_keys <i>num_keys</i> and <i>keys</i> are at most 2<sup>8</sup> × 4 keys,"
                + " see the <b>list</b>. <ul> <li>a nested item"
                + " <li><code>CL_LOUD_EXT</code> needs <code>cl_khr_loud</code> </ul> @param keys",
            "@return <code>clPoke</code> returns <code>CL_SUCCESS</code> if it worked. */",
            "© The Khronos Group",
            "CC BY 4.0")
        .doesNotContain("hidden", "To poke");
  }

  @Test
  void anAliasGetsTheSummaryOnlyIfItIsTheSameCommand() throws Exception {
    box.members("public void clPokeKHR() {}\npublic void clPeek(int toy) {}\n");
    assertThat(box.javadoc()).containsOnlyOnce("Poke a toy's").contains("@param toy");
  }

  @Test
  void aPropertyThatIsAlsoAQueryHasBothTexts() throws Exception {
    assertThat(box.members("public int CL_TOY_AGE;\n").javadoc())
        .contains(
            "/** Returns the age. <p>Return Type: <code>cl_uint</code> <p>As a property: <p>Sets");
  }

  @Test
  void tablesDescribeEnumerants() throws Exception {
    box.members("public int CL_TOY_TYPE_KHR;\npublic int CL_TOY_SOFT;\n");
    assertThat(box.javadoc())
        .contains(
            "/** The kind, as a | b.",
            "<p>Return Type: <code>char</code>[]",
            "/** It can be squeezed. <p>Adapted from");
  }

  @Test
  void aByteOrderMarkAndWindowsLineEndsChangeNothing() throws Exception {
    String clean = box.members("public void clPoke(int toy) {}\npublic int CL_TOY_TYPE;\n").run();
    box.write("spec/toys.asciidoc", "\uFEFF" + PAGE.replace("\n", "\r\n"));
    assertThat(box.run()).isEqualTo(clean);
  }

  @Test
  void aTruncatedPageIsAnErrorWithItsPlace() throws Exception {
    box.members("").write("spec/toys.asciidoc", "\n" + PAGE.substring(0, 300));
    assertThatThrownBy(box::run)
        .isInstanceOf(PackException.class)
        .hasMessageStartingWith("spec/toys.asciidoc:2: this reference page has no closing");
  }

  @Test
  void anyJumbleOfMarkupGivesCleanJavadoc() throws Exception {
    List<String> pieces =
        List.of(
            "*",
            "**",
            "_",
            "`",
            "/",
            "*/",
            "\\u",
            "\\u002a/",
            "@",
            "{@link",
            "}",
            "{",
            "<",
            "<<",
            ">>",
            "&",
            "&amp",
            "</p>",
            "<b>",
            "^",
            "~",
            " ",
            " ",
            "a",
            "b",
            "\n",
            "\n\n",
            "\n* ",
            "\n** ",
            "\n. ",
            "\n+\n",
            " +\n",
            "\n----\n",
            "\n|====\n",
            "|",
            "[",
            "]",
            "\n====\n",
            "{CL_X}",
            "{empty}",
            "\n@param x",
            "\n// refError\n",
            "\n* _a_ ",
            "\u0001",
            "\t",
            "я");
    var random = new Random(7);
    var pages = new StringBuilder();
    var members = new StringBuilder();
    for (int i = 0; i < 400; i++) {
      pages.append("[open,refpage='cl%d',desc='d',type='protos']\n--\n".formatted(i));
      random.ints(40, 0, pieces.size()).forEach(piece -> pages.append(pieces.get(piece)));
      pages.append("\n\n--\n");
      members.append("public int cl%d(int a) { return a; }\n".formatted(i));
    }
    box.write("spec/toys.asciidoc", pages.toString()).members(members.toString());
    assertThat(box.javadoc().split("\\*/", -1)).hasSize(401);
  }
}
