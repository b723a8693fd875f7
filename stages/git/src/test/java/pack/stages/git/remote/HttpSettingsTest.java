package pack.stages.git.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.eclipse.jgit.lib.Config;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpSettingsTest {
  @ParameterizedTest
  @CsvSource({
    "https://elsewhere.test/a, general",
    "http://git.example.test/a, general",
    "https://git.example.test:8443/a, general",
    "https://a.b.example.test/a, general",
    "https://www.example.test/a, wild",
    "https://GIT.example.test:443/teams, host",
    "https://git.example.test/team/a.git, path",
    "https://me@git.example.test/team/a.git, user",
    "https://git.example.test/direct/a.git, ''"
  })
  void theClosestUrlWins(String url, String expected) throws Exception {
    var config = new Config();
    config.fromText(
        """
        [http "https://me@git.example.test/team"]
          proxy = user
        [http "https://git.example.test/team/"]
          proxy = path
        [http "https://git.example.test/team/a.git"]
          sslCAInfo = unrelated
        [http "https://git.example.test/direct"]
          proxy =
        [http "https://git.example.test"]
          proxy = host
        [http "https://*.example.test"]
          proxy = wild
        [http]
          proxy = general
        """);
    assertThat(new HttpSettings(config, Address.parse(url, Path.of(""))).get("proxy"))
        .hasValue(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "120|PT2M",
        "Thu, 01 Jan 1970 00:01:30 GMT|PT30S",
        "Thu, 01 Jan 1970 00:00:00 GMT|PT0S",
        "-1|",
        "soon|"
      })
  void retryAfterIsSecondsOrADate(String header, Duration expected) {
    assertThat(RetryAfter.parse(header, Instant.ofEpochSecond(60)))
        .isEqualTo(Optional.ofNullable(expected));
  }
}
