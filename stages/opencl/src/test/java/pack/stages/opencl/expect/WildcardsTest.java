package pack.stages.opencl.expect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import pack.support.NamePattern;
import pack.support.Wildcard;

class WildcardsTest {
  @Property(seed = "1", tries = 3000)
  void agreesWithARegularExpression(
      @ForAll @Chars({'a', 'b', '*'}) @StringLength(max = 6) String pattern,
      @ForAll @Chars({'a', 'b', '\n'}) @StringLength(max = 7) String text) {
    assertThat(Wildcards.matches(pattern, text))
        .isEqualTo(text.stripTrailing().matches("(?s)" + pattern.replace("*", ".*")));
  }

  @Property(seed = "2", tries = 1000)
  void quotedTextMatchesItselfAndNothingLonger(
      @ForAll @Chars({'a', '\\', '*', '\n', ' '}) @StringLength(max = 8) String text) {
    assertThat(Wildcards.matches(Wildcard.quote(text), text)).isTrue();
    assertThat(Wildcards.matches(Wildcard.quote(text), text + "b")).isFalse();
  }

  @Test
  void aLastStarMayStandForNothing() {
    assertThat(Wildcards.matches("extensions: *\n", "extensions: \r\n")).isTrue();
    assertThat(Wildcards.matches("done\n*", "done\n")).isTrue();
  }

  @Test
  void manyStarsCauseNoBacktracking() {
    assertThat(Wildcards.matches("*a".repeat(200) + "*b*", "a".repeat(100_000))).isFalse();
  }

  @Test
  void aNamePatternIsAPartOrWithAStarTheWhole() {
    List<String> names = List.of("fft", "fft2", "raw/FftLarge", "ifft");
    assertThat(names.stream().filter(NamePattern.among("fft", names))).containsExactly("fft");
    assertThat(names.stream().filter(NamePattern.among("FF", names))).isEqualTo(names);
    assertThat(names.stream().filter(NamePattern.among("fft*", names)))
        .containsExactly("fft", "fft2", "raw/FftLarge");
  }
}
