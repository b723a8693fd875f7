package pack.openclabc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Keeps an invocation from running ahead of its devices without bound, since each command holds an
 * event and perhaps a copy of its data until it is settled. Past the limit the host waits for the
 * older half, while the newer half keeps the device busy.
 */
final class Backlog {
  private static final long MAX_BYTES = 128L << 20;

  /** What a command counts for beside its data. It makes the limit 8,192 commands. */
  private static final long COMMAND_BYTES = 16 << 10;

  private static final int MIN_COMMANDS = 8;

  private final Deque<Command> commands = new ArrayDeque<>();
  private long bytes;

  /** Adds a command, and gives those that have to be settled now, newest first. */
  synchronized List<Command> add(Command command) {
    while (!commands.isEmpty() && commands.getFirst().isSettled()) {
      removeOldest();
    }
    commands.add(command);
    bytes += weight(command);
    if (bytes <= MAX_BYTES) {
      return List.of();
    }
    var due = new ArrayList<Command>();
    // A write, a kernel and a read are chained however large their data is.
    while (bytes > MAX_BYTES / 2 && commands.size() > MIN_COMMANDS) {
      due.add(removeOldest());
    }
    return due.reversed();
  }

  private Command removeOldest() {
    Command oldest = commands.remove();
    bytes -= weight(oldest);
    return oldest;
  }

  private static long weight(Command command) {
    return COMMAND_BYTES + command.hostBytes;
  }
}
