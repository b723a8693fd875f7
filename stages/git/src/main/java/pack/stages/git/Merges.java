package pack.stages.git;

import java.io.IOException;
import java.util.List;
import pack.stages.git.remote.Remote;
import pack.stages.git.repo.Commit;
import pack.stages.git.repo.Failures;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Repo;

/** Merges in memory. The same two commits always give the same merge commit. */
record Merges(Repo repo, Deepener deepener) {
  private static final String COMMITTER = "pack <pack@localhost>";

  /** Fetches more of the history of both sides. */
  interface Deepener {
    void deepen(int depth) throws IOException, InterruptedException;
  }

  /** Two commits that cannot be merged. */
  static final class Conflict extends IOException {
    Conflict(String message) {
      super(message);
    }
  }

  /**
   * A commit that contains both: one of them if it can be.
   *
   * @param what {@code theirs} in words
   */
  Id merge(Id ours, Id theirs, String what) throws IOException, InterruptedException {
    List<Id> bases = repo.bases(ours, theirs);
    for (int depth : Remote.DEPTHS) {
      if (!bases.contains(ours)
          && !bases.contains(theirs)
          && new History(repo).isCutBetween(ours, theirs)) {
        deepener.deepen(depth);
        bases = repo.bases(ours, theirs);
      }
    }
    if (bases.contains(ours) || bases.contains(theirs)) {
      return bases.contains(theirs) ? ours : theirs;
    }
    String attempt = "merging %s (%s) into %s".formatted(what, theirs.brief(), ours.brief());
    if (bases.isEmpty()) {
      throw new Conflict(attempt + " is impossible: they have no commit in common. Check the URL.");
    }
    return switch (repo.merge(ours, theirs)) {
      case Repo.Merged.Tree(Id tree) -> commit(tree, ours, theirs, what);
      case Repo.Merged.Conflicts(List<String> paths) ->
          throw new Conflict(
              attempt
                  + " conflicts in:"
                  + Failures.files(paths)
                  + "The submodule is as it was. Make this merge with git.");
    };
  }

  private Id commit(Id tree, Id ours, Id theirs, String what) throws IOException {
    long time = Math.max(repo.commit(ours).time(), repo.commit(theirs).time());
    String stamp = COMMITTER + " " + time + " +0000";
    return repo.insert(
        """
        tree %s
        parent %s
        parent %s
        author %s
        committer %s

        Merge %s
        """
            .formatted(tree, ours, theirs, stamp, stamp, what));
  }

  /** The last commit on a branch that {@link #merge} did not make. */
  static Id withoutOwn(Repo repo, Id tip) throws IOException {
    Commit commit = repo.commit(tip);
    while (commit.parents().size() == 2
        && commit.committer().equals(COMMITTER)
        && repo.has(commit.parents().getFirst())) {
      commit = repo.commit(commit.parents().getFirst());
    }
    return commit.id();
  }
}
