package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pack.stages.git.repo.Commit;
import pack.stages.git.repo.Id;

class SuspectsTest {
  private static Id id(int number) {
    return new Id("%040x".formatted(number));
  }

  /** Commit 0 is good, and every later one has one or two earlier ones for parents. */
  private static List<Commit> history(Random random, int size, boolean linear) {
    var commits = new ArrayList<Commit>();
    for (int i = 1; i <= size; i++) {
      Stream<Id> parents =
          linear || random.nextBoolean()
              ? Stream.of(id(linear ? i - 1 : Math.max(0, i - 1 - random.nextInt(3))))
              : Stream.of(id(i - 1), id(random.nextInt(i)));
      commits.add(new Commit(id(i), parents.distinct().toList(), "", 0, ""));
    }
    return commits;
  }

  @Test
  void theCulpritIsFoundInAnyHistoryWhetherOrNotItIsKnownToMatter() {
    for (int seed = 0; seed < 300; seed++) {
      var random = new Random(seed);
      boolean linear = seed % 2 == 0;
      List<Commit> all = history(random, 1 + random.nextInt(60), linear);
      var wanted = new HashSet<>(List.of(all.getLast().id()));
      all.reversed().stream()
          .filter(c -> wanted.contains(c.id()))
          .forEach(c -> wanted.addAll(c.parents()));
      var range = new ArrayList<>(all.stream().filter(c -> wanted.contains(c.id())).toList());
      Id culprit = range.get(random.nextInt(range.size())).id();
      var failing = new HashSet<>(List.of(culprit));
      range.stream()
          .filter(c -> !Collections.disjoint(c.parents(), failing))
          .forEach(c -> failing.add(c.id()));
      var matter = new HashSet<Id>();
      if (seed % 3 != 0) {
        matter.add(culprit);
        range.stream().filter(_ -> random.nextInt(3) == 0).forEach(c -> matter.add(c.id()));
      }
      Collections.shuffle(range, random);

      var suspects = new Suspects(range, all.getLast().id());
      int runs = 0;
      for (Optional<Commit> next = suspects.next(matter);
          next.isPresent();
          next = suspects.next(matter)) {
        runs++;
        if (failing.contains(next.get().id())) {
          suspects.failed(next.get().id());
        } else {
          suspects.passed(next.get().id());
        }
      }

      assertThat(suspects.bad().id()).as("seed %d", seed).isEqualTo(culprit);
      if (linear) {
        int choices = matter.isEmpty() ? range.size() : matter.size() + 1;
        assertThat(1 << runs).as("seed %d", seed).isLessThan(2 * choices);
      }
    }
  }
}
