package pack.stages.git.remote;

import java.io.IOException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLHandshakeException;
import org.eclipse.jgit.errors.NoRemoteRepositoryException;
import org.eclipse.jgit.errors.NotSupportedException;
import org.eclipse.jgit.errors.RemoteRepositoryException;
import org.eclipse.jgit.internal.JGitText;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.SshTransport;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.TransportHttp;
import pack.api.Exit;
import pack.api.PackException;

/** One connection to a remote, under the deadline. */
final class Attempt {
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

  /** What is done over the connection. */
  interface Exchange<T> {
    T over(Transport transport) throws IOException;
  }

  /** Why an attempt failed, which decides whether another is worth making. */
  enum Cause {
    /** The network or the server may recover. */
    PASSING,
    /** The server understood and said no, as for a commit that it does not offer. */
    DECLINED,
    LASTING
  }

  /** A failed attempt. */
  static final class Failure extends IOException {
    final Cause kind;

    Failure(Cause kind, String message) {
      super(message);
      this.kind = kind;
    }
  }

  private final Repository repository;
  private final Address address;
  private final Network network;
  private final Credentials credentials;
  private final Proxies proxies;
  private final OpenSsh ssh;

  Attempt(Repository repository, Address address, Network network) {
    this.repository = repository;
    this.address = address;
    this.network = network;
    credentials = new Credentials(address, network);
    proxies = new Proxies(network, repository.getConfig());
    ssh = new OpenSsh(network, repository.getConfig());
  }

  <T> T run(Exchange<T> exchange) throws IOException, InterruptedException {
    Shallow.save(repository);
    var task = new FutureTask<>(() -> connect(exchange));
    // An interrupt closes the socket that a virtual thread is waiting on.
    Thread thread = Thread.ofVirtual().start(task);
    try {
      return task.get(network.timeout().toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new Failure(
          Cause.PASSING,
          "it " + new Exit.TimedOut(network.timeout()).describe() + " (the setting fetchTimeout)");
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case Failure failure -> throw failure;
        case IOException failure -> throw diagnose(failure);
        case PackException failure -> throw failure;
        case null, default -> throw new IllegalStateException(e);
      }
    } finally {
      thread.interrupt();
      ssh.stop();
      if (thread.join(TIME_TO_STOP)) {
        Shallow.recover(repository);
      }
    }
  }

  private <T> T connect(Exchange<T> exchange) throws IOException {
    try (Transport transport = Transport.open(repository, address.uri())) {
      if (transport instanceof TransportHttp http) {
        http.setCredentialsProvider(credentials);
        http.setHttpConnectionFactory(proxies);
      } else if (transport instanceof SshTransport secure) {
        secure.setSshSessionFactory(ssh);
      }
      return exchange.over(transport);
    }
  }

  private Failure diagnose(IOException failure) {
    var chain = new ArrayList<Throwable>();
    for (Throwable at = failure; at != null; at = at.getCause()) {
      chain.add(at);
    }
    String said =
        Address.scrub(words(chain))
            + proxies.used().map(proxy -> " (through the proxy " + proxy + ")").orElse("");
    if (said.contains(JGitText.get().notAuthorized) || said.contains("not permitted")) {
      return new Failure(Cause.LASTING, credentials.refusal().orElse(said));
    }
    if (chain.stream().anyMatch(SSLHandshakeException.class::isInstance) && said.contains("PKIX")) {
      return new Failure(
          Cause.LASTING, said + ". Add the server's authority to the JDK's trust store");
    }
    if (said.matches("(?s).*(not our ref|not valid|unadvertised).*")
        || chain.stream().anyMatch(RemoteRepositoryException.class::isInstance)) {
      return new Failure(Cause.DECLINED, said);
    }
    if (said.matches("(?s).*(Permission denied|Host key verification failed).*")
        && !address.isHttp()) {
      return new Failure(
          Cause.LASTING,
          said
              + ". pack never prompts: ssh needs the host in known_hosts, and a key that is in an agent or has no passphrase");
    }
    boolean remote = address.uri().isRemote();
    boolean absent =
        failure instanceof NotSupportedException
            || (failure instanceof NoRemoteRepositoryException
                && (address.isHttp() || said.contains("repository")));
    return new Failure(remote && !absent ? Cause.PASSING : Cause.LASTING, said);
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
