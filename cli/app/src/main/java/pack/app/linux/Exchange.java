package pack.app.linux;

import java.lang.foreign.Arena;
import java.nio.file.Path;

/** Swaps two paths in one step. */
public final class Exchange {
  private static final int AT_FDCWD = -100;
  private static final int RENAME_EXCHANGE = 2;

  private Exchange() {}

  /** Returns false, having done nothing, where the file system cannot. */
  public static boolean swap(Path a, Path b) {
    try (Arena arena = Arena.ofConfined()) {
      long first = arena.allocateFrom(a.toString()).address();
      long second = arena.allocateFrom(b.toString()).address();
      return Libc.call("renameat2", AT_FDCWD, first, AT_FDCWD, second, RENAME_EXCHANGE) == 0;
    }
  }
}
