package pack.app.host.linux;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;

/**
 * A child and its descendants. A process can shed any one sign of its descent, so each of four
 * counts: the session, the parent, a variable in the environment and the {@link Stamp}.
 */
final class Family {
  /** In place of a leader, for all the children of a run. */
  static final int NO_LEADER = -1;

  private static final int MOST_ROUNDS = 100;
  private static final int SELF = Libc.call("getpid");

  private final int leader;
  private final String entry;
  private final LongPredicate stamped;

  /** Those found so far, who stay members when their parent dies. */
  private final Set<Proc.Identity> known = new HashSet<>();

  /**
   * Describes a family.
   *
   * @param leader the child's process id, which is also that of its session and group
   * @param entry the start of the variable's entry
   */
  Family(int leader, String entry, LongPredicate stamped) {
    this.leader = leader;
    this.entry = entry;
    this.stamped = stamped;
  }

  int leader() {
    return leader;
  }

  /** Sends SIGTERM to them all, and SIGKILL to those that are left after the grace period. */
  void end(Duration grace) {
    Set<Integer> members = members();
    signal(members, Libc.SIGTERM);
    signal(members, Libc.SIGCONT);
    members = survivors(grace);
    // The leader goes first. srun keeps a child that then frees its job, which else runs for ever.
    if (members.contains(leader)) {
      signal(Set.of(leader), Libc.SIGKILL);
      members = survivors(grace.dividedBy(2));
    }
    // Repeated, since a process may fork between the search and the signal.
    for (int round = 0; round < MOST_ROUNDS && !members.isEmpty(); round++) {
      signal(members, Libc.SIGKILL);
      pause();
      members = members();
    }
  }

  /** Sends SIGSTOP, since the kernel drops SIGTSTP for a process that has no terminal. */
  void stop() {
    var stopped = new HashSet<Integer>();
    Set<Integer> members = members();
    for (int round = 0; round < MOST_ROUNDS && stopped.addAll(members); round++) {
      signal(members, Libc.SIGSTOP);
      members = members();
    }
  }

  void resume() {
    signal(members(), Libc.SIGCONT);
  }

  private Set<Integer> survivors(Duration wait) {
    long deadline = Suspension.nanoTime() + wait.toNanos();
    Set<Integer> members = members();
    while (!members.isEmpty() && Suspension.nanoTime() < deadline) {
      pause();
      members = members();
    }
    return members;
  }

  private static void signal(Set<Integer> members, int signal) {
    for (int pid : members) {
      Libc.call("kill", pid, signal);
    }
  }

  /** Sleeps through interrupts: a family is often being ended because of one. */
  private static void pause() {
    Libc.call("poll", 0, 0, 15);
  }

  private synchronized Set<Integer> members() {
    var members = new HashSet<Integer>();
    List<Proc.Status> others = new ArrayList<>();
    for (Proc.Status process : Proc.living()) {
      int pid = process.identity().pid();
      if (pid == SELF) {
        continue;
      }
      if (process.session() == leader
          || known.contains(process.identity())
          || stamped.test(Stamp.read(pid))
          || Proc.read(pid, "environ").contains(entry)) {
        admit(process, members);
      } else {
        others.add(process);
      }
    }
    for (int before = 0; before < members.size(); ) {
      before = members.size();
      for (Proc.Status process : others) {
        if (members.contains(process.parent())) {
          admit(process, members);
        }
      }
    }
    return members;
  }

  private void admit(Proc.Status process, Set<Integer> members) {
    members.add(process.identity().pid());
    known.add(process.identity());
  }
}
