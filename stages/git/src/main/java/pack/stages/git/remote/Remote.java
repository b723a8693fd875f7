package pack.stages.git.remote;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.UrlConfig;
import pack.api.Nearest;
import pack.api.PackException;
import pack.stages.git.remote.Transfer.Cause;
import pack.stages.git.remote.Transfer.Failure;
import pack.stages.git.repo.Claim;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.JGitRepo;
import pack.stages.git.repo.ProgramRepo;
import pack.stages.git.repo.Repo;

/**
 * Another repository, from which objects are fetched into a local one.
 *
 * @param base where a relative path in {@code url} starts from
 * @param received what earlier fetches brought. No ref names it yet, and the server must not send
 *     it again.
 */
public record Remote(Repo repo, String url, Path base, Network network, Set<Id> received) {
  /** The depth that fetches down to the commits that are already there. */
  public static final int WHAT_IS_NEW = 0;

  /** The depth that fetches past every shallow boundary. */
  public static final int EVERYTHING = Integer.MAX_VALUE;

  /** The depths to try in turn when more history is needed. */
  public static final List<Integer> DEPTHS = List.of(32, 512, EVERYTHING);

  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

  public Remote(Repo repo, String url, Path base, Network network) {
    this(repo, url, base, network, new HashSet<>());
  }

  /** A second remote of the same local repository. */
  public Remote beside(String otherUrl) {
    return new Remote(repo, otherUrl, base, network, received);
  }

  /**
   * The local repository, which if it is a partial clone fetches the files that it is asked for.
   */
  public Repo supplied() {
    return repo instanceof ProgramRepo partial && repo.isPartial()
        ? new ProgramRepo(
            new ProgramFetch(partial, address(), network).online(network.timeout()), repo.config())
        : repo;
  }

  /** Fetches a ref that must exist, and returns its commit. */
  public Id fetch(String ref, int depth) throws IOException, InterruptedException {
    Optional<Id> commit = fetchIfThere(ref, depth);
    if (commit.isPresent()) {
      return commit.orElseThrow();
    }
    var branches = new TreeSet<String>();
    persist(
        new Transfer(
            List.of("refs/heads/*"),
            WHAT_IS_NEW,
            offered -> {
              offered.keySet().stream()
                  .filter(name -> name.startsWith("refs/heads/"))
                  .map(Repository::shortenRefName)
                  .forEach(branches::add);
              return Map.of();
            }));
    String name = Repository.shortenRefName(ref);
    throw new PackException(
        this + " has no branch \"" + name + "\". " + Nearest.hint(name, branches));
  }

  /** Fetches a ref, given in full or as short as git allows. */
  public Optional<Id> fetchIfThere(String ref, int depth) throws IOException, InterruptedException {
    Map<String, Id> found =
        persist(
            new Transfer(
                List.of(ref),
                depth,
                offered ->
                    Stream.of("", "refs/", "refs/heads/", "refs/tags/")
                        .map(prefix -> prefix + ref)
                        .flatMap(name ->
                            Stream.ofNullable(offered.get(name)).map(id -> Map.of(name, id)))
                        .findFirst()
                        .orElse(Map.of())));
    return found.isEmpty()
        ? Optional.empty()
        : repo.resolve(found.values().iterator().next().name());
  }

  /** Fetches commits by their ids. False if the server lacks them, or offers only refs. */
  public boolean fetchCommits(Collection<Id> commits, int depth)
      throws IOException, InterruptedException {
    var wanted = new TreeMap<String, Id>();
    for (Id id : commits) {
      if (depth != WHAT_IS_NEW || !repo.has(id)) {
        wanted.put(id.name(), id);
      }
    }
    try {
      if (!wanted.isEmpty()) {
        persist(new Transfer(List.of("HEAD"), depth, _ -> wanted));
      }
      return true;
    } catch (Failure e) {
      if (e.kind != Cause.DECLINED) {
        throw e;
      }
      return false;
    }
  }

  /** Fetches all branches and tags with their whole history, and returns them by full name. */
  public Map<String, Id> fetchBranchesAndTags() throws IOException, InterruptedException {
    return persist(
        new Transfer(
            List.of("refs/heads/*", "refs/tags/*"),
            repo.location().isShallow() ? EVERYTHING : WHAT_IS_NEW,
            offered -> {
              var chosen = new TreeMap<>(offered);
              chosen
                  .keySet()
                  .removeIf(name ->
                      !name.matches("refs/(heads|tags)/.+") || !Repository.isValidRefName(name));
              return chosen;
            }));
  }

  /** Fetches the history behind the shallow boundary, as far as this remote has it. */
  public void deepen(int depth) throws IOException, InterruptedException {
    if (!fetchCommits(repo.location().boundary(), depth) && depth == EVERYTHING) {
      fetchBranchesAndTags();
    }
  }

  private Map<String, Id> persist(Transfer transfer) throws IOException, InterruptedException {
    Duration backOff = FIRST_PAUSE;
    Duration patience = network.timeout();
    for (int retry = 1; ; retry++) {
      try {
        Map<String, Id> chosen = attempt(transfer);
        received.addAll(chosen.values());
        return chosen;
      } catch (Failure e) {
        String message = "cannot fetch from " + this + ": " + e.getMessage();
        Duration asked = e.pause.orElse(Duration.ZERO);
        if (asked.isPositive()) {
          message += "; it asks to wait " + Math.ceilDiv(asked.toMillis(), 1000) + "s";
        }
        patience = patience.minus(asked);
        if (patience.isNegative()) {
          throw new Failure(
              e.kind, message + ", which is past the deadline (the setting fetchTimeout)");
        }
        if (e.kind != Cause.PASSING || retry > network.retries()) {
          throw new Failure(e.kind, message);
        }
        network.progress().accept(message + "; retry " + retry + " of " + network.retries());
        Thread.sleep(e.pause.orElse(backOff));
        backOff = Collections.min(List.of(backOff.multipliedBy(8), LONGEST_PAUSE));
      }
    }
  }

  private Map<String, Id> attempt(Transfer transfer) throws IOException, InterruptedException {
    Address address = address();
    try (var _ = Claim.take(repo.location(), List.of(repo.location().shallow()))) {
      return switch (repo) {
        case JGitRepo own ->
            new JGitFetch(own, address, network).run(transfer, Set.copyOf(received));
        case ProgramRepo handed ->
            new ProgramFetch(handed, address, network)
                .run(transfer, Address.isPath(rewritten()) ? address.uri().getPath() : url);
      };
    }
  }

  private String rewritten() {
    return new UrlConfig(repo.config()).replace(url);
  }

  private Address address() {
    return Address.parse(rewritten(), base);
  }

  /** The URL that is really used, without any login. */
  @Override
  public String toString() {
    return address().toString();
  }
}
