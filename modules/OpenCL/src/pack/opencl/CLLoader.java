package pack.opencl;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How {@link CL} finds its commands. Core commands come from the system's OpenCL library, or from
 * the one that the system property {@code pack.opencl.library} names. An extension's commands have
 * one address on each platform.
 */
public class CLLoader {
  private static final Map<Long, CLFunctions> TABLES = new ConcurrentHashMap<>();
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
      };

  CLLoader() {}

  /**
   * Makes the static methods call this platform's extension commands. Until then, each goes to the
   * first platform that has it.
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
