package pack.app.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import pack.api.Resource;

/**
 * Decides what may run next. It knows nothing of threads, files or what an item is: its caller
 * takes tickets with {@link #poll}, and hands each back with {@link #finish}, {@link #expand} or
 * {@link #defer}.
 */
final class Scheduler<T> {
  /** Where a ticket is. */
  enum State {
    /** For a prerequisite. */
    WAITING,
    /** For a worker or a resource. */
    READY,
    RUNNING,
    /** A fanout whose tasks have not all ended. It then becomes ready again, for its join. */
    EXPANDED,
    SUCCEEDED,
    FAILED,
    /** By a prerequisite that failed or was blocked, or by a halt. */
    BLOCKED
  }

  /**
   * Something to schedule among its siblings.
   *
   * @param runs false for one that only passes on the order of its prerequisites
   * @param rank the lowest goes first
   * @param needs positions in the list of siblings, of those that must succeed first
   * @param follows likewise, of those that must only have ended
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and there may be 200,000.
  record Entry<T>(T item, boolean runs, int rank, int[] needs, int[] follows, Terms terms) {}

  /**
   * When an entry that is ready may run.
   *
   * @param alone only while nothing else does
   * @param survives also after a {@link #halt}
   */
  record Terms(List<Resource> resources, boolean alone, boolean survives) {}

  /** What comes of a running ticket's turning out to need another. */
  enum Wait {
    /** The other had succeeded before this one was given out. */
    NONE,
    /** This one must be handed back with {@link #defer}. */
    AGAIN,
    /** The other waits for this one, and nothing has changed. */
    CYCLE
  }

  /** An entry in progress. */
  static final class Ticket<T> {
    private final Entry<T> entry;
    private final @Nullable Ticket<T> parent;
    private final int[] ranks;
    private final List<Ticket<T>> dependents = new ArrayList<>(0);
    private final List<Ticket<T>> followers = new ArrayList<>(0);
    private final boolean survives;
    private State state = State.WAITING;

    /** How many tickets had ended when it was last given out, or when it ended itself. */
    private int moment;

    private int unended;
    private @Nullable Ticket<T> culprit;

    private Ticket(Entry<T> entry, @Nullable Ticket<T> parent) {
      this.entry = entry;
      this.parent = parent;
      ranks = parent == null ? new int[1] : Arrays.copyOf(parent.ranks, parent.ranks.length + 1);
      ranks[ranks.length - 1] = entry.rank;
      unended = entry.needs.length + entry.follows.length;
      survives = entry.terms.survives || (parent != null && parent.survives);
    }

    T item() {
      return entry.item;
    }
  }

  private final PriorityQueue<Ticket<T>> ready =
      new PriorityQueue<>((a, b) -> Arrays.compare(a.ranks, b.ranks));
  private final Map<String, Integer> held = new HashMap<>();
  private final Map<String, List<Ticket<T>>> parked = new HashMap<>();
  private final IdentityHashMap<T, Ticket<T>> byItem = new IdentityHashMap<>();
  private final BiConsumer<T, T> onBlocked;
  private int running;
  private int total;
  private int ended;
  private int moment;
  private boolean exclusive;
  private boolean stopped;
  private @Nullable Ticket<T> halter;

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
      byItem.put(entry.item, tickets.getLast());
      total += entry.runs ? 1 : 0;
    }
    for (Ticket<T> ticket : tickets) {
      for (int prerequisite : ticket.entry.needs) {
        tickets.get(prerequisite).dependents.add(ticket);
      }
      for (int prerequisite : ticket.entry.follows) {
        tickets.get(prerequisite).followers.add(ticket);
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
    ticket.moment = ++moment;
    ended += ticket.entry.runs ? 1 : 0;
    for (Ticket<T> dependent : ticket.dependents) {
      blame(dependent, ticket);
      release(dependent, free);
    }
    for (Ticket<T> follower : ticket.followers) {
      release(follower, free);
    }
    if (ticket.parent != null) {
      release(ticket.parent, free);
    }
  }

  private static <T> void blame(Ticket<T> dependent, Ticket<T> ended) {
    if (dependent.culprit == null) {
      dependent.culprit = ended.state == State.FAILED ? ended : ended.culprit;
    }
  }

  private static <T> void release(Ticket<T> ticket, Deque<Ticket<T>> free) {
    if (--ticket.unended == 0
        && (ticket.state == State.WAITING || ticket.state == State.EXPANDED)) {
      free.add(ticket);
    }
  }

  /** Takes the first ready ticket whose terms are met. */
  Optional<Ticket<T>> poll() {
    while (!stopped && !exclusive && !ready.isEmpty()) {
      Ticket<T> ticket = ready.remove();
      Terms terms = ticket.entry.terms;
      if (halter != null && !ticket.survives) {
        ticket.culprit = halter;
        var free = new ArrayDeque<Ticket<T>>();
        end(ticket, State.BLOCKED, free);
        advance(free);
      } else if (terms.alone && running > 0) {
        ready.add(ticket);
        break;
      } else if (!parks(ticket)) {
        for (Resource resource : terms.resources) {
          held.merge(resource.name(), 1, Integer::sum);
        }
        ticket.state = State.RUNNING;
        ticket.moment = moment;
        exclusive = terms.alone;
        running++;
        return Optional.of(ticket);
      }
    }
    return Optional.empty();
  }

  /** Makes a running item need another. */
  Wait await(T item, T other) {
    Ticket<T> ticket = requireNonNull(byItem.get(item));
    Ticket<T> needed = requireNonNull(byItem.get(other));
    if (needed.state == State.SUCCEEDED
        || needed.state == State.FAILED
        || needed.state == State.BLOCKED) {
      if (needed.state != State.SUCCEEDED && !ticket.survives) {
        blame(ticket, needed);
        return Wait.AGAIN;
      }
      return needed.moment > ticket.moment ? Wait.AGAIN : Wait.NONE;
    }
    if (leadsTo(ticket, needed)) {
      return Wait.CYCLE;
    }
    (ticket.survives ? needed.followers : needed.dependents).add(ticket);
    ticket.unended++;
    return Wait.AGAIN;
  }

  /** Whether {@code later} cannot end before {@code earlier} has. */
  private boolean leadsTo(Ticket<T> earlier, Ticket<T> later) {
    var seen = new HashSet<Ticket<T>>();
    var pending = new ArrayDeque<>(List.of(earlier));
    while (!pending.isEmpty()) {
      Ticket<T> ticket = pending.remove();
      if (seen.add(ticket)) {
        pending.addAll(ticket.dependents);
        pending.addAll(ticket.followers);
        if (ticket.parent != null) {
          pending.add(ticket.parent);
        }
      }
    }
    return seen.contains(later);
  }

  /** Takes back a ticket, to give it out again once what it awaits has ended. */
  void defer(Ticket<T> ticket) {
    handBack(ticket);
    ticket.state = State.WAITING;
    if (ticket.unended == 0) {
      advance(new ArrayDeque<>(List.of(ticket)));
    }
  }

  private boolean parks(Ticket<T> ticket) {
    for (Resource resource : ticket.entry.terms.resources) {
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
    exclusive = false;
    for (Resource resource : ticket.entry.terms.resources) {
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

  /** Adds a fanout's tasks. Its ticket is given out again once they have all ended. */
  void expand(Ticket<T> ticket, List<Entry<T>> members) {
    handBack(ticket);
    ticket.state = State.EXPANDED;
    ticket.unended = members.size();
    if (members.isEmpty()) {
      advance(new ArrayDeque<>(List.of(ticket)));
    } else {
      add(members, ticket);
    }
  }

  /** Because of this ticket's failure, gives out only those that survive one. */
  void halt(Ticket<T> failed) {
    halter = halter == null ? failed : halter;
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
