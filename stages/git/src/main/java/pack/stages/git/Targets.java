package pack.stages.git;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import pack.api.PackException;
import pack.stages.git.remote.Network;
import pack.stages.git.remote.Remote;
import pack.stages.git.remote.Shallow;

/** Fetches and merges what each {@link Mode} needs. */
final class Targets {
  private static final String HEADS = "refs/heads/";
  private static final String ORIGIN = "refs/remotes/origin/";
  private static final String LAST_PIN = "refs/pack/pin";

  private final Repository repository;
  private final Submodule submodule;
  private final Remote origin;
  private final Map<String, ObjectId> fetched = new TreeMap<>();

  Targets(Repository repository, Submodule submodule, Network network, String url) {
    this.repository = repository;
    this.submodule = submodule;
    origin = new Remote(repository, url, submodule.parent(), network);
  }

  Target choose(Mode mode) throws IOException, InterruptedException {
    Shallow.recover(repository);
    boolean empty = Repositories.head(repository).isEmpty();
    if (empty && !submodule.shallow()) {
      fetchEverything();
    }
    int depth = empty && submodule.shallow() ? 1 : Remote.WHAT_IS_NEW;
    return switch (mode) {
      case Mode.Pinned _ -> pinned(empty);
      case Mode.Track track -> {
        ObjectId tip = origin.fetch(track.ref(), depth);
        fetched.put(track.branch().map(name -> ORIGIN + name).orElse("refs/pack/latest"), tip);
        yield new Target(tip, Optional.empty(), fetched);
      }
      case Mode.Fork fork -> fork(fork, depth);
    };
  }

  private Target pinned(boolean empty) throws IOException, InterruptedException {
    ObjectId pin = submodule.pin();
    if (!has(pin)) {
      boolean shallow = empty ? submodule.shallow() : Shallow.is(repository);
      if (origin.fetchCommits(List.of(pin), shallow ? 1 : Remote.WHAT_IS_NEW)) {
        // A pin that moved forward is joined to the old one. One that moved back would bring all
        // the history before it.
        if (shallow && !empty && new History(repository).isNewerThanHead(pin)) {
          origin.fetchCommits(Shallow.parents(repository, pin), Remote.WHAT_IS_NEW);
        }
      } else {
        fetchEverything();
      }
      if (!has(pin)) {
        throw new PackException(
            origin
                + " does not have the pinned commit "
                + pin.name()
                + ". Push that commit, or pin another.");
      }
      fetched.put(LAST_PIN, pin);
    }
    return new Target(pin, Optional.empty(), fetched);
  }

  private boolean has(ObjectId commit) throws IOException {
    return repository.getObjectDatabase().has(commit);
  }

  private void fetchEverything() throws IOException, InterruptedException {
    for (var ref : origin.fetchBranchesAndTags().entrySet()) {
      if (ref.getKey().startsWith(HEADS)) {
        fetched.put(ORIGIN + ref.getKey().substring(HEADS.length()), ref.getValue());
      } else if (repository.exactRef(ref.getKey()) == null) {
        fetched.put(ref.getKey(), ref.getValue());
      }
    }
  }

  private Target fork(Mode.Fork fork, int depth) throws IOException, InterruptedException {
    Remote upstream = origin.beside(fork.upstreamUrl());
    String ours = HEADS + fork.branch();
    String theirs = HEADS + fork.upstreamBranch();
    ObjectId forkTip = origin.fetch(ours, depth);
    ObjectId upstreamTip = upstream.fetch(theirs, Shallow.is(repository) ? 1 : depth);
    var merges =
        new Merges(
            repository,
            deeper -> {
              origin.fetch(ours, deeper);
              upstream.fetch(theirs, deeper);
            });
    ObjectId commit = forkTip;
    Optional<ObjectId> unpushed = unpushed(fork.branch(), merges);
    if (unpushed.isPresent()) {
      commit = merges.merge(unpushed.orElseThrow(), forkTip, "the fork's \"" + fork.branch() + '"');
    }
    commit = merges.merge(commit, upstreamTip, "upstream's \"" + fork.upstreamBranch() + '"');
    fetched.put(ORIGIN + fork.branch(), forkTip);
    fetched.put("refs/pack/upstream", upstreamTip);
    return new Target(commit, Optional.of(fork.branch()), fetched);
  }

  /**
   * The local branch, if someone has committed to it. Pack's own merges on top of it are made anew
   * each time, so that every machine arrives at the same commit.
   */
  private Optional<ObjectId> unpushed(String branch, Merges merges) throws IOException {
    Ref local = repository.exactRef(HEADS + branch);
    if (local == null || local.getObjectId() == null) {
      return Optional.empty();
    }
    ObjectId work = merges.withoutOwnMerges(local.getObjectId());
    List<Ref> known =
        repository.getRefDatabase().getRefsByPrefix(ORIGIN + branch, "refs/pack/upstream").stream()
            .filter(ref -> Set.of(ORIGIN + branch, "refs/pack/upstream").contains(ref.getName()))
            .toList();
    return new History(repository).holds(known, work) ? Optional.empty() : Optional.of(work);
  }
}
