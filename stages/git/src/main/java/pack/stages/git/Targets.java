package pack.stages.git;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.stages.git.remote.Remote;
import pack.stages.git.remote.Shallow;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Repo;

/** Fetches and merges what each {@link Mode} needs. */
final class Targets {
  private static final String HEADS = "refs/heads/";
  private static final String ORIGIN = "refs/remotes/origin/";
  private static final String UPSTREAM = "refs/pack/upstream";
  private static final String LAST_PIN = "refs/pack/pin";

  private final Repo repo;
  private final Submodule submodule;
  private final Remote origin;
  private final Map<String, Id> fetched = new TreeMap<>();

  Targets(Repo repo, Submodule submodule, Remote origin) {
    this.repo = repo;
    this.submodule = submodule;
    this.origin = origin;
  }

  Target choose(Mode mode) throws IOException, InterruptedException {
    Shallow.mend(repo, submodule.shallow());
    boolean empty = repo.head().isEmpty();
    if (empty && !submodule.shallow()) {
      fetchEverything();
    }
    int depth = empty && submodule.shallow() ? 1 : Remote.WHAT_IS_NEW;
    return switch (mode) {
      case Mode.Pinned _ -> pinned(empty);
      case Mode.Track track -> {
        Id tip = origin.fetch(track.ref(), depth);
        fetched.put(track.branch().map(name -> ORIGIN + name).orElse("refs/pack/latest"), tip);
        yield new Target(tip, Optional.empty(), fetched);
      }
      case Mode.Fork fork -> fork(fork, depth);
    };
  }

  private Target pinned(boolean empty) throws IOException, InterruptedException {
    Id pin = submodule.pin();
    if (!repo.has(pin)) {
      boolean shallow = empty ? submodule.shallow() : repo.location().isShallow();
      if (origin.fetchCommits(List.of(pin), shallow ? 1 : Remote.WHAT_IS_NEW)) {
        // A pin that moved forward is joined to the old one. One that moved back would bring all
        // the history before it.
        if (shallow
            && !empty
            && repo.commit(pin).time() >= repo.commit(repo.head().orElseThrow()).time()) {
          origin.fetchCommits(repo.commit(pin).parents(), Remote.WHAT_IS_NEW);
        }
      } else {
        fetchEverything();
      }
      if (!repo.has(pin)) {
        throw new PackException(
            "%s does not have the pinned commit %s. Push that commit, or pin another."
                .formatted(origin, pin));
      }
      fetched.put(LAST_PIN, pin);
    }
    return new Target(pin, Optional.empty(), fetched);
  }

  private void fetchEverything() throws IOException, InterruptedException {
    Set<String> own = repo.refs().keySet();
    for (var ref : origin.fetchBranchesAndTags().entrySet()) {
      if (ref.getKey().startsWith(HEADS)) {
        fetched.put(ORIGIN + ref.getKey().substring(HEADS.length()), ref.getValue());
      } else if (!own.contains(ref.getKey())) {
        fetched.put(ref.getKey(), ref.getValue());
      }
    }
  }

  private Target fork(Mode.Fork fork, int depth) throws IOException, InterruptedException {
    Remote upstream = origin.beside(fork.upstreamUrl());
    String ours = HEADS + fork.branch();
    String theirs = HEADS + fork.upstreamBranch();
    Id forkTip = origin.fetch(ours, depth);
    Id upstreamTip = upstream.fetch(theirs, repo.location().isShallow() ? 1 : depth);
    var merges =
        new Merges(
            origin.supplied(),
            deeper -> {
              origin.fetch(ours, deeper);
              upstream.fetch(theirs, deeper);
            });
    Id commit = forkTip;
    Optional<Id> unpushed = unpushed(fork.branch());
    if (unpushed.isPresent()) {
      commit = merges.merge(unpushed.orElseThrow(), forkTip, "the fork's \"" + fork.branch() + '"');
    }
    commit = merges.merge(commit, upstreamTip, "upstream's \"" + fork.upstreamBranch() + '"');
    fetched.put(ORIGIN + fork.branch(), forkTip);
    fetched.put(UPSTREAM, upstreamTip);
    return new Target(commit, Optional.of(fork.branch()), fetched);
  }

  /**
   * The local branch, if someone has committed to it. Pack's own merges on top of it are made anew
   * each time, so that every machine arrives at the same commit.
   */
  private Optional<Id> unpushed(String branch) throws IOException {
    Map<String, Id> refs = repo.refs();
    Id local = refs.get(HEADS + branch);
    if (local == null) {
      return Optional.empty();
    }
    Id work = Merges.withoutOwn(repo, local);
    List<Id> known =
        Stream.of(ORIGIN + branch, UPSTREAM)
            .flatMap(name -> Stream.ofNullable(refs.get(name)))
            .toList();
    return repo.only(work, known).isEmpty() ? Optional.empty() : Optional.of(work);
  }
}
