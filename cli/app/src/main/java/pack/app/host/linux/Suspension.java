package pack.app.host.linux;

import java.lang.foreign.Arena;
import java.util.HashSet;
import java.util.Set;
import pack.app.host.Signals;

/**
 * Passes Ctrl-Z on to the children, which the terminal does not reach in their own sessions, and
 * keeps a clock that leaves out the time spent stopped.
 */
final class Suspension {
  private static final int SIGACTION_SIZE = 512;
  private static final Set<Family> RUNS = new HashSet<>();
  private static long stopped;

  static {
    var _ = Signals.handle("TSTP", () -> Stamp.betweenSpawns(Suspension::stopAll));
  }

  private Suspension() {}

  /** Waits while pack is about to stop or has only just gone on. */
  static synchronized long nanoTime() {
    return System.nanoTime() - stopped;
  }

  static synchronized void add(Family run) {
    RUNS.add(run);
  }

  static synchronized void remove(Family run) {
    RUNS.remove(run);
  }

  private static synchronized void stopAll() {
    long since = System.nanoTime();
    RUNS.forEach(Family::stop);
    // By the default action, so that the shell reports it as usual. This returns at SIGCONT.
    try (Arena arena = Arena.ofConfined()) {
      long byDefault = arena.allocate(SIGACTION_SIZE, Long.BYTES).address();
      long handler = arena.allocate(SIGACTION_SIZE, Long.BYTES).address();
      Libc.call("sigaction", Libc.SIGTSTP, byDefault, handler);
      Libc.call("raise", Libc.SIGTSTP);
      Libc.call("sigaction", Libc.SIGTSTP, handler, 0);
    }
    RUNS.forEach(Family::resume);
    stopped += System.nanoTime() - since;
  }
}
