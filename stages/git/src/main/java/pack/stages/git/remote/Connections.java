package pack.stages.git.remote;

import java.io.IOException;
import java.io.InputStream;
import java.net.Authenticator;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.TrustManagerFactory;
import org.eclipse.jgit.transport.http.HttpConnection;
import org.eclipse.jgit.transport.http.JDKHttpConnectionFactory;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;
import pack.stages.git.remote.Address.Login;
import pack.stages.git.repo.Git;

/** Opens HTTP connections with the proxy and the trusted authorities that git would use. */
final class Connections extends JDKHttpConnectionFactory {
  private static final Pattern PROXY =
      Pattern.compile(
          "(?:http://)?(?:([^/]*)@)?([^/:@]+|\\[[^/@]+])(?::(\\d{1,4}|[0-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d))?/?");
  private static final int DEFAULT_PORT = 1080;

  static {
    // The JDK sends no password to a proxy for an https tunnel unless this list is emptied.
    System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
  }

  private final Git git;
  private final HttpSettings settings;
  private volatile Optional<String> used = Optional.empty();
  private volatile Optional<HttpConnection> last = Optional.empty();

  Connections(Git git, HttpSettings settings) {
    this.git = git;
    this.settings = settings;
  }

  /** What the last answer, which must have arrived, says of when to come back. */
  Optional<Duration> retryAfter() {
    return last.map(connection -> connection.getHeaderField("Retry-After"))
        .flatMap(header -> RetryAfter.parse(header, Instant.now()));
  }

  /** The host and port of the proxy that the last connection went through. */
  Optional<String> used() {
    return used;
  }

  @Override
  public HttpConnection create(URL url, @Nullable Proxy jvmDefault) throws IOException {
    HttpConnection connection = super.create(url, proxy(url).orElse(jvmDefault));
    Optional<String> authorities =
        git.variable("GIT_SSL_CAINFO")
            .or(() -> settings.get("sslCAInfo"))
            .filter(file -> !file.isEmpty());
    if (url.getProtocol().equals("https") && authorities.isPresent()) {
      trust(connection, authorities.get());
    }
    last = Optional.of(connection);
    return connection;
  }

  private void trust(HttpConnection connection, String named) {
    Path file = named.startsWith("~/") ? git.home().resolve(named.substring(2)) : Path.of(named);
    try (InputStream in = Files.newInputStream(file)) {
      KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (Certificate authority :
          CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        store.setCertificateEntry(String.valueOf(store.size()), authority);
      }
      if (store.size() == 0) {
        throw new CertificateException("it is empty");
      }
      TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
      trust.init(store);
      connection.configure(null, trust.getTrustManagers(), null);
    } catch (IOException | GeneralSecurityException e) {
      throw new PackException(
          "cannot read certificates from %s, which http.sslCAInfo or $GIT_SSL_CAINFO names: %s"
              .formatted(
                  file,
                  e instanceof NoSuchFileException ? "there is no such file" : e.getMessage()),
          e);
    }
  }

  private Optional<Proxy> proxy(URL url) {
    String variable = url.getProtocol() + "_proxy";
    Optional<String> configured = settings.get("proxy");
    Optional<String> named =
        configured.or(() ->
            git.variable(variable, variable.toUpperCase(Locale.ROOT), "all_proxy", "ALL_PROXY"));
    if (named.orElse("").isEmpty() || isExempt(url.getHost())) {
      return Optional.empty();
    }
    Matcher proxy = PROXY.matcher(named.orElseThrow());
    if (!proxy.matches()) {
      throw new PackException(
          "the proxy in "
              + (configured.isPresent() ? "http.proxy" : "$" + variable + " or $all_proxy")
              + " must have the form http://[user:password@]host[:port]");
    }
    String host = proxy.group(2);
    int port = proxy.group(3) == null ? DEFAULT_PORT : Integer.parseInt(proxy.group(3));
    if (proxy.group(1) != null) {
      ProxyLogins.BY_PROXY.put(host + ":" + port, Login.decode(proxy.group(1)));
      Authenticator.setDefault(new ProxyLogins());
    }
    used = Optional.of(host + ":" + port);
    return Optional.of(new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(host, port)));
  }

  private boolean isExempt(String host) {
    String name = "." + host.toLowerCase(Locale.ROOT);
    return Stream.of(git.variable("no_proxy", "NO_PROXY").orElse("").split("[,\\s]+"))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> entry.toLowerCase(Locale.ROOT))
        .anyMatch(
            entry -> entry.equals("*") || name.endsWith("." + entry.replaceFirst("^\\*?\\.", "")));
  }

  /** The JDK has one authenticator, for the proxies of all the submodules. */
  private static final class ProxyLogins extends Authenticator {
    static final Map<String, Login> BY_PROXY = new ConcurrentHashMap<>();

    @Override
    protected @Nullable PasswordAuthentication getPasswordAuthentication() {
      Login login = BY_PROXY.get(getRequestingHost() + ":" + getRequestingPort());
      return getRequestorType() == RequestorType.PROXY && login != null
          ? new PasswordAuthentication(login.user(), login.password().toCharArray())
          : null;
    }
  }
}
