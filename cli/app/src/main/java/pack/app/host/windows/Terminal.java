package pack.app.host.windows;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** The console, which must be told to read UTF-8 and escape sequences. */
final class Terminal {
  private static final int UTF_8 = 65001;
  private static final int STANDARD_OUTPUT = -11;
  private static final int ESCAPE_SEQUENCES = 0x1 | 0x4;

  private Terminal() {}

  /** Tells it, and says whether standard output is a console that shows colours. */
  static boolean prepare() {
    // Tasks share the code page, so cmd and the compilers write UTF-8 to the log too.
    int page = Kernel32.call("GetConsoleOutputCP");
    if (page != 0 && page != UTF_8 && Kernel32.call("SetConsoleOutputCP", UTF_8) != 0) {
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> Kernel32.call("SetConsoleOutputCP", page)));
    }
    // The mode stays, since pack still writes in colour while it stops on Ctrl-C.
    long screen = Kernel32.handle("GetStdHandle", STANDARD_OUTPUT);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment mode = arena.allocate(JAVA_INT);
      return Kernel32.call("GetConsoleMode", screen, mode.address()) != 0
          && Kernel32.call("SetConsoleMode", screen, mode.get(JAVA_INT, 0) | ESCAPE_SEQUENCES) != 0;
    }
  }
}
