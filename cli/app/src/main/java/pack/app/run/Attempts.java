package pack.app.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import pack.app.disk.Layout;
import pack.app.host.Nursery;
import pack.app.report.console.TaskLog;

/** The actions that are running now. */
final class Attempts {
  private static final String INTERRUPTED = "interrupted";
  private static final Duration PATIENCE = Nursery.GRACE.plusSeconds(2);

  private final Layout layout;
  private final Nursery nursery;
  private final boolean dry;
  private final Set<Attempt> running = ConcurrentHashMap.newKeySet();
  private final AtomicInteger scratches = new AtomicInteger();
  private volatile boolean interrupted;

  Attempts(Layout layout, Nursery nursery, boolean dry) {
    this.layout = layout;
    this.nursery = nursery;
    this.dry = dry;
  }

  Attempt of(Job job, TaskLog log) {
    return new Attempt(job, log, this, layout);
  }

  Nursery nursery() {
    return nursery;
  }

  /** In the workspace, so that other hosts of a cluster see it, unless nothing there may change. */
  Path newScratch() throws IOException {
    return dry
        ? Files.createTempDirectory("pack-")
        : Files.createDirectories(
            scratchRoot().resolve(Integer.toString(scratches.incrementAndGet())));
  }

  Path scratchRoot() {
    return layout.state().resolve("tmp");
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
