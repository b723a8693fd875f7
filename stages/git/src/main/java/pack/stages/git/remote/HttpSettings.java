package pack.stages.git.remote;

import java.net.URISyntaxException;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.transport.URIish;
import org.jspecify.annotations.Nullable;

/** Git's {@code http} settings for one URL: of {@code http.<url>.<name>} the closest match wins. */
record HttpSettings(Config config, Address address) {
  private record Match(URIish pattern, String value) {}

  Optional<String> get(String name) {
    return config.getSubsections("http").stream()
        .flatMap(url -> match(url, name))
        .max(
            Comparator.comparingInt((Match match) -> match.pattern.getHost().length())
                .thenComparingInt(match -> folder(match.pattern).length())
                .thenComparing(match -> match.pattern.getUser() != null))
        .map(Match::value)
        .or(() -> value(null, name));
  }

  /** An empty value counts: it turns a more general setting off. */
  private Optional<String> value(@Nullable String url, String name) {
    return Stream.of(config.getStringList("http", url, name))
        .map(value -> Objects.toString(value, ""))
        .reduce((_, last) -> last);
  }

  private Stream<Match> match(String url, String name) {
    try {
      var pattern = new URIish(url);
      return covers(pattern)
          ? value(url, name).map(value -> new Match(pattern, value)).stream()
          : Stream.empty();
    } catch (URISyntaxException _) {
      return Stream.empty();
    }
  }

  private boolean covers(URIish pattern) {
    URIish uri = address.uri();
    return uri.getScheme().equalsIgnoreCase(pattern.getScheme())
        && pattern.getHost() != null
        && lower(uri.getHost())
            .matches(Pattern.quote(lower(pattern.getHost())).replace("*", "\\E[^.]+\\Q"))
        && port(uri) == port(pattern)
        && folder(uri).startsWith(folder(pattern))
        && (pattern.getUser() == null
            || address.login().filter(login -> login.user().equals(pattern.getUser())).isPresent());
  }

  private static String lower(String host) {
    return host.toLowerCase(Locale.ROOT);
  }

  private static int port(URIish uri) {
    return uri.getPort() > 0 ? uri.getPort() : "https".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
  }

  private static String folder(URIish uri) {
    return Objects.toString(uri.getPath(), "").replaceFirst("/*$", "/");
  }
}
