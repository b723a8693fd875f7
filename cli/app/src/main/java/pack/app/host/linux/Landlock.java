package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pack.app.sandbox.Sandbox;

/** A set of Landlock rules, which keeps a thread and all that it starts from writing elsewhere. */
final class Landlock implements AutoCloseable {
  private static final int CREATE_RULESET = 444;
  private static final int ADD_RULE = 445;
  private static final int RESTRICT_SELF = 446;
  private static final int ASK_VERSION = 1;
  private static final int PATH_BENEATH = 1;
  private static final int O_PATH_CLOEXEC = 010000000 | 02000000;

  private static final long WRITE_FILE = 1 << 1;
  private static final long REMOVE_AND_MAKE = 0x1ff0;
  private static final long REFER = 1 << 13;
  private static final long TRUNCATE = 1 << 14;

  private static final Path DEVICES = Path.of("/dev");
  private static final Path PROCESSES = Path.of("/proc");

  private final long rights;
  private final int rules;

  Landlock(Sandbox sandbox) throws IOException {
    int version = version();
    rights =
        WRITE_FILE | REMOVE_AND_MAKE | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
    var places = new ArrayList<>(sandbox.writable());
    places.add(PROCESSES);
    places.addAll(devices(sandbox.root()));
    try (Arena arena = Arena.ofConfined()) {
      long handled = arena.allocateFrom(JAVA_LONG, rights).address();
      rules = Libc.call("syscall", CREATE_RULESET, handled, Long.BYTES, 0);
      for (Path place : places) {
        if (!allow(place, arena) && Files.exists(place)) {
          close();
          throw new IOException("Landlock cannot open " + place + " to the command");
        }
      }
    }
  }

  /** The kernel's version of Landlock, or less than 1 if it has none. */
  static int version() {
    return Libc.call("syscall", CREATE_RULESET, 0, 0, ASK_VERSION);
  }

  /** Whether this is one of the system's own files, which every command may write. */
  static boolean isSystems(Path real, Path root) {
    return (real.startsWith(DEVICES) || real.startsWith(PROCESSES)) && !real.startsWith(root);
  }

  /** Programs need /dev/null, a GPU and shared memory, but a workspace may be in /dev/shm. */
  private static List<Path> devices(Path root) throws IOException {
    if (!root.startsWith(DEVICES)) {
      return List.of(DEVICES);
    }
    try (Stream<Path> entries = Files.list(DEVICES)) {
      return entries
          .filter(entry -> !root.startsWith(entry) && !Files.isSymbolicLink(entry))
          .toList();
    }
  }

  private boolean allow(Path place, Arena arena) {
    int opened = Libc.call("open", arena.allocateFrom(place.toString()).address(), O_PATH_CLOEXEC);
    long allowed = Files.isDirectory(place) ? rights : rights & (WRITE_FILE | TRUNCATE);
    long rule = arena.allocateFrom(JAVA_LONG, allowed, opened).address();
    boolean added = Libc.call("syscall", ADD_RULE, rules, PATH_BENEATH, rule, 0) == 0;
    Libc.call("close", opened);
    return added;
  }

  /** Binds the calling thread for good, and says whether that worked. */
  boolean bindThisThread() {
    return Libc.call("syscall", RESTRICT_SELF, rules, 0) == 0;
  }

  @Override
  public void close() {
    Libc.call("close", rules);
  }
}
