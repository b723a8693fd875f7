package pack.stages.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashSet;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DepfileTest {
  @Test
  void randomNamesSurviveTheCompilersEscapes() {
    var random = new Random(11);
    for (int round = 0; round < 2000; round++) {
      var names = new LinkedHashSet<String>();
      for (int count = random.nextInt(6); count > 0; count--) {
        names.add(
            random
                .ints(random.nextInt(6), 0, 10)
                .mapToObj(i -> "ab #$\\:я./".substring(i, i + 1))
                .collect(Collectors.joining("", "", ".h")));
      }
      var text = new StringBuilder("C:\\out\\a\\ b.o other.o:");
      names.forEach(
          name -> text.append(random.nextBoolean() ? " " : " \\\n ").append(escaped(name)));
      if (random.nextBoolean()) {
        names.forEach(name -> text.append("\n\n").append(escaped(name)).append(':'));
      }
      if (text.indexOf("\\:") < 0) {
        assertThat(Depfile.parse(text.toString(), "a.d"))
            .as(text.toString())
            .containsExactlyElementsOf(names);
      }
    }
  }

  /** As gcc writes a name: backslashes are doubled only before a space. */
  private static String escaped(String name) {
    return name.replaceAll("(\\\\*) ", "$1$1\\\\ ").replace("#", "\\#").replace("$", "$$");
  }

  @Test
  void severalRulesCommentsAndAnEscapedColonAreRead() {
    assertThat(Depfile.parse("# made\na.o : a.c c\\:/x.h\nb.o:\\\n a.c b.h # more", "a.d"))
        .containsExactly("a.c", "c:/x.h", "b.h");
    assertThat(Depfile.parse("", "a.d")).isEmpty();
  }

  @Test
  void aLineThatIsNoRuleIsNamed() {
    assertThatThrownBy(() -> Depfile.parse("a.o: \\\n a.c\nrubbish here\n", "a.d"))
        .hasMessageStartingWith("a.d:3: expected a rule");
  }
}
