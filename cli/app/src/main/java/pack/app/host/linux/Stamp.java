package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * A number that a child hands down to all its descendants, even to a daemon that has left its
 * session and emptied its environment. It is the soft limit on file locks, which Linux passes on
 * and shows but has not enforced since 2.4. Its first digits name the run, and its last the child.
 */
record Stamp(long run) {
  /** In place of a child's number: whatever pack itself has. */
  static final long NONE = -1;

  private static final int RLIMIT_LOCKS = 10;
  private static final long CHILDREN = 10_000_000;
  private static final long FIRST_RUN = 10_000_000_000L;

  /** The soft and the hard limit, as pack has them and as the next child gets them. */
  private static final MemorySegment OWN = Arena.global().allocate(JAVA_LONG, 2);

  private static final MemorySegment NEXT = Arena.global().allocate(JAVA_LONG, 2);

  static {
    Libc.call("prlimit", 0, RLIMIT_LOCKS, 0, OWN.address());
    NEXT.copyFrom(OWN);
  }

  /** The stamp of the run that has this variable. */
  static Stamp of(String variable) {
    return new Stamp(FIRST_RUN + Integer.toUnsignedLong(variable.hashCode()));
  }

  String prefix() {
    return Long.toString(run);
  }

  long child(int number) {
    return run * CHILDREN + number % CHILDREN;
  }

  boolean covers(long stamp) {
    return stamp / CHILDREN == run;
  }

  /** Calls {@code posix_spawn}. All threads share their limits, so they take turns. */
  static synchronized int spawn(long stamp, long[] arguments) {
    if (stamp == NONE) {
      return Libc.call("posix_spawn", arguments);
    }
    NEXT.set(JAVA_LONG, 0, stamp);
    Libc.call("prlimit", 0, RLIMIT_LOCKS, NEXT.address(), 0);
    int error = Libc.call("posix_spawn", arguments);
    Libc.call("prlimit", 0, RLIMIT_LOCKS, OWN.address(), 0);
    return error;
  }

  /** Runs an action during which no child starts. */
  static synchronized void betweenSpawns(Runnable action) {
    action.run();
  }

  /** The number of a process, or {@link #NONE} if it has gone or is another user's. */
  static long read(int pid) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment limits = arena.allocate(JAVA_LONG, 2);
      return Libc.call("prlimit", pid, RLIMIT_LOCKS, 0, limits.address()) == 0
          ? limits.get(JAVA_LONG, 0)
          : NONE;
    }
  }
}
