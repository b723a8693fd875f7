package pack.stages.git;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.merge.MergeStrategy;
import org.eclipse.jgit.merge.ResolveMerger;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import pack.stages.git.remote.Remote;

/** Merges in memory. The same two commits always give the same merge commit. */
final class Merges {
  private static final String NAME = "pack";
  private static final String EMAIL = "pack@localhost";
  private static final List<Integer> DEPTHS = List.of(32, 512, Remote.EVERYTHING);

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

  private final Repository repository;
  private final History history;
  private final Deepener deepener;

  Merges(Repository repository, Deepener deepener) {
    this.repository = repository;
    this.deepener = deepener;
    history = new History(repository);
  }

  /**
   * A commit that contains both: one of them if it can be.
   *
   * @param what {@code theirs} in words
   */
  ObjectId merge(ObjectId ours, ObjectId theirs, String what)
      throws IOException, InterruptedException {
    for (int depth : DEPTHS) {
      if (!history.contains(ours, theirs)
          && !history.contains(theirs, ours)
          && history.isCutBetween(ours, theirs)) {
        deepener.deepen(depth);
      }
    }
    if (history.contains(ours, theirs)) {
      return ours;
    }
    if (history.contains(theirs, ours)) {
      return theirs;
    }
    String attempt =
        "merging %s (%s) into %s"
            .formatted(what, History.abbreviate(theirs), History.abbreviate(ours));
    if (!related(ours, theirs)) {
      throw new Conflict(attempt + " is impossible: they have no commit in common. Check the URL.");
    }
    var merger = (ResolveMerger) MergeStrategy.RECURSIVE.newMerger(repository, true);
    if (!merger.merge(ours, theirs)) {
      throw new Conflict(
          attempt
              + " conflicts in:"
              + Failures.files(merger.getUnmergedPaths())
              + "The submodule is as it was. Make this merge with git.");
    }
    return commit(merger.getResultTreeId(), ours, theirs, what);
  }

  private boolean related(ObjectId ours, ObjectId theirs) throws IOException {
    try (var walk = new RevWalk(repository)) {
      walk.setRevFilter(RevFilter.MERGE_BASE);
      walk.markStart(List.of(walk.parseCommit(ours), walk.parseCommit(theirs)));
      return walk.next() != null;
    }
  }

  private ObjectId commit(ObjectId tree, ObjectId ours, ObjectId theirs, String what)
      throws IOException {
    long time =
        Math.max(
            repository.parseCommit(ours).getCommitTime(),
            repository.parseCommit(theirs).getCommitTime());
    var pack = new PersonIdent(NAME, EMAIL, Instant.ofEpochSecond(time), ZoneOffset.UTC);
    var commit = new CommitBuilder();
    commit.setTreeId(tree);
    commit.setParentIds(ours, theirs);
    commit.setAuthor(pack);
    commit.setCommitter(pack);
    commit.setMessage("Merge " + what + "\n");
    try (ObjectInserter inserter = repository.newObjectInserter()) {
      ObjectId id = inserter.insert(commit);
      inserter.flush();
      return id;
    }
  }

  /** The last commit on a branch that {@link #merge} did not make. */
  ObjectId withoutOwnMerges(ObjectId tip) throws IOException {
    RevCommit commit = repository.parseCommit(tip);
    while (commit.getParentCount() == 2
        && commit.getCommitterIdent().getName().equals(NAME)
        && commit.getCommitterIdent().getEmailAddress().equals(EMAIL)) {
      commit = repository.parseCommit(commit.getParent(0).copy());
    }
    return commit.copy();
  }
}
