package pack.stages.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevFlag;
import org.eclipse.jgit.revwalk.RevWalk;

/** Questions about the commits of a repository. Each walks afresh, since fetches deepen it. */
final class History {
  private final Repository repository;

  History(Repository repository) {
    this.repository = repository;
  }

  static String abbreviate(ObjectId commit) {
    return commit.abbreviate(10).name();
  }

  /** The commits that lead to {@code tip} and to none of {@code others}. */
  List<ObjectId> only(ObjectId tip, Collection<ObjectId> others) throws IOException {
    try (var walk = new RevWalk(repository)) {
      walk.setRetainBody(false);
      walk.markStart(walk.parseCommit(tip));
      for (ObjectId other : others) {
        if (walk.peel(walk.parseAny(other)) instanceof RevCommit commit) {
          walk.markUninteresting(commit);
        }
      }
      var commits = new ArrayList<RevCommit>();
      for (RevCommit commit = walk.next(); commit != null; commit = walk.next()) {
        commits.add(commit);
      }
      // Among commits of one second, the walk hands out some before it learns that others hold
      // them.
      return commits.stream()
          .filter(commit -> !commit.has(RevFlag.UNINTERESTING))
          .map(RevCommit::copy)
          .toList();
    }
  }

  boolean contains(ObjectId tip, ObjectId commit) throws IOException {
    try (var walk = new RevWalk(repository)) {
      return walk.isMergedInto(walk.parseCommit(commit), walk.parseCommit(tip));
    }
  }

  /** Whether any of the refs leads to the commit. */
  boolean holds(List<Ref> refs, ObjectId commit) throws IOException {
    return only(commit, refs.stream().map(Ref::getObjectId).filter(Objects::nonNull).toList())
        .isEmpty();
  }

  /** Whether a shallow boundary lies between two commits, hiding how they are related. */
  boolean isCutBetween(ObjectId one, ObjectId other) throws IOException {
    Set<ObjectId> boundary = repository.getObjectDatabase().getShallowCommits();
    return !boundary.isEmpty()
        && !(Collections.disjoint(boundary, only(one, List.of(other)))
            && Collections.disjoint(boundary, only(other, List.of(one))));
  }

  boolean isNewerThanHead(ObjectId commit) throws IOException {
    ObjectId head = Repositories.head(repository).orElseThrow();
    return repository.parseCommit(commit).getCommitTime()
        >= repository.parseCommit(head).getCommitTime();
  }

  /** The old commit, the new one, and how many came in and went. */
  String describe(Optional<ObjectId> before, ObjectId after) throws IOException {
    if (before.isEmpty()) {
      return "cloned at " + abbreviate(after);
    }
    ObjectId old = before.orElseThrow();
    if (old.equals(after)) {
      return "already at " + abbreviate(after);
    }
    String move = abbreviate(old) + " -> " + abbreviate(after) + ", ";
    if (isCutBetween(old, after) && !contains(after, old) && !contains(old, after)) {
      return move + "with commits between them that this shallow clone cannot count";
    }
    int came = only(after, List.of(old)).size();
    int went = only(old, List.of(after)).size();
    return move
        + came
        + (came == 1 ? " commit came in" : " commits came in")
        + (went > 0 ? ", " + went + " left behind" : "");
  }
}
