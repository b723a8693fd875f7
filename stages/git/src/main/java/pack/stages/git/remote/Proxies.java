package pack.stages.git.remote;

import java.io.IOException;
import java.net.Authenticator;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URL;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.transport.http.HttpConnection;
import org.eclipse.jgit.transport.http.JDKHttpConnectionFactory;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;
import pack.stages.git.remote.Address.Login;

/** Opens HTTP connections through the proxy that git would use. */
final class Proxies extends JDKHttpConnectionFactory {
  private static final Pattern PROXY =
      Pattern.compile(
          "(?:http://)?(?:([^/]*)@)?([^/:@]+|\\[[^/@]+])(?::(\\d{1,4}|[0-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d))?/?");
  private static final int DEFAULT_PORT = 1080;

  static {
    // The JDK sends no password to a proxy for an https tunnel unless this list is emptied.
    System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
  }

  private final Network network;
  private final Optional<String> configured;
  private volatile Optional<String> used = Optional.empty();

  Proxies(Network network, Config config) {
    this.network = network;
    configured = Optional.ofNullable(config.getString("http", null, "proxy"));
  }

  /** The host and port of the proxy that the last connection went through. */
  Optional<String> used() {
    return used;
  }

  @Override
  public HttpConnection create(URL url, @Nullable Proxy jvmDefault) throws IOException {
    String variable = url.getProtocol() + "_proxy";
    Optional<String> named =
        configured.or(() ->
            network.variable(
                variable, variable.toUpperCase(Locale.ROOT), "all_proxy", "ALL_PROXY"));
    if (named.orElse("").isEmpty() || isExempt(url.getHost())) {
      return super.create(url, jvmDefault);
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
      Authenticator.setDefault(new ProxyLogin(host, Login.decode(proxy.group(1))));
    }
    used = Optional.of(host + ":" + port);
    return super.create(
        url, new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(host, port)));
  }

  private boolean isExempt(String host) {
    String name = "." + host.toLowerCase(Locale.ROOT);
    return Stream.of(network.variable("no_proxy", "NO_PROXY").orElse("").split("[,\\s]+"))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> entry.toLowerCase(Locale.ROOT))
        .anyMatch(
            entry -> entry.equals("*") || name.endsWith("." + entry.replaceFirst("^\\*?\\.", "")));
  }

  private static final class ProxyLogin extends Authenticator {
    private final String host;
    private final Login login;

    ProxyLogin(String host, Login login) {
      this.host = host;
      this.login = login;
    }

    @Override
    protected @Nullable PasswordAuthentication getPasswordAuthentication() {
      return getRequestorType() == RequestorType.PROXY && host.equalsIgnoreCase(getRequestingHost())
          ? new PasswordAuthentication(login.user(), login.password().toCharArray())
          : null;
    }
  }
}
