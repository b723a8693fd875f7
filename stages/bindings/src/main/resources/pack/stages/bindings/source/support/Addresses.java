package support;

import java.lang.foreign.MemorySegment;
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
    long address = require(command);
    synchronized (this) {
      if (generation == before) {
        table[slot] = address;
      }
    }
    return address;
  }

  /**
   * For a command whose first argument is this object. Where the address depends on the object, an
   * override gives it and leaves the slot empty.
   */
  long resolve(int slot, String command, MemorySegment object) {
    return resolve(slot, command);
  }

  /** As {@link #find}, but it throws if there is none. */
  final long require(String command) {
    long address = find(command);
    if (address == 0) {
      throw new MissingFunctionException(command, "the driver does not provide it");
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
