package pack.stages.git.remote;

import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jgit.transport.CredentialItem;
import org.eclipse.jgit.transport.CredentialsProvider;
import org.eclipse.jgit.transport.NetRC;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import pack.stages.git.remote.Address.Login;
import pack.stages.git.repo.Repo;

/**
 * Answers an HTTP server that asks for a login: from the URL, a token variable, .netrc, or git's
 * credential helpers. It goes by the host that asks, so that a redirect takes no credential
 * elsewhere.
 */
final class Credentials extends CredentialsProvider {
  private static final Map<String, String> USUAL_TOKENS = Map.of("github.com", "GITHUB_TOKEN");
  private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

  private final Address address;
  private final Network network;
  private final Helpers helpers;
  private volatile Optional<String> refusal = Optional.empty();

  /** Whether the server has turned down a login. */
  private volatile boolean refused;

  Credentials(Repo repo, Address address, Network network) {
    this.address = address;
    this.network = network;
    helpers = new Helpers(repo, network);
  }

  /** A login, and in words where it is from. */
  record Found(Login login, String source) {}

  @Override
  public boolean isInteractive() {
    return false;
  }

  @Override
  public boolean supports(CredentialItem... items) {
    return Stream.of(items)
        .allMatch(item ->
            item instanceof CredentialItem.Username || item instanceof CredentialItem.Password);
  }

  @Override
  public boolean get(URIish asking, CredentialItem... items) {
    Optional<Found> found = find(asking);
    if (found.isPresent()) {
      refusal = found.map(one -> asking.getHost() + " refused the login from " + one.source());
    } else if (!refused) {
      refusal = Optional.of(missing(asking.getHost()));
    }
    if (found.isEmpty() || !supports(items)) {
      return false;
    }
    Login login = found.orElseThrow().login();
    return new UsernamePasswordCredentialsProvider(login.user(), login.password())
        .get(asking, items);
  }

  /** JGit calls this before it asks again. */
  @Override
  public void reset(URIish asking) {
    refused = true;
    helpers.report(false);
  }

  /** To be called once the server has let pack in. */
  void accepted() {
    helpers.report(true);
  }

  /** What to tell the user if the server did not let pack in. */
  Optional<String> refusal() {
    return refusal;
  }

  private Optional<Found> find(URIish asking) {
    Optional<Found> inUrl =
        address
            .login()
            .filter(_ -> asking.getHost().equals(address.uri().getHost()))
            .map(login -> new Found(login, "the URL"));
    // A URL may name only the user, and leave the password to the others.
    return inUrl
        .filter(found -> !found.login().password().isEmpty())
        .or(() -> token(asking))
        .or(() -> netrc(asking.getHost()))
        .filter(_ -> !refused)
        .or(() -> helpers.fill(asking, inUrl.map(found -> found.login().user())))
        .or(() -> inUrl.filter(_ -> !refused));
  }

  private Optional<String> tokenVariable(String host) {
    return Optional.ofNullable(network.tokens().getOrDefault(host, USUAL_TOKENS.get(host)));
  }

  Optional<Found> token(URIish asking) {
    if (!"https".equals(asking.getScheme()) && !LOOPBACK.contains(asking.getHost())) {
      return Optional.empty();
    }
    return tokenVariable(asking.getHost())
        .flatMap(name ->
            network
                .git()
                .variable(name)
                .map(value -> new Found(tokenLogin(value.strip()), "$" + name)));
  }

  private static Login tokenLogin(String value) {
    String[] parts = value.split(":", 2);
    return parts.length == 2 ? new Login(parts[0], parts[1]) : new Login("x-access-token", value);
  }

  private Optional<Found> netrc(String host) {
    return Stream.of(".netrc", "_netrc")
        .map(network.git().home()::resolve)
        .filter(Files::isReadable)
        .findFirst()
        .map(file -> new NetRC(file.toFile()).getEntry(host))
        .map(entry -> new Found(new Login(entry.login, new String(entry.password)), "~/.netrc"));
  }

  String missing(String host) {
    return host
        + " asks for a login. Add one to ~/.netrc or to a credential helper of git, or for https "
        + tokenVariable(host)
            .map(name -> "set " + name + " to a token")
            .orElse("name a variable that holds a token under the stage's tokens")
        + helpers.excuse();
  }
}
