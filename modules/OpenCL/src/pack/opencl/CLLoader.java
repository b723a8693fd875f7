package pack.opencl;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How {@link CL} finds its commands. Core commands come from the system's OpenCL library, or from
 * the one that the system property {@code pack.opencl.library} names. An extension's commands have
 * one address on each platform, so a call goes to the platform of the object that it takes first.
 */
public class CLLoader {
  private static final Map<Long, CLFunctions> TABLES = new ConcurrentHashMap<>();
  private static final Map<String, Routes> ROUTES = new ConcurrentHashMap<>();
  private static volatile Driver chosen;

  static final Addresses ADDRESSES =
      new Addresses() {
        @Override
        long find(String command) {
          Driver driver = chosen;
          return driver != null && !Dispatch.isCore(command)
              ? driver.find(command)
              : Driver.findOnAny(command);
        }

        @Override
        long resolve(int slot, String command, MemorySegment object) {
          if (Dispatch.isEverywhere(command)) {
            return resolve(slot, command);
          }
          Routes routes = ROUTES.get(command);
          if (routes == null) {
            routes = new Routes(command);
            ROUTES.put(command, routes);
          }
          if (routes.uniform) {
            return resolve(slot, command);
          }
          long address = routes.addressFor(Native.handle(object));
          return address != 0 ? address : require(command);
        }
      };

  CLLoader() {}

  /**
   * Chooses the platform that {@link CL#isAvailable} asks about extensions, and whose extension
   * commands the static methods call when no object says which. Until then, that is the first
   * platform that has the command.
   *
   * @param platform A {@code cl_platform_id}.
   */
  public static void usePlatform(MemorySegment platform) {
    chosen = new Driver(platform);
    ADDRESSES.forget();
  }

  /** The commands of one platform, for a program that uses several at once. */
  public static CLFunctions functions(MemorySegment platform) {
    return TABLES.computeIfAbsent(platform.address(), _ -> new CLFunctions(new Driver(platform)));
  }

  /** The table that the static methods use. */
  public static CLFunctions functions() {
    return TABLES.computeIfAbsent(0L, _ -> new CLFunctions(ADDRESSES));
  }
}
