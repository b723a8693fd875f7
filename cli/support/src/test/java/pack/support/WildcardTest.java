package pack.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** The two matchers, held against regular expressions that say the same. */
class WildcardTest {
  private final Random random = new Random(11);

  private String some(String letters) {
    var text = new StringBuilder();
    for (int i = random.nextInt(7); i > 0; i--) {
      text.append(letters.charAt(random.nextInt(letters.length())));
    }
    return text.toString();
  }

  @Test
  void eachKindOfStarCoversWhatItsRegularExpressionDoes() {
    for (int i = 0; i < 20_000; i++) {
      String pattern = some("ab-**");
      String text = some("aab-");
      String both = pattern + " on " + text;
      assertThat(Wildcard.of(pattern).matches(text))
          .as(both)
          .isEqualTo(text.matches(pattern.replace("*", ".*")));
      assertThat(Wildcard.withinWords(pattern).matches(text))
          .as(both)
          .isEqualTo(text.matches(pattern.replace("*", "\\w*")));
      String glob = pattern.replace('-', '?');
      assertThat(PathPattern.matches(glob, text))
          .as(both)
          .isEqualTo(text.matches(glob.replace('?', '.').replace("*", ".*")));
    }
  }

  @Test
  void aStarMayBeSpecialOnlyAtTheEnd() {
    assertThat(Wildcard.atEnd("cl_*").matches("cl_khr_fp16")).isTrue();
    assertThat(Wildcard.atEnd("cl_*_fp16").matches("cl_khr_fp16")).isFalse();
    assertThat(Wildcard.atEnd("cl_khr").matches("cl_khr_fp16")).isFalse();
  }

  @Test
  void aQuotedStarIsAStar() {
    assertThat(Wildcard.of(Wildcard.quote("a*b")).matches("a*b")).isTrue();
    assertThat(Wildcard.of(Wildcard.quote("a*b")).matches("a-b")).isFalse();
  }

  @Test
  void bracesStandForEachChoice() {
    assertThat(PathPattern.alternatives("{a,b{1,}}/[x]{y}"))
        .containsOnly("a/[x]{y}", "b1/[x]{y}", "b/[x]{y}");
  }
}
