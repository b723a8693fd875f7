package support;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The addresses of commands, each found when it is first called. */
abstract class Addresses {
  /** Read without a lock: a thread that misses an entry only looks it up again. */
  private MemorySegment[] found = new MemorySegment[0];

  /**
   * Looks a command up.
   *
   * @return NULL if there is none
   * @throws MissingFunctionException to give a more exact reason
   */
  abstract MemorySegment find(String command);

  final MemorySegment get(int slot, String command) {
    MemorySegment[] known = found;
    MemorySegment address = slot < known.length ? known[slot] : null;
    return address != null ? address : resolve(slot, command);
  }

  final boolean has(String command) {
    try {
      return find(command).address() != 0;
    } catch (MissingFunctionException e) {
      return false;
    }
  }

  final synchronized void forget() {
    found = new MemorySegment[0];
  }

  private MemorySegment resolve(int slot, String command) {
    MemorySegment address = find(command);
    if (address.address() == 0) {
      throw new MissingFunctionException(command, "the driver does not provide it");
    }
    synchronized (this) {
      MemorySegment[] known = slot < found.length ? found : Arrays.copyOf(found, slot + 64);
      known[slot] = address;
      found = known;
    }
    return address;
  }
}
