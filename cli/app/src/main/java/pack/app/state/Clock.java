package pack.app.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import pack.app.disk.FileTrees;
import pack.app.host.Stat;

/**
 * The time by the workspace's file system, which on a server may be far from ours. A file that is
 * changed twice within one tick of it keeps its times.
 */
final class Clock {
  private static final long TICK = 50_000_000L;
  private static final long COARSE_TICK = 3_000_000_000L;

  /** No two clocks are taken to differ by more than this. */
  private static final long DAY = 86_400_000_000_000L;

  /** How often {@link #mark} looks whether the clock has moved on, a millisecond apart. */
  private static final int MOST_LOOKS = 20;

  private final Path probe;
  private final long first;
  private final long offset;
  private final long device;

  /** Reads it by making a file. */
  Clock(Path probe) throws IOException {
    this.probe = probe;
    Stat stat = read();
    first = stat.changed();
    offset = first - now();
    device = stat.device();
  }

  private Stat read() throws IOException {
    FileTrees.delete(probe);
    return Stat.of(Files.createFile(probe)).orElseThrow();
  }

  /**
   * Marks this moment, and gives a test for files that were surely last changed before it. It waits
   * for the end of the run's first tick, so that a file which was saved just before is among them.
   */
  synchronized Predicate<Stat> mark() throws IOException {
    long own = now();
    long reading = read().changed();
    for (int looks = 0; reading == first && looks < MOST_LOOKS; looks++) {
      LockSupport.parkNanos(1_000_000);
      reading = read().changed();
    }
    long theirs = reading;
    return stat ->
        stat.device() == device ? stat.changed() < theirs : own - stat.changed() > tick(stat);
  }

  /** Our own time, in nanoseconds. */
  static long now() {
    return System.currentTimeMillis() * 1_000_000;
  }

  static long tick(Stat stat) {
    return stat.changed() % 1_000_000 == 0 ? COARSE_TICK : TICK;
  }

  /** Whether this clock is the one that stamped the file. */
  boolean stamped(Stat stat, long time) {
    return stat.device() == device && stat.changed() < time + offset + COARSE_TICK;
  }

  /** Whether any change after this time is sure to show in the file's status. */
  boolean isSettled(Stat stat, long time) {
    return stat.device() == device
        ? time + offset - stat.changed() > tick(stat)
        : time - stat.changed() > DAY;
  }
}
