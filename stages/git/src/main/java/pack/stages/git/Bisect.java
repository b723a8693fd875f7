package pack.stages.git;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.Repository;
import pack.api.Workspace;
import pack.stages.git.remote.Remote;
import pack.stages.git.remote.Shallow;
import pack.stages.git.repo.Commit;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Repo;
import pack.support.Plural;

/** Finds the first commit that breaks a selection, by ordinary runs in a {@link Replica}. */
final class Bisect {
  private final Subject subject;
  private final Repo repo;
  private final List<Remote> remotes;
  private final Repo supplied;
  private final List<String> options;

  /**
   * The inputs of every run so far, since a run that fails early does not come to know them all.
   */
  private final List<Predicate<Path>> inputs = new ArrayList<>();

  /** For each commit, the paths in which it differs from each of its parents. */
  private final Map<Id, List<List<Repo.Change>>> changes = new HashMap<>();

  /** What the last run that failed has printed. */
  private String failure = "";

  /** {@code options} are those of each run. */
  Bisect(Subject subject, Repo repo, List<String> options) throws IOException {
    this.subject = subject;
    this.repo = repo;
    this.options = options;
    remotes = subject.remotes(repo);
    supplied = remotes.getLast().supplied();
  }

  int run(String goodRevision, String badRevision) throws IOException, InterruptedException {
    Set<Id> boundary = repo.location().boundary();
    try (var replica = new Replica(subject)) {
      return search(replica, find(goodRevision), find(badRevision));
    } finally {
      Shallow.cutAgain(repo, boundary);
    }
  }

  private int search(Replica replica, Id good, Id bad) throws IOException, InterruptedException {
    if (!passes(replica, good, good)) {
      subject.say(
          failure + "The good end, " + good.brief() + ", fails too, so there is nothing to find.");
      return 1;
    }
    if (passes(replica, bad, bad)) {
      subject.say("The bad end, " + bad.brief() + ", passes, so there is nothing to find.");
      return 1;
    }
    deepen(good, bad);
    List<Commit> range = repo.only(bad, List.of(good));
    if (range.isEmpty()) {
      subject.say(
          "The good end, %s, already contains the bad end, %s, so no commit between them broke it."
              .formatted(good.brief(), bad.brief()));
      return 1;
    }
    var suspects = new Suspects(range, bad);
    Set<Id> matter = matter(replica, suspects);
    subject.say(
        Plural.count(range.size(), "commit") + " in all, " + matter.size() + " touching an input");
    for (Optional<Commit> next = suspects.next(matter);
        next.isPresent();
        next = suspects.next(matter(replica, suspects))) {
      Id commit = next.get().id();
      if (passes(replica, commit, asBuilt(commit, good))) {
        suspects.passed(commit);
      } else {
        suspects.failed(commit);
      }
    }
    subject.say(failure.stripTrailing());
    PrintWriter out = subject.workspace().out();
    String shown = subject.submodule().shown();
    out.println("The first bad commit of " + shown + " is " + suspects.bad().describe());
    out.println(suspects.bad().id());
    return 0;
  }

  /** Looks in the submodule, and then asks its remotes. */
  private Id find(String revision) throws IOException, InterruptedException {
    Optional<Id> commit = repo.resolve(revision);
    int depth = repo.location().isShallow() ? 1 : Remote.WHAT_IS_NEW;
    for (Remote remote : remotes) {
      if (commit.isEmpty() && Id.isFull(revision)) {
        remote.fetchCommits(List.of(new Id(revision)), depth);
      } else if (commit.isEmpty()
          && Repository.isValidRefName("refs/" + revision)
          && !revision.startsWith("-")) {
        commit = remote.fetchIfThere(revision, depth);
      }
      commit = commit.isPresent() ? commit : repo.resolve(revision);
    }
    // A short id, or such as HEAD~50, may be behind the boundary.
    if (commit.isEmpty() && (repo.location().isShallow() || revision.matches("\\p{XDigit}{4,}"))) {
      for (Remote remote : remotes) {
        remote.fetchBranchesAndTags();
      }
      commit = repo.resolve(revision);
    }
    return commit.orElseThrow(() -> subject.isNotIn(revision, remotes));
  }

  private void deepen(Id good, Id bad) throws IOException, InterruptedException {
    for (int depth : Remote.DEPTHS) {
      for (Remote remote : remotes) {
        if (!new History(repo).isExact(good, bad)) {
          remote.deepen(depth);
        }
      }
    }
  }

  /** A fork is built with both its sides, so a commit of one is merged with the good end. */
  private Id asBuilt(Id commit, Id good) throws IOException, InterruptedException {
    if (!(subject.project().mode(subject.submodule()) instanceof Mode.Fork)) {
      return commit;
    }
    try {
      return new Merges(supplied, remotes.getLast()::deepen).merge(good, commit, commit.brief());
    } catch (Merges.Conflict _) {
      return commit;
    }
  }

  private boolean passes(Replica replica, Id commit, Id files)
      throws IOException, InterruptedException {
    replica.show(new Export(subject, supplied, files, List.of(commit)));
    Workspace.Replay replay = subject.workspace().replay(replica.root(), options);
    inputs.add(replay.reads());
    failure = replay.passed() ? failure : replay.printed();
    subject.say((replay.passed() ? "passes  " : "fails   ") + repo.commit(commit).describe());
    return replay.passed();
  }

  /** A commit that has the same inputs as one of its parents gives the same result. */
  private Set<Id> matter(Replica replica, Suspects suspects) throws IOException {
    var known = new HashMap<Path, Boolean>();
    Predicate<Repo.Change> isInput =
        change ->
            known.computeIfAbsent(
                replica.submodule().resolve(change.path()),
                path -> inputs.stream().anyMatch(reads -> reads.test(path)));
    var matter = new HashSet<Id>();
    for (Commit commit : suspects.all()) {
      if (changes(commit).stream().allMatch(paths -> paths.stream().anyMatch(isInput))) {
        matter.add(commit.id());
      }
    }
    return matter;
  }

  private List<List<Repo.Change>> changes(Commit commit) throws IOException {
    List<List<Repo.Change>> all = changes.get(commit.id());
    if (all == null) {
      all = new ArrayList<>();
      for (Id parent : commit.parents()) {
        if (repo.has(parent)) {
          all.add(supplied.changes(Optional.of(parent), commit.id()));
        }
      }
      changes.put(commit.id(), all);
    }
    return all;
  }
}
