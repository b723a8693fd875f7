package pack.stages.git.remote;

import java.io.IOException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import javax.net.ssl.SSLHandshakeException;
import org.eclipse.jgit.errors.NoRemoteRepositoryException;
import org.eclipse.jgit.errors.NotSupportedException;
import org.eclipse.jgit.errors.RemoteRepositoryException;
import org.eclipse.jgit.errors.TransportException;
import org.eclipse.jgit.internal.JGitText;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectIdRef;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.transport.FetchConnection;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.SshTransport;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.TransportHttp;
import pack.stages.git.remote.Transfer.Cause;
import pack.stages.git.remote.Transfer.Failure;
import pack.stages.git.repo.Failures;
import pack.stages.git.repo.Futures;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.JGitRepo;

/** One attempt at a {@link Transfer} by JGit, under the deadline. */
final class JGitFetch {
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

  private final JGitRepo repo;
  private final Address address;
  private final Network network;
  private final Credentials credentials;
  private final Connections connections;
  private final OpenSsh ssh;

  /** What the remote was asked for, whether or not it arrived. */
  private volatile List<Id> asked = List.of();

  JGitFetch(JGitRepo repo, Address address, Network network) {
    this.repo = repo;
    this.address = address;
    this.network = network;
    credentials = new Credentials(repo, address, network);
    connections = new Connections(network.git(), new HttpSettings(repo.config(), address));
    ssh = new OpenSsh(network.git(), repo);
  }

  /**
   * Returns what was chosen.
   *
   * @param received commits that no ref names yet, and that the server must not send again
   */
  Map<String, Id> run(Transfer transfer, Set<Id> received)
      throws IOException, InterruptedException {
    Shallow.save(repo);
    var task = new FutureTask<>(() -> connect(transfer, received));
    // An interrupt closes the socket that a virtual thread is waiting on.
    Thread thread = Thread.ofVirtual().start(task);
    try {
      if (!thread.join(network.timeout())) {
        throw Failure.timedOut(network.timeout());
      }
      return Futures.await(task);
    } finally {
      thread.interrupt();
      ssh.stop();
      if (thread.join(TIME_TO_STOP)) {
        Shallow.recover(repo, transfer.depth() != Remote.WHAT_IS_NEW, asked);
      }
    }
  }

  private Map<String, Id> connect(Transfer transfer, Set<Id> received) throws Failure {
    List<RefSpec> specs =
        transfer.patterns().stream()
            .map(pattern -> new RefSpec(pattern, RefSpec.WildcardMode.ALLOW_MISMATCH))
            .toList();
    try (Transport transport = open(transfer.depth());
        FetchConnection connection = transport.openFetch(specs)) {
      credentials.accepted();
      var offered = new TreeMap<String, Id>();
      for (Ref ref : connection.getRefs()) {
        if (ref.getObjectId() != null) {
          offered.put(ref.getName(), Id.of(ref.getObjectId()));
        }
      }
      Map<String, Id> chosen = transfer.choice().apply(offered);
      if (!chosen.isEmpty()) {
        receive(connection, chosen, received);
      }
      return chosen;
    } catch (Failure e) {
      throw e;
    } catch (IOException e) {
      throw diagnose(e);
    }
  }

  private Transport open(int depth) throws IOException {
    Transport transport = Transport.open(repo.repository(), address.uri());
    if (transport instanceof TransportHttp http) {
      http.setCredentialsProvider(credentials);
      http.setHttpConnectionFactory(connections);
    } else if (transport instanceof SshTransport secure) {
      secure.setSshSessionFactory(ssh);
    }
    if (depth != Remote.WHAT_IS_NEW) {
      transport.setDepth(depth);
    }
    return transport;
  }

  /**
   * A server of git's first protocol, which is what most sshd settings leave, hangs up without a
   * word when asked for a commit that is no tip. It gives itself away by listing every branch.
   */
  private void receive(FetchConnection connection, Map<String, Id> chosen, Set<Id> received)
      throws IOException {
    asked = List.copyOf(chosen.values());
    var wanted = new ArrayList<Ref>();
    chosen.forEach(
        (name, id) -> wanted.add(new ObjectIdRef.Unpeeled(Ref.Storage.NETWORK, name, id.object())));
    Set<String> offered = connection.getRefsMap().keySet();
    boolean byId = !offered.containsAll(chosen.keySet());
    if (byId && address.isKnownToLack(asked)) {
      throw new Failure(Cause.DECLINED, "it has no such commit");
    }
    try {
      connection.fetch(
          NullProgressMonitor.INSTANCE,
          wanted,
          received.stream().map(Id::object).collect(Collectors.toSet()));
    } catch (TransportException e) {
      if (byId && offered.stream().anyMatch(name -> name.startsWith("refs/heads/"))) {
        throw new Failure(Cause.DECLINED, "it offers only branches and tags");
      }
      throw e;
    }
  }

  private Failure diagnose(IOException failure) {
    var chain = new ArrayList<Throwable>();
    for (Throwable at = failure; at != null; at = at.getCause()) {
      chain.add(at);
    }
    String said =
        Failures.scrub(words(chain))
            + connections.used().map(proxy -> " (through the proxy " + proxy + ")").orElse("");
    if (said.contains(JGitText.get().notAuthorized) || said.contains("not permitted")) {
      return new Failure(Cause.LASTING, credentials.refusal().orElse(said));
    }
    if (chain.stream().anyMatch(SSLHandshakeException.class::isInstance) && said.contains("PKIX")) {
      return new Failure(
          Cause.LASTING,
          said
              + ". Name the server's authority in git's http.sslCAInfo, or add it to the JDK's trust store");
    }
    if (chain.stream().anyMatch(RemoteRepositoryException.class::isInstance)) {
      return new Failure(Cause.DECLINED, said);
    }
    if (address.isHttp() && said.matches("(?s).*\\b(429|503)( .*)?")) {
      return new Failure(Cause.PASSING, said, connections.retryAfter());
    }
    boolean remote = address.uri().isRemote();
    boolean absent =
        failure instanceof NotSupportedException
            || (failure instanceof NoRemoteRepositoryException
                && (address.isHttp() || said.contains("repository")));
    return Failure.recognize(said, address)
        .orElse(new Failure(remote && !absent ? Cause.PASSING : Cause.LASTING, said));
  }

  /** The outermost and the innermost message, which between them say what and why. */
  private String words(List<Throwable> chain) {
    String outer = message(chain.getFirst());
    Throwable root = chain.getLast();
    String inner = root instanceof UnknownHostException ? "unknown host" : message(root);
    String all = outer.contains(inner) ? outer : outer + ": " + inner;
    return chain.stream()
        .map(this::message)
        .filter(text -> text.contains("PKIX"))
        .findFirst()
        .filter(_ -> !all.contains("PKIX"))
        .map(text -> outer + ": " + text)
        .orElse(all);
  }

  private String message(Throwable failure) {
    String text =
        failure.getMessage() == null ? failure.getClass().getSimpleName() : failure.getMessage();
    return text.replace(address + ": ", "")
        .strip()
        .replaceAll("\\s*\\R\\s*", " ")
        .replaceAll("\\.$", "");
  }
}
