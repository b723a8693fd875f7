package pack.stages.git;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.stages.git.repo.Commit;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Repo;
import pack.support.Plural;

/** How two commits are related, as far as a repository that may be shallow can tell. */
record History(Repo repo) {
  /** Whether a shallow boundary lies between two commits, hiding how they are related. */
  boolean isCutBetween(Id one, Id other) throws IOException {
    Set<Id> boundary = repo.location().boundary();
    return !boundary.isEmpty()
        && Stream.concat(
                repo.only(one, List.of(other)).stream(), repo.only(other, List.of(one)).stream())
            .anyMatch(commit -> boundary.contains(commit.id()));
  }

  /**
   * Whether the commits that lead to {@code to} and not to {@code from} are the same here as in a
   * whole clone. A boundary among them hides some. One behind {@code from} may hide that it has
   * some of them, unless they all come after that boundary.
   */
  boolean isExact(Id from, Id to) throws IOException {
    Set<Id> boundary = repo.location().boundary();
    if (boundary.isEmpty()) {
      return true;
    }
    List<Commit> range = repo.only(to, List.of(from));
    Set<Id> inside = range.stream().map(Commit::id).collect(Collectors.toSet());
    if (!Collections.disjoint(inside, boundary)) {
      return false;
    }
    List<Commit> oldest =
        range.stream().filter(commit -> Collections.disjoint(commit.parents(), inside)).toList();
    for (Id cut : boundary) {
      if (repo.has(cut) && repo.contains(from, cut)) {
        for (Commit commit : oldest) {
          if (!repo.contains(commit.id(), cut)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** The old commit, the new one, and how many came in and went. */
  String describe(Optional<Id> before, Id after) throws IOException {
    if (before.isEmpty()) {
      return "cloned at " + after.brief();
    }
    Id old = before.orElseThrow();
    if (old.equals(after)) {
      return "already at " + after.brief();
    }
    String move = old.brief() + " -> " + after.brief() + ", ";
    if (!isExact(old, after) || !isExact(after, old)) {
      return move + "with commits between them that this shallow clone cannot count";
    }
    int went = repo.only(old, List.of(after)).size();
    return move
        + Plural.count(repo.only(after, List.of(old)).size(), "commit")
        + " came in"
        + (went > 0 ? ", " + went + " left behind" : "");
  }
}
