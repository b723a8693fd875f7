package pack.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pack.api.Resource;

class SchedulerTest {
  private static final Resource DEVICE = new Resource("device", 2);

  /** A random entry: a gate, a task, or a fanout with tasks of its own. */
  private static final class Item {
    final List<Item> prerequisites = new ArrayList<>();
    List<Scheduler.Entry<Item>> steps = List.of();
    boolean gate;
    boolean fanout;
    boolean fails;
    boolean holds;
    int starts;
    boolean finished;
    boolean blocked;

    boolean spoiled() {
      return (!gate && fails) || doomed();
    }

    boolean doomed() {
      return prerequisites.stream().anyMatch(Item::spoiled);
    }

    boolean ended() {
      return gate ? prerequisites.stream().allMatch(Item::ended) : finished || blocked;
    }
  }

  private static List<Scheduler.Entry<Item>> entries(Random random, int depth) {
    var entries = new ArrayList<Scheduler.Entry<Item>>();
    for (int i = 0, count = random.nextInt(depth == 0 ? 14 : 5); i < count; i++) {
      var item = new Item();
      item.gate = random.nextInt(5) == 0;
      item.fails = random.nextInt(8) == 0;
      item.fanout = !item.gate && depth < 2 && random.nextInt(4) == 0;
      item.holds = !item.fanout && random.nextBoolean();
      item.steps = item.fanout ? entries(random, depth + 1) : List.of();
      int[] earlier = IntStream.range(0, i).filter(_ -> random.nextInt(4) == 0).toArray();
      IntStream.of(earlier).forEach(other -> item.prerequisites.add(entries.get(other).item()));
      entries.add(
          new Scheduler.Entry<>(
              item,
              !item.gate,
              random.nextInt(),
              earlier,
              new int[0],
              new Scheduler.Terms(item.holds ? List.of(DEVICE) : List.of(), false, false)));
    }
    return entries;
  }

  @Test
  void everyStepRunsOnceAfterItsPrerequisitesOrIsBlockedByAFailure() {
    for (int seed = 0; seed < 500; seed++) {
      var random = new Random(seed);
      List<Scheduler.Entry<Item>> entries = entries(random, 0);
      var scheduler =
          new Scheduler<>(
              entries,
              (item, culprit) -> {
                assertThat(culprit.fails && culprit.finished).isTrue();
                item.blocked = true;
              });
      drive(scheduler, random);
      check(entries, "seed " + seed);
      assertThat(scheduler.ended()).isEqualTo(scheduler.total());
    }
  }

  private static void drive(Scheduler<Item> scheduler, Random random) {
    var running = new ArrayList<Scheduler.Ticket<Item>>();
    while (!scheduler.isOver()) {
      if (running.isEmpty() || random.nextInt(3) > 0) {
        Optional<Scheduler.Ticket<Item>> next = scheduler.poll();
        assertThat(next.isPresent() || !running.isEmpty()).as("no deadlock").isTrue();
        next.ifPresent(running::add);
        next.ifPresent(ticket -> assertThat(ticket.item().prerequisites).allMatch(Item::ended));
        assertThat(running.stream().filter(ticket -> ticket.item().holds)).hasSizeLessThan(3);
        continue;
      }
      Scheduler.Ticket<Item> ticket = running.remove(random.nextInt(running.size()));
      Item item = ticket.item();
      if (++item.starts == 1 && item.fanout) {
        scheduler.expand(ticket, item.steps);
      } else {
        assertThat(item.steps).allMatch(step -> step.item().ended());
        item.finished = true;
        scheduler.finish(ticket, !item.fails);
      }
    }
  }

  private static void check(List<Scheduler.Entry<Item>> entries, String seed) {
    for (Scheduler.Entry<Item> entry : entries) {
      Item item = entry.item();
      int expected = item.gate || item.doomed() ? 0 : item.fanout ? 2 : 1;
      assertThat(item.starts).as(seed).isEqualTo(expected);
      assertThat(item.blocked).as(seed).isEqualTo(!item.gate && item.doomed());
      if (expected == 2) {
        check(item.steps, seed);
      }
    }
  }

  @Test
  void theLowestRankGoesFirstAndNothingAfterAStop() {
    var scheduler =
        new Scheduler<>(
            List.of(
                new Scheduler.Entry<>(
                    "late",
                    true,
                    2,
                    new int[0],
                    new int[0],
                    new Scheduler.Terms(List.of(), false, false)),
                new Scheduler.Entry<>(
                    "early",
                    true,
                    1,
                    new int[0],
                    new int[0],
                    new Scheduler.Terms(List.of(), false, false))),
            (_, _) -> {});
    Scheduler.Ticket<String> first = scheduler.poll().orElseThrow();
    assertThat(first.item()).isEqualTo("early");
    scheduler.stop();
    assertThat(scheduler.poll()).isEmpty();
    assertThat(scheduler.isOver()).isFalse();
    scheduler.finish(first, true);
    assertThat(scheduler.isOver()).isTrue();
  }
}
