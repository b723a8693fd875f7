package pack.opencl;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * The address of one command on each platform. One driver's function would crash on another's
 * object, so where they differ a static method goes by its first argument. The objects of a driver
 * all start with the same pointer, to its dispatch table.
 */
@SuppressWarnings("restricted")
final class Routes {
  private static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private final String command;
  private final List<Driver> drivers = Driver.all();
  private final long[] addresses = new long[drivers.size()];

  /** Whether every platform has the same address, or none has one. */
  final boolean uniform;

  Routes(String command) {
    this.command = command;
    boolean same = true;
    for (int i = 0; i < addresses.length; i++) {
      addresses[i] = drivers.get(i).findOrPresume(command);
      same &= addresses[i] == addresses[0];
    }
    uniform = same;
  }

  /**
   * The address on an object's platform; 0 if that is not known.
   *
   * @throws MissingFunctionException if the platform lacks the command
   */
  long addressFor(long object) {
    for (int i = 0; object != 0 && i < addresses.length; i++) {
      Driver driver = drivers.get(i);
      if (MEMORY.get(JAVA_LONG, driver.platform.address()) == MEMORY.get(JAVA_LONG, object)) {
        if (addresses[i] == 0) {
          throw new MissingFunctionException(
              command, "the object is of " + driver.name() + ", which does not provide it");
        }
        return addresses[i];
      }
    }
    return 0;
  }
}
