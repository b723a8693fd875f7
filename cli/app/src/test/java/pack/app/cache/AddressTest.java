package pack.app.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
  @Test
  void aHostMayHaveAnUnderscoreAndItsLoginIsNotShown() {
    assertThat(Address.of("http://me:secret@build_cache:8080/a", Path.of(""), false))
        .hasToString("http://build_cache:8080/a/");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"http://", "http:///a", "http://a_b:port", "http://a_b:70000", "http://a?b"})
  void aMalformedUrlIsRefused(String url) {
    assertThatThrownBy(() -> Address.of(url, Path.of(""), false))
        .hasMessageContaining("has the form");
  }
}
