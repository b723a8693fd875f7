package pack.stages.git;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import pack.stages.git.repo.Commit;
import pack.stages.git.repo.Id;

/** The commits that may be the first bad one, narrowed down by halves as git bisect does. */
final class Suspects {
  private final Map<Id, Commit> commits = new LinkedHashMap<>();
  private Id bad;

  /** From the commits that lead to the bad one and not to the good one. */
  Suspects(List<Commit> range, Id bad) {
    range.forEach(commit -> commits.put(commit.id(), commit));
    this.bad = bad;
  }

  /** The oldest commit that is known to fail. Once {@link #next} has no more, it is the first. */
  Commit bad() {
    return Objects.requireNonNull(commits.get(bad));
  }

  List<Commit> all() {
    return List.copyOf(commits.values());
  }

  /**
   * The commit whose result tells most.
   *
   * @param matter those that may give another result than their parents. If the failure is in none
   *     of them, that was wrong, and all are looked at.
   */
  Optional<Commit> next(Set<Id> matter) {
    boolean explained = commits.keySet().stream().anyMatch(matter::contains);
    var behind = new HashMap<Id, BitSet>();
    var choices = new ArrayList<Commit>();
    for (Commit commit : parentsFirst()) {
      var own = new BitSet();
      commit.parents().forEach(parent -> own.or(behind.getOrDefault(parent, new BitSet())));
      if (!commit.id().equals(bad) && (!explained || matter.contains(commit.id()))) {
        own.set(choices.size());
        choices.add(commit);
      }
      behind.put(commit.id(), own);
    }
    return choices.stream()
        .min(
            Comparator.comparingInt(commit ->
                Math.abs(
                    2 * Objects.requireNonNull(behind.get(commit.id())).cardinality()
                        - choices.size()
                        - 1)));
  }

  void passed(Id commit) {
    commits.keySet().removeAll(ancestry(commit));
  }

  void failed(Id commit) {
    commits.keySet().retainAll(ancestry(commit));
    bad = commit;
  }

  private Set<Id> ancestry(Id tip) {
    var found = new HashSet<>(List.of(tip));
    for (Commit commit : parentsFirst().reversed()) {
      if (found.contains(commit.id())) {
        found.addAll(commit.parents());
      }
    }
    return found;
  }

  /** Commit times cannot be trusted to give this order. */
  private List<Commit> parentsFirst() {
    var children = new HashMap<Id, Integer>();
    commits
        .values()
        .forEach(commit -> commit.parents().forEach(id -> children.merge(id, 1, Integer::sum)));
    var order = new ArrayList<>(List.of(bad()));
    for (int i = 0; i < order.size(); i++) {
      for (Id parent : order.get(i).parents()) {
        if (children.merge(parent, -1, Integer::sum) == 0 && commits.containsKey(parent)) {
          order.add(commits.get(parent));
        }
      }
    }
    return order.reversed();
  }
}
