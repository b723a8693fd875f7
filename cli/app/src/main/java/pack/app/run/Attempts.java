package pack.app.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import pack.app.disk.Disk;
import pack.app.host.Nursery;
import pack.app.outputs.Scratch;
import pack.app.report.console.TaskLog;

/** The actions that are running now. */
final class Attempts {
  private static final String INTERRUPTED = "interrupted";
  private static final Duration PATIENCE = Nursery.GRACE.plusSeconds(2);

  private final Disk disk;
  private final Nursery nursery;
  private final Scratch scratch;
  private final BooleanSupplier failed;
  private final Set<Attempt> running = ConcurrentHashMap.newKeySet();
  private volatile boolean interrupted;
  private volatile boolean changed;

  /** {@code failed} says whether anything in the run has failed so far. */
  Attempts(Disk disk, Nursery nursery, Scratch scratch, BooleanSupplier failed) {
    this.disk = disk;
    this.nursery = nursery;
    this.scratch = scratch;
    this.failed = failed;
  }

  Attempt of(Job job, TaskLog log, Attempt.Places places) {
    Map<String, String> env =
        job.node().stage().rules().always()
            ? Map.of("PACK_STATUS", failed.getAsBoolean() ? "failed" : "passed")
            : Map.of();
    return new Attempt(job, log, this, places, env);
  }

  Disk disk() {
    return disk;
  }

  Nursery nursery() {
    return nursery;
  }

  Scratch scratch() {
    return scratch;
  }

  /** Notes that a task is about to run, or to be restored. */
  void change() {
    changed = true;
  }

  boolean hasChanged() {
    return changed;
  }

  void began(Attempt attempt) {
    running.add(attempt);
    if (interrupted) {
      attempt.cancel(INTERRUPTED);
    }
  }

  void ended(Attempt attempt) {
    running.remove(attempt);
  }

  /** Cancels those that run, and any that start from now on. */
  void interrupt() {
    interrupted = true;
    running.forEach(attempt -> attempt.cancel(INTERRUPTED));
  }

  boolean isInterrupted() {
    return interrupted;
  }

  /** Enforces the deadlines, and returns the actions that have not stopped although cancelled. */
  List<Attempt> stuck() {
    var stuck = new ArrayList<Attempt>();
    for (Attempt attempt : running) {
      if (attempt.isStuck(PATIENCE)) {
        stuck.add(attempt);
      }
    }
    return stuck;
  }

  List<Attempt> running() {
    return List.copyOf(running);
  }
}
