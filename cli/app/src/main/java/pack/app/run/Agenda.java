package pack.app.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import pack.api.Task;
import pack.app.plan.Node;

/** Turns jobs into the scheduler's entries. */
final class Agenda {
  private static final int[] NONE = new int[0];

  /** An entry in the making. */
  private static final class Draft {
    final Job job;
    int rank;
    int[] needs;
    int[] follows = NONE;
    boolean survives;

    Draft(Job job, int[] needs) {
      this.job = job;
      this.needs = needs;
    }
  }

  private final List<Draft> drafts = new ArrayList<>();

  /** Schedules siblings; of those that are ready, the earliest in {@code order} goes first. */
  Agenda(Siblings siblings, List<Job> order) {
    for (Job job : siblings.jobs()) {
      var draft = new Draft(job, job.node().prerequisites());
      boolean always = job.isSelected() && job.node().stage().rules().always();
      if (always && job.isTop()) {
        draft.needs = numbers(job, true);
        draft.follows = numbers(job, false);
      }
      draft.survives = always;
      drafts.add(draft);
    }
    for (int i = 0; i < order.size(); i++) {
      drafts.get(order.get(i).node().number()).rank = i;
    }
  }

  /**
   * Of a stage that always runs, only the failure of what it names under {@code needs} blocks it.
   */
  private static int[] numbers(Job job, boolean needed) {
    return job.node().edges().stream()
        .filter(edge -> (edge.selects() && !edge.feeds()) == needed)
        .mapToInt(edge -> edge.to().number())
        .toArray();
  }

  /**
   * Puts a review between some jobs and all that wait for any of them. One that another of them
   * waits for in turn cannot be held back.
   */
  void addReview(Job review, List<Job> members) {
    int[] numbers = members.stream().mapToInt(job -> job.node().number()).toArray();
    var earlier = new BitSet();
    var pending = new ArrayDeque<>(IntStream.of(numbers).boxed().toList());
    while (!pending.isEmpty()) {
      int number = pending.remove();
      if (!earlier.get(number)) {
        earlier.set(number);
        IntStream.concat(
                IntStream.of(drafts.get(number).needs), IntStream.of(drafts.get(number).follows))
            .forEach(pending::add);
      }
    }
    var reviewed = new BitSet();
    IntStream.of(numbers).forEach(reviewed::set);
    // A gate among the earlier ones, such as that of a whole stage, stands for its members.
    for (int gate = earlier.nextSetBit(0); gate >= 0; gate = earlier.nextSetBit(gate + 1)) {
      if (drafts.get(gate).job.node().kind() == Node.Kind.GATE
          && IntStream.of(drafts.get(gate).needs).anyMatch(reviewed::get)) {
        reviewed.set(gate);
      }
    }
    int own = drafts.size();
    for (int i = earlier.nextClearBit(0); i < own; i = earlier.nextClearBit(i + 1)) {
      Draft draft = drafts.get(i);
      draft.needs = behind(draft.needs, reviewed, own);
      draft.follows = behind(draft.follows, reviewed, own);
    }
    var draft = new Draft(review, NONE);
    draft.follows = numbers;
    draft.survives = true;
    drafts.add(draft);
  }

  private static int[] behind(int[] prerequisites, BitSet reviewed, int review) {
    for (int number : prerequisites) {
      if (reviewed.get(number)) {
        return IntStream.concat(IntStream.of(prerequisites), IntStream.of(review)).toArray();
      }
    }
    return prerequisites;
  }

  List<Scheduler.Entry<Job>> entries() {
    var pending = new ArrayDeque<Draft>();
    for (Draft draft : drafts) {
      if (draft.survives) {
        pending.add(draft);
      }
    }
    while (!pending.isEmpty()) {
      for (int number : pending.remove().needs) {
        if (!drafts.get(number).survives) {
          drafts.get(number).survives = true;
          pending.add(drafts.get(number));
        }
      }
    }
    var entries = new ArrayList<Scheduler.Entry<Job>>(drafts.size());
    for (Draft draft : drafts) {
      Task task =
          !draft.job.isReview() && draft.job.node().kind() == Node.Kind.DEMANDING_TASK
              ? (Task) draft.job.node().step().orElseThrow()
              : null;
      var terms =
          new Scheduler.Terms(
              task == null ? List.of() : task.resources(),
              task != null && task.alone(),
              draft.survives);
      entries.add(
          new Scheduler.Entry<>(
              draft.job, draft.job.isSelected(), draft.rank, draft.needs, draft.follows, terms));
    }
    return entries;
  }
}
