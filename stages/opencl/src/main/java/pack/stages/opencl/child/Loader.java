package pack.stages.opencl.child;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/** What a probe must know of the system's ICD loader, and of the libraries that it loads. */
sealed interface Loader permits UnixLoader, WindowsLoader {
  static Loader ofSystem() {
    return Installed.WINDOWS ? new WindowsLoader() : new UnixLoader();
  }

  /** The loader's own library. */
  String name();

  /** The paths of the libraries that are loaded now. */
  Set<String> libraries() throws IOException;

  /** Why a library cannot be loaded, which the loader keeps to itself; empty if it can. */
  String whyNot(String library);

  /** The path of the driver behind a platform, where a process sees several drivers; or empty. */
  default String driverOf(long platform) {
    return "";
  }

  /** Whether a platform is of the driver that the probe is about. */
  default boolean isOf(long platform, String library) {
    return true;
  }

  /** The drivers that the system lists in a place that only a probe reads. */
  default List<String> registered() {
    return List.of();
  }
}
