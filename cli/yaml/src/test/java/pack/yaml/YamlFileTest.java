package pack.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.api.Located;
import pack.api.PackException;
import pack.api.Place;
import pack.api.Shorthand;
import pack.api.Verbatim;

class YamlFileTest {
  enum Mode {
    FAST,
    VERY_SLOW
  }

  record Job(List<String> run, Optional<Duration> timeout) {
    Job {
      if (run.contains("forbidden")) {
        throw new IllegalArgumentException("that may not run");
      }
    }

    @Shorthand
    public static Job of(List<String> run) {
      return new Job(run, Optional.empty());
    }
  }

  sealed interface Run {
    record Shell(String line) implements Run {}

    record Argv(List<String> words) implements Run {}

    @Shorthand
    static Run of(Verbatim line) {
      return new Shell(line.text());
    }

    @Shorthand
    static Run of(List<String> words) {
      return new Argv(words);
    }
  }

  record Sample(
      String name,
      boolean default_,
      Optional<Integer> count,
      Optional<Mode> mode,
      Optional<Run> run,
      List<Located<String>> tags,
      Map<String, String> env,
      Map<String, Job> jobs) {}

  private static Sample bind(String text) {
    YamlFile file = YamlFile.parse(text, "f.yaml");
    return file.bind(file.root(), Sample.class, value -> value.replace("$v", "7"));
  }

  @Test
  void absentKeysAreEmpty() {
    var none = Optional.<Integer>empty();
    assertThat(bind("name: a\nenv:\ncount:"))
        .isEqualTo(
            new Sample(
                "a",
                false,
                none,
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Map.of(),
                Map.of()));
  }

  @Test
  void scalarsStayTextUntilTheirTypeIsKnown() {
    Sample sample =
        bind("{name: no, default: Yes, count: $v, mode: very-slow, env: {a: 1.10, b: 010}}");
    assertThat(sample.name()).isEqualTo("no");
    assertThat(sample.default_()).isTrue();
    assertThat(sample.count()).contains(7);
    assertThat(sample.mode()).contains(Mode.VERY_SLOW);
    assertThat(sample.env()).isEqualTo(Map.of("a", "1.10", "b", "010"));
  }

  @Test
  void shorthandsAndSingleValuesAreTaken() {
    Sample sample =
        bind(
            """
            name: a
            tags: one
            run: echo $v
            jobs:
              short: [x, $v]
              single: y
              empty:
              long: {run: z, timeout: 1m30s}
            """);
    assertThat(sample.tags()).containsExactly(new Located<>("one", new Place("f.yaml", 2, 7)));
    assertThat(sample.run()).contains(new Run.Shell("echo $v"));
    assertThat(sample.jobs().values())
        .containsExactly(
            Job.of(List.of("x", "7")),
            Job.of(List.of("y")),
            Job.of(List.of()),
            new Job(List.of("z"), Optional.of(Duration.ofSeconds(90))));
    assertThat(bind("{name: a, run: [echo, $v]}").run())
        .contains(new Run.Argv(List.of("echo", "7")));
  }

  @Test
  void aliasesMergeKeysByteOrderMarkAndCrlfChangeNothing() {
    String saved =
        """
        name: &n real
        jobs:
          a: &job {run: *n, timeout: 1s}
          b: {timeout: 2s, <<: *job}
        """;
    String plain = "{name: real, jobs: {a: {run: real, timeout: 1s}, b: {run: real, timeout: 2s}}}";
    assertThat(bind("\uFEFF" + saved.replace("\n", "\r\n"))).isEqualTo(bind(plain));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          name: a;nmae: b                     | 2:1: unknown key "nmae". Did you mean "name"?
          name: a;name: b                     | 2:1: duplicate key "name"
          count: 1                            | 1:1: the key "name" is missing
          name:                               | 1:1: "name" needs a value
          name: [a]                           | 1:7: expected text, not a list
          name: a;count: x                    | 2:8: expected a whole number, not "x"
          name: a;mode: fats                  | 2:7: unknown value "fats". Did you mean "fast"?
          name: a;env: [a]                    | 2:6: expected a mapping, not a list
          name: a;env: {a: }                  | 2:9: expected text, not nothing
          name: a;tags: [a, ~]                | 2:11: expected text, not nothing
          name: a;run: {a: b}                 | 2:6: expected text or a list, not a mapping
          name: a;jobs: {j: {timeout: 5}}     | 2:21: expected a time
          name: a;jobs: {j: {run: forbidden}} | 2:11: that may not run
          name: a;jobs: {j: forbidden}        | 2:11: that may not run
          name: a;env:;\ta: b                 | 3:1: a tab is not allowed
          name: *x                            | 1:7: no anchor &x
          name: &x [*x]                       | 1:11: no anchor &x
          name: a;---;name: b                 | 3:1: a second document
          """)
  void anErrorHasItsPlaceAndACaret(String text, String message) {
    assertThatThrownBy(() -> bind(text.replace(';', '\n')))
        .isInstanceOf(PackException.class)
        .hasMessageStartingWith("f.yaml:" + message)
        .hasMessageContaining("^");
  }

  @Test
  void aNoBreakSpaceNearAnErrorIsNamed() {
    assertThatThrownBy(() -> bind("name:\u00A0a\n\ntags: b\n"))
        .hasMessageContaining("Line 1 has a no-break space (U+00A0) in column 6");
    assertThatThrownBy(() -> bind("name: a\njobs:\n\u00A0\u00A0j: x\n"))
        .hasMessageContaining("Line 3 has a no-break space (U+00A0) in column 1");
    assertThat(bind("name: a\u00A0b").name()).isEqualTo("a\u00A0b");
  }

  @Test
  void inputPastALimitIsRefused() {
    var bomb = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++) {
      bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }
    assertThatThrownBy(() -> bind(bomb.toString())).hasMessageContaining("2,000,000 values");
    assertThatThrownBy(() -> bind("[".repeat(100_000))).hasMessageContaining("limit of 64");
    assertThatThrownBy(() -> bind("name: " + "x".repeat(2 << 20))).hasMessageContaining("1 MB");
  }

  @Test
  void anyEditOfAFileBindsOrIsAClearError() {
    String valid = "name: &n a\ntags: [*n, b]\njobs:\n  j: {run: [x], timeout: 1s}\n  k: y\n";
    String alphabet = "[]{}:,-&*<~ \n\t\"'#!|x1";
    var random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
      var text = new StringBuilder(valid);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        char inserted = alphabet.charAt(random.nextInt(alphabet.length()));
        text.replace(at, at + random.nextInt(3), String.valueOf(inserted));
      }
      try {
        assertThat(bind(text.toString()).name()).isNotNull();
      } catch (PackException e) {
        assertThat(e).as(text.toString()).hasMessageMatching("(?s)f\\.yaml:\\d+:\\d+: .+");
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 2999);
  }
}
