package pack.stages.bindings.descriptions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.api.PackException;

class OwnFilesTest {
  private Sandbox box;

  @BeforeEach
  void writeSources(@TempDir Path root) throws IOException {
    box =
        new Sandbox(root)
            .write(
                "spec/a.asciidoc",
                """
                [open,refpage='clPoke',desc='Theirs',type='protos']
                --
                  * _toy_ is their toy.
                --
                """)
            .members("public int clPoke(int toy, int default_) { return 0; }\npublic int size;\n");
  }

  @Test
  void anOverrideReplacesOnlyThePartsThatItGives() throws Exception {
    box.own("items: {clPoke: {summary: Ours., parameters: {default: our default}}}");
    assertThat(box.javadoc())
        .contains("/** Ours.", "is their toy.", "@param default_ our default")
        .doesNotContain("Theirs");
    assertThat(box.warnings).isEmpty();
  }

  @Test
  void aFallbackGivesWayAndIsNoWarningWhenUnused() throws Exception {
    box.own(
        """
        fallback: true
        parameters: {toy: any toy, default: any default}
        items: {clPoke: Ours., clGone: Gone., "s{i*,a}e": The size.}
        """);
    assertThat(box.javadoc())
        .contains("/** Theirs.", "is their toy.", "any default", "/** The size. */")
        .doesNotContain("Ours", "any toy");
    assertThat(box.warnings).isEmpty();
    assertThat(box.read("logs/descriptions/M/unused.txt")).contains("clPoke\t", "clGone\t");
    assertThat(box.read("logs/descriptions/M/used.txt"))
        .isEqualTo("clPoke\tKhronos\nsize\tmodules/M/descriptions/own.yaml:3\n");
    assertThat(box.read("logs/descriptions/M/missing.txt")).isEqualTo("A\n");
  }

  @Test
  void itemsIncludeThoseOfOtherFiles() throws Exception {
    box.own("items: {A.size: {details: First., include: [part]}}")
        .write(
            "modules/M/descriptions/parts.yaml",
            "items: {part: {details: Second., include: [base]}, base: The base.}");
    assertThat(box.javadoc()).contains("/** The base. <p>First. <p>Second. */ public int size");
    assertThat(box.warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {a: {include: [b]}, b: {include: [a]}} | :1:42: the includes make a loop: a -> b -> a
          {a: {include: [a]}}                    | the includes make a loop: a -> a
          {a: {include: [bse]}, base: B.}        | no description is named "bse". Did you mean "base"?
          {a: {sumary: A.}}                      | Did you mean "summary"?
          """)
  void aBadFileIsAnErrorWithItsPlace(String items, String message) throws Exception {
    box.own("items: " + items);
    assertThatThrownBy(box::run)
        .isInstanceOf(PackException.class)
        .hasMessageStartingWith("modules/M/descriptions/own.yaml:1:")
        .hasMessageContaining(message);
  }

  @Test
  void anItemInTwoFilesNamesBoth() throws Exception {
    box.own("items: {size: A.}").write("modules/M/descriptions/z.yaml", "items: {size: B.}");
    assertThatThrownBy(box::run).hasMessageContainingAll("z.yaml:1", "own.yaml:1");
  }

  @Test
  void anOverrideThatMatchesNothingIsAWarning() throws Exception {
    box.own("items:\n  clPok: A.\n  clPoke: {parameters: {tyo: B.}}\n").run();
    assertThat(box.warnings)
        .containsExactly(
            "modules/M/descriptions/own.yaml:2: \"clPok\" matches nothing. Did you mean \"clPoke\"?",
            "modules/M/descriptions/own.yaml:3: \"tyo\" matches nothing. Did you mean \"toy\"?");
  }

  @Test
  void textThatLooksLikeJavadocStaysText() throws Exception {
    box.own("items: {size: 'a */ b <i> @see {@code c} \\u002a &lt;'}");
    assertThat(box.javadoc())
        .contains("a &#42;/ b &lt;i&gt; &#64;see {&#64;code c} &#92;u002a &amp;lt;");
  }
}
