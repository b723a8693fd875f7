package support;

import java.util.Arrays;

/** The addresses of commands, each found when it is first called. */
abstract class Addresses {
  private long[] table = new long[0];
  private int generation;

  /**
   * Looks a command up.
   *
   * @return 0 if there is none
   * @throws MissingFunctionException to give a more exact reason
   */
  abstract long find(String command);

  /**
   * The addresses by slot, with 0 for those not yet found. Callers read it without a lock: a thread
   * that misses an entry only looks it up again.
   */
  final synchronized long[] table(int commands) {
    if (table.length == 0) {
      table = new long[commands];
    }
    return table;
  }

  /** Fills a slot. */
  final long resolve(int slot, String command) {
    int before = generation();
    long address = find(command);
    if (address == 0) {
      throw new MissingFunctionException(command, "the driver does not provide it");
    }
    synchronized (this) {
      if (generation == before) {
        table[slot] = address;
      }
    }
    return address;
  }

  final boolean has(String command) {
    try {
      return find(command) != 0;
    } catch (MissingFunctionException e) {
      return false;
    }
  }

  final synchronized void forget() {
    generation++;
    Arrays.fill(table, 0);
  }

  private synchronized int generation() {
    return generation;
  }
}
