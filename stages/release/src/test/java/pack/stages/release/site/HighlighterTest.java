package pack.stages.release.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.support.Markup;

class HighlighterTest {
  @Test
  void wordsWithinStringsAndCommentsAreNotKeywords() {
    assertThat(Highlighter.html("int a = f(\"if //\", CL_TRUE); // for <b>", "java"))
        .isEqualTo(
            "<span class=\"keyword\">int</span> a = f(<span class=\"string\">&quot;if //&quot;</span>,"
                + " <span class=\"constant\">CL_TRUE</span>);"
                + " <span class=\"comment\">// for &lt;b&gt;</span>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "glsl", "sh", "xml", "yaml", "unknown"})
  void anyTextComesOutWholeAndEscaped(String language) {
    String[] pieces = {
      "\"", "\"\"\"", "'", "\\", "//", "/*", "*/", "\n", " ", "<", ">", "&", "<!--", "-->", "#",
      "int", "A_B", "1.5f", "=", ": ", "--x", "$y", "Я", "</span>"
    };
    var random = new Random(1);
    for (int round = 0; round < 500; round++) {
      String code =
          random.ints(20, 0, pieces.length).mapToObj(i -> pieces[i]).collect(Collectors.joining());
      assertThat(Highlighter.html(code, language).replaceAll("</?span[^>]*>", ""))
          .isEqualTo(Markup.escape(code));
    }
  }

  @Test
  void aLongLiteralDoesNotOverflowTheStack() {
    assertThat(Highlighter.html("\"" + "a\\n".repeat(100_000) + "\"", "java"))
        .startsWith("<span class=\"string\">");
  }
}
