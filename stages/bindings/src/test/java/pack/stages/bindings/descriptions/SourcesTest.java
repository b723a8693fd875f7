package pack.stages.bindings.descriptions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
  private Sandbox box;

  @BeforeEach
  void describePoke(@TempDir Path root) throws IOException {
    box =
        new Sandbox(root)
            .own(
                """
                items:
                  poke: {summary: Pokes., parameters: {a: the a, b: the b}, returns: a code}
                """);
  }

  @Test
  void aSummaryThatLeadsInStaysWithItsDetails() throws Exception {
    box.own("items: {KIND: {summary: 'One of:', details: '* hard'}}");
    box.members("/** Since 1.2. */\npublic int KIND;\n");
    assertThat(box.javadoc()).contains("/** One of: <ul> <li>hard </ul> <p>Since 1.2. */");
  }

  @Test
  void onlyWhatJavadocWouldShowBareIsMissing() throws Exception {
    box.members(
            """
            public void bare() {}
            @Override public String toString() { return ""; }
            enum Hidden { ONE }
            interface Unseen { void run(); }
            """)
        .run();
    assertThat(box.read("logs/descriptions/M/missing.txt")).isEqualTo("A\nA.bare\n");
  }

  @Test
  void aCommentOfTheSourceIsKeptAndItsTagsWin() throws Exception {
    box.members(
        """
          /**
           * Matches a/**.
           *
           * @param b mine,
           *     on two lines
           * @since 1.2
           */
          @SuppressWarnings("unused")
          public int poke(int a, int b) { return 0; }
        """);
    assertThat(box.run())
        .isEqualTo(
            """
            public class A {
              /**
               * Pokes.
               *
               * <p>Matches a/**.
               *
               * @param a the a
               * @param b mine,
               *     on two lines
               * @return a code
               * @since 1.2
               */
              @SuppressWarnings("unused")
              public int poke(int a, int b) { return 0; }
            }
            """);
  }

  @Test
  void aWrapperGetsTheSummaryAlone() throws Exception {
    box.members("// describes poke\npublic int prod(int a) { return 0; }\n");
    assertThat(box.javadoc()).contains("{ /** Pokes. */ public int prod");
  }

  @Test
  void aWrappersParameterGetsTheTextOfTheOneThatItIsPassedAs() throws Exception {
    box.own("items: {cPoke: {summary: Pokes., parameters: {how_hard: the force, list: a pointer}}}")
        .members(
            """
            /**
             * Calls it.
             *
             * @param howHard Passed on.
             * @param list The others.
             * @throws IllegalStateException if it fails
             */
            // describes cPoke howHard=how_hard
            public void poke(int howHard, int[] list) {}
            """);
    assertThat(box.javadoc())
        .contains(
            "Pokes. <p>Calls it. @param howHard the force <p>Passed on. @param list The others."
                + " @throws IllegalStateException if it fails */");
  }

  @Test
  void whatHasNoDescriptionIsCopiedAsItIs() throws Exception {
    String members =
        """
          /** Odd   spacing. */ public int other;\r
          private int poke;
          String s = "public int poke() {}";
          /// A _Markdown_ comment.
          public void poke() {}
          public void broken( {
        """;
    box.members(members).write("out/generated/M/data/kernel.cl", "kernel");
    assertThat(box.run()).isEqualTo(box.read("out/generated/M/A.java")).contains(members);
    assertThat(box.read("out/src/M/data/kernel.cl")).isEqualTo("kernel");
  }

  @Test
  void aPlainCommentIsNotTakenForTheDocComment() throws Exception {
    box.members("/** Other. */ int x; /* plain */ public void poke() {}\n");
    assertThat(box.javadoc()).contains("/** Other. */ int x; /* plain */ /** Pokes.");
  }

  @Test
  void anEmptySubmoduleIsNoWarningButAWrongPathIs(@TempDir Path root) throws Exception {
    box.members("public void poke(int a, int b) {}\n").run();
    assertThat(box.warnings).isEmpty();
    var wrong = new Sandbox(root).members("");
    Files.delete(root.resolve("spec"));
    wrong.run();
    assertThat(wrong.warnings).singleElement().asString().startsWith("\"spec\" is not a folder");
  }
}
