package pack.app.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import pack.api.Resource;

/**
 * Decides what may run next. It knows nothing of threads, files or what an item is: its caller
 * takes tickets with {@link #poll}, and hands each back with {@link #finish} or {@link #expand}.
 */
final class Scheduler<T> {
  /** Where a ticket is. */
  enum State {
    /** For a prerequisite. */
    WAITING,
    /** For a worker or a resource. */
    READY,
    RUNNING,
    /** A fanout whose steps have not all ended. It then becomes ready again, for its join. */
    EXPANDED,
    SUCCEEDED,
    FAILED,
    /** By a prerequisite that failed or was blocked. */
    BLOCKED
  }

  /**
   * Something to schedule among its siblings.
   *
   * @param runs false for one that only passes on the order of its prerequisites
   * @param rank the lowest goes first
   * @param prerequisites positions in the list of siblings
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and there may be 200,000.
  record Entry<T>(T item, boolean runs, int rank, int[] prerequisites, List<Resource> resources) {}

  /** An entry in progress. */
  static final class Ticket<T> {
    private final Entry<T> entry;
    private final @Nullable Ticket<T> parent;
    private final int[] ranks;
    private final List<Ticket<T>> dependents = new ArrayList<>(0);
    private State state = State.WAITING;
    private int unended;
    private @Nullable Ticket<T> culprit;

    private Ticket(Entry<T> entry, @Nullable Ticket<T> parent) {
      this.entry = entry;
      this.parent = parent;
      ranks = parent == null ? new int[1] : Arrays.copyOf(parent.ranks, parent.ranks.length + 1);
      ranks[ranks.length - 1] = entry.rank;
      unended = entry.prerequisites.length;
    }

    T item() {
      return entry.item;
    }
  }

  private final PriorityQueue<Ticket<T>> ready =
      new PriorityQueue<>((a, b) -> Arrays.compare(a.ranks, b.ranks));
  private final Map<String, Integer> held = new HashMap<>();
  private final Map<String, List<Ticket<T>>> parked = new HashMap<>();
  private final BiConsumer<T, T> onBlocked;
  private int running;
  private int total;
  private int ended;
  private boolean stopped;

  /**
   * {@code onBlocked} is told each item that cannot run, and the one whose failure is the cause.
   */
  Scheduler(List<Entry<T>> entries, BiConsumer<T, T> onBlocked) {
    this.onBlocked = onBlocked;
    add(entries, null);
  }

  private void add(List<Entry<T>> entries, @Nullable Ticket<T> parent) {
    var tickets = new ArrayList<Ticket<T>>(entries.size());
    var free = new ArrayDeque<Ticket<T>>();
    for (Entry<T> entry : entries) {
      tickets.add(new Ticket<>(entry, parent));
      total += entry.runs ? 1 : 0;
    }
    for (Ticket<T> ticket : tickets) {
      for (int prerequisite : ticket.entry.prerequisites) {
        tickets.get(prerequisite).dependents.add(ticket);
      }
      if (ticket.unended == 0) {
        free.add(ticket);
      }
    }
    advance(free);
  }

  /** Moves on the tickets that wait for nothing more, and all that this frees in turn. */
  private void advance(Deque<Ticket<T>> free) {
    while (!free.isEmpty()) {
      Ticket<T> ticket = free.remove();
      if (ticket.culprit != null) {
        if (ticket.entry.runs) {
          onBlocked.accept(ticket.item(), ticket.culprit.item());
        }
        end(ticket, State.BLOCKED, free);
      } else if (ticket.entry.runs) {
        ticket.state = State.READY;
        ready.add(ticket);
      } else {
        end(ticket, State.SUCCEEDED, free);
      }
    }
  }

  private void end(Ticket<T> ticket, State state, Deque<Ticket<T>> free) {
    ticket.state = state;
    ended += ticket.entry.runs ? 1 : 0;
    for (Ticket<T> dependent : ticket.dependents) {
      if (dependent.culprit == null) {
        dependent.culprit = state == State.FAILED ? ticket : ticket.culprit;
      }
      if (--dependent.unended == 0) {
        free.add(dependent);
      }
    }
    if (ticket.parent != null && --ticket.parent.unended == 0) {
      free.add(ticket.parent);
    }
  }

  /** Takes the first ready ticket whose resources are free. */
  Optional<Ticket<T>> poll() {
    while (!stopped && !ready.isEmpty()) {
      Ticket<T> ticket = ready.remove();
      if (!parks(ticket)) {
        ticket.entry.resources.forEach(resource -> held.merge(resource.name(), 1, Integer::sum));
        ticket.state = State.RUNNING;
        running++;
        return Optional.of(ticket);
      }
    }
    return Optional.empty();
  }

  private boolean parks(Ticket<T> ticket) {
    for (Resource resource : ticket.entry.resources) {
      if (held.getOrDefault(resource.name(), 0) >= resource.capacity()) {
        parked.computeIfAbsent(resource.name(), _ -> new ArrayList<>()).add(ticket);
        return true;
      }
    }
    return false;
  }

  private void handBack(Ticket<T> ticket) {
    if (ticket.state != State.RUNNING) {
      throw new IllegalStateException("a ticket that is " + ticket.state + " was handed back");
    }
    running--;
    for (Resource resource : ticket.entry.resources) {
      held.merge(resource.name(), -1, Integer::sum);
      List<Ticket<T>> waiting = parked.remove(resource.name());
      if (waiting != null) {
        ready.addAll(waiting);
      }
    }
  }

  void finish(Ticket<T> ticket, boolean succeeded) {
    handBack(ticket);
    var free = new ArrayDeque<Ticket<T>>();
    end(ticket, succeeded ? State.SUCCEEDED : State.FAILED, free);
    advance(free);
  }

  /** Adds a fanout's steps. Its ticket is given out again once they have all ended. */
  void expand(Ticket<T> ticket, List<Entry<T>> steps) {
    handBack(ticket);
    ticket.state = State.EXPANDED;
    ticket.unended = steps.size();
    if (steps.isEmpty()) {
      advance(new ArrayDeque<>(List.of(ticket)));
    } else {
      add(steps, ticket);
    }
  }

  /** Gives out no more tickets. */
  void stop() {
    stopped = true;
  }

  boolean mayHaveReady() {
    return !stopped && !ready.isEmpty();
  }

  boolean isOver() {
    return running == 0 && !mayHaveReady();
  }

  int total() {
    return total;
  }

  int ended() {
    return ended;
  }
}
