package pack.app.host;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names, finds and ends processes with the JDK alone. */
public final class Handles {
  private static final Pattern NAME = Pattern.compile("(\\d{1,18})-(\\d{1,18})");

  /** The JDK works out a time of birth from that of the system's start, which drifts. */
  private static final long DRIFT_MS = 2000;

  private static final Duration PAUSE = Duration.ofMillis(15);

  private Handles() {}

  /** Its id and its time of birth, which tells it from a later process with the same id. */
  public static String name(ProcessHandle process) {
    return process.pid() + "-" + born(process);
  }

  private static long born(ProcessHandle process) {
    return process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli();
  }

  /** The process of that {@link #name}, if it is still there. */
  public static Optional<ProcessHandle> find(String name) {
    Matcher parts = NAME.matcher(name);
    return parts.matches()
        ? ProcessHandle.of(Long.parseLong(parts.group(1)))
            .filter(found -> Math.abs(born(found) - Long.parseLong(parts.group(2))) < DRIFT_MS)
        : Optional.empty();
  }

  /** Asks a process and its descendants to end, and kills those that are left after the grace. */
  public static void endTree(ProcessHandle root) {
    Set<ProcessHandle> tree = new LinkedHashSet<>(List.of(root));
    grow(tree);
    tree.forEach(ProcessHandle::destroy);
    outwait(tree, Nursery.GRACE);
    grow(tree);
    tree.forEach(ProcessHandle::destroyForcibly);
    outwait(tree, Duration.ofSeconds(1));
  }

  private static void grow(Set<ProcessHandle> tree) {
    for (ProcessHandle known : List.copyOf(tree)) {
      if (known.isAlive()) {
        known.descendants().forEach(tree::add);
      }
    }
  }

  /** Waits through interrupts: a tree is often being ended because of one. */
  private static void outwait(Set<ProcessHandle> tree, Duration limit) {
    long start = System.nanoTime();
    boolean interrupted = false;
    while (tree.stream().anyMatch(ProcessHandle::isAlive)
        && System.nanoTime() - start < limit.toNanos()) {
      interrupted |= Thread.interrupted();
      LockSupport.parkNanos(PAUSE.toNanos());
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
