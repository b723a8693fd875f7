package pack.app.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

  private final long offset;
  private final long device;

  /** Reads it by writing a file. */
  Clock(Path probe) throws IOException {
    FileTrees.delete(probe);
    Stat stat = Stat.of(Files.createFile(probe)).orElseThrow();
    offset = stat.changed() - now();
    device = stat.device();
  }

  /** Our own time, in nanoseconds. */
  static long now() {
    return System.currentTimeMillis() * 1_000_000;
  }

  static long tick(Stat stat) {
    return stat.changed() % 1_000_000 == 0 ? COARSE_TICK : TICK;
  }

  /** Whether the file's last change was at least a tick before this time of ours. */
  boolean isBefore(Stat stat, long time) {
    return time + (stat.device() == device ? offset : 0) - stat.changed() > tick(stat);
  }

  /** Whether this clock is the one that stamped the file. */
  boolean stamped(Stat stat, long time) {
    return stat.device() == device && stat.changed() < time + offset + COARSE_TICK;
  }

  /** Whether any change after this time is sure to show in the file's status. */
  boolean isSettled(Stat stat, long time) {
    return stat.device() == device ? isBefore(stat, time) : time - stat.changed() > DAY;
  }
}
