package pack.app.linux;

import java.time.Duration;
import java.util.Set;
import java.util.TreeSet;

/**
 * A child and its descendants. They are known by their session, and by a variable in their
 * environment, which also finds those that have left the session.
 *
 * @param leader the child's process id, which is also that of its session and group
 * @param mark the start of the variable's entry
 */
record Family(int leader, String mark) {
  /** Sends SIGTERM to them all, and SIGKILL to those that are left after the grace period. */
  void end(Duration grace) {
    signal(members(), Libc.SIGTERM);
    Set<Integer> members = survivors(grace);
    // The leader goes first. srun keeps a child that then frees its job, which else runs for ever.
    if (members.contains(leader)) {
      signal(Set.of(leader), Libc.SIGKILL);
      members = survivors(grace.dividedBy(2));
    }
    // Repeated, since a process may fork between the search and the signal.
    for (int round = 0; round < 100 && !members.isEmpty(); round++) {
      signal(members, Libc.SIGKILL);
      pause();
      members = members();
    }
  }

  private Set<Integer> survivors(Duration wait) {
    long deadline = System.nanoTime() + wait.toNanos();
    Set<Integer> members = members();
    while (!members.isEmpty() && System.nanoTime() < deadline) {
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

  private Set<Integer> members() {
    var members = new TreeSet<Integer>();
    for (int pid : Proc.all()) {
      String stat = Proc.read(pid, "stat");
      // After the name come the state, the parent, the group and the session.
      String[] fields = stat.substring(stat.lastIndexOf(')') + 1).split(" ", 6);
      if (fields.length == 6
          && !fields[1].equals("Z")
          && (fields[4].equals(Integer.toString(leader))
              || Proc.read(pid, "environ").contains(mark))) {
        members.add(pid);
      }
    }
    return members;
  }
}
