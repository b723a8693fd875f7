package pack.stages.git.remote;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.TransportException;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectIdRef;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.transport.FetchConnection;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.UrlConfig;
import pack.api.Nearest;
import pack.api.PackException;

/** Another repository, from which objects are fetched into a local one. */
public final class Remote {
  /** The depth that fetches down to the commits that are already there. */
  public static final int WHAT_IS_NEW = 0;

  /** The depth that fetches past every shallow boundary. */
  public static final int EVERYTHING = Integer.MAX_VALUE;

  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

  private final Repository repository;
  private final String url;
  private final Path base;
  private final Network network;

  /** What earlier fetches brought. No ref names it yet, and the server must not send it again. */
  private final Set<ObjectId> received;

  /** A relative path in {@code url} starts from {@code base}. */
  public Remote(Repository repository, String url, Path base, Network network) {
    this(repository, url, base, network, new HashSet<>());
  }

  private Remote(
      Repository repository, String url, Path base, Network network, Set<ObjectId> received) {
    this.repository = repository;
    this.url = url;
    this.base = base;
    this.network = network;
    this.received = received;
  }

  /** A second remote of the same local repository. */
  public Remote beside(String otherUrl) {
    return new Remote(repository, otherUrl, base, network, received);
  }

  /** Fetches a ref that must exist, and returns its commit. */
  public ObjectId fetch(String ref, int depth) throws IOException, InterruptedException {
    Optional<ObjectId> commit = fetchIfThere(ref, depth);
    if (commit.isPresent()) {
      return commit.orElseThrow();
    }
    var branches = new ArrayList<String>();
    transfer(
        List.of("refs/heads/*"),
        WHAT_IS_NEW,
        offered -> {
          offered.keySet().stream()
              .filter(name -> name.startsWith("refs/heads/"))
              .map(Repository::shortenRefName)
              .sorted()
              .forEach(branches::add);
          return List.of();
        });
    String name = Repository.shortenRefName(ref);
    throw new PackException(
        this + " has no branch \"" + name + "\". " + Nearest.hint(name, branches));
  }

  /** Fetches a ref, given in full or as short as git allows. */
  public Optional<ObjectId> fetchIfThere(String ref, int depth)
      throws IOException, InterruptedException {
    List<String> spellings =
        Stream.of("", "refs/", "refs/heads/", "refs/tags/").map(prefix -> prefix + ref).toList();
    List<Ref> found =
        transfer(
            List.of(ref),
            depth,
            offered ->
                spellings.stream()
                    .flatMap(name -> Stream.ofNullable(offered.get(name)))
                    .filter(Remote::isBorn)
                    .limit(1)
                    .toList());
    if (found.isEmpty()) {
      return Optional.empty();
    }
    try (var walk = new RevWalk(repository)) {
      return walk.peel(walk.parseAny(found.getFirst().getObjectId())) instanceof RevCommit commit
          ? Optional.of(commit.copy())
          : Optional.empty();
    }
  }

  /** Fetches commits by their ids. False if the server lacks them, or offers only refs. */
  public boolean fetchCommits(Collection<ObjectId> commits, int depth)
      throws IOException, InterruptedException {
    var wanted = new ArrayList<Ref>();
    for (ObjectId id : commits) {
      if (depth != WHAT_IS_NEW || !repository.getObjectDatabase().has(id)) {
        wanted.add(new ObjectIdRef.Unpeeled(Ref.Storage.NETWORK, id.name(), id));
      }
    }
    if (address().isKnownToLack(wanted)) {
      return false;
    }
    try {
      if (!wanted.isEmpty()) {
        transfer(List.of("HEAD"), depth, _ -> wanted);
      }
      return true;
    } catch (Attempt.Failure e) {
      if (e.kind != Attempt.Cause.DECLINED) {
        throw e;
      }
      return false;
    }
  }

  /** Fetches all branches and tags with their whole history, and returns them by full name. */
  public Map<String, ObjectId> fetchBranchesAndTags() throws IOException, InterruptedException {
    List<Ref> refs =
        transfer(
            List.of("refs/heads/*", "refs/tags/*"),
            Shallow.is(repository) ? EVERYTHING : WHAT_IS_NEW,
            offered ->
                offered.values().stream()
                    .filter(ref -> ref.getName().matches("refs/(heads|tags)/.+"))
                    .filter(ref -> isBorn(ref) && Repository.isValidRefName(ref.getName()))
                    .toList());
    var byName = new TreeMap<String, ObjectId>();
    refs.forEach(ref -> byName.put(ref.getName(), ref.getObjectId()));
    return byName;
  }

  /** Fetches the history behind the shallow boundary, as far as this remote has it. */
  public void deepen(int depth) throws IOException, InterruptedException {
    Set<ObjectId> boundary = Set.copyOf(repository.getObjectDatabase().getShallowCommits());
    if (!fetchCommits(boundary, depth) && depth == EVERYTHING) {
      fetchBranchesAndTags();
    }
  }

  private static boolean isBorn(Ref ref) {
    return ref.getObjectId() != null;
  }

  private List<Ref> transfer(
      List<String> patterns, int depth, Function<Map<String, Ref>, List<Ref>> choice)
      throws IOException, InterruptedException {
    List<RefSpec> specs =
        patterns.stream()
            .map(pattern -> new RefSpec(pattern, RefSpec.WildcardMode.ALLOW_MISMATCH))
            .toList();
    List<Ref> refs =
        persist(transport -> {
          if (depth != WHAT_IS_NEW) {
            transport.setDepth(depth);
          }
          try (FetchConnection connection = transport.openFetch(specs)) {
            List<Ref> wanted = choice.apply(connection.getRefsMap());
            if (!wanted.isEmpty()) {
              receive(connection, wanted);
            }
            return wanted;
          }
        });
    refs.forEach(ref -> received.add(ref.getObjectId()));
    return refs;
  }

  /**
   * A server of git's first protocol, which is what most sshd settings leave, hangs up without a
   * word when asked for a commit that is no tip. It gives itself away by listing every branch.
   */
  private void receive(FetchConnection connection, List<Ref> wanted) throws IOException {
    try {
      connection.fetch(NullProgressMonitor.INSTANCE, wanted, Set.copyOf(received));
    } catch (TransportException e) {
      Set<String> offered = connection.getRefsMap().keySet();
      boolean byId = !offered.contains(wanted.getFirst().getName());
      if (byId && offered.stream().anyMatch(name -> name.startsWith("refs/heads/"))) {
        throw new Attempt.Failure(Attempt.Cause.DECLINED, "it offers only branches and tags");
      }
      throw e;
    }
  }

  private <T> T persist(Attempt.Exchange<T> exchange) throws IOException, InterruptedException {
    Duration pause = FIRST_PAUSE;
    for (int retry = 0; ; retry++) {
      try {
        return new Attempt(repository, address(), network).run(exchange);
      } catch (Attempt.Failure e) {
        String message = "cannot fetch from " + this + ": " + e.getMessage();
        if (e.kind != Attempt.Cause.PASSING || retry == network.retries()) {
          throw new Attempt.Failure(e.kind, message);
        }
        network.progress().accept(message + "; retry " + (retry + 1) + " of " + network.retries());
        Thread.sleep(pause);
        pause = Collections.min(List.of(pause.multipliedBy(8), LONGEST_PAUSE));
      }
    }
  }

  private Address address() {
    return Address.parse(new UrlConfig(repository.getConfig()).replace(url), base);
  }

  /** The URL that is really used, without any login. */
  @Override
  public String toString() {
    return address().toString();
  }
}
