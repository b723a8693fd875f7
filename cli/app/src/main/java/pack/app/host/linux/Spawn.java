package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.api.Command;
import pack.app.host.Programs;
import pack.app.sandbox.Sandbox;

/** Starts a process as the leader of a new session, which {@code ProcessBuilder} cannot do. */
final class Spawn {
  /** In place of a descriptor: none. */
  static final int NONE = -1;

  private static final int O_WRITE_NEW = 01 | 0100 | 01000 | 02000;
  private static final int O_CLOEXEC = 02000000;
  private static final int DEFAULT_SIGNALS = 0x04 | 0x08;
  private static final int NEW_SESSION = 0x80;
  private static final int SIGCHLD = 17;
  private static final int ENOENT = 2;
  private static final int ENOEXEC = 8;
  private static final int EAGAIN = 11;
  private static final int OPAQUE_SIZE = 512;

  /** An entry of pack's own environment, left as bytes so that it passes through unchanged. */
  private record Inherited(String name, long address) {}

  record Pipe(int read, int write) {}

  private static final List<Inherited> ENVIRONMENT = environment();
  private static final long DETACHED = attributes(DEFAULT_SIGNALS | NEW_SESSION);
  private static final long IN_FOREGROUND = attributes(DEFAULT_SIGNALS);

  static {
    // If pack's parent ignored SIGCHLD, exit codes would be thrown away before they are read.
    Libc.call("signal", SIGCHLD, 0);
  }

  private Spawn() {}

  private static List<Inherited> environment() {
    var all = new ArrayList<Inherited>();
    long table = Libc.symbol("environ").reinterpret(Long.BYTES).get(JAVA_LONG, 0);
    MemorySegment entries = MemorySegment.ofAddress(table).reinterpret(Integer.MAX_VALUE);
    for (int i = 0; entries.getAtIndex(JAVA_LONG, i) != 0; i++) {
      long address = entries.getAtIndex(JAVA_LONG, i);
      all.add(new Inherited(Libc.string(address).split("=", 2)[0], address));
    }
    return all;
  }

  private static long attributes(int flags) {
    long attributes = Arena.global().allocate(OPAQUE_SIZE, Long.BYTES).address();
    long signals = Arena.global().allocate(OPAQUE_SIZE, Long.BYTES).address();
    Libc.call("posix_spawnattr_init", attributes);
    Libc.call("posix_spawnattr_setflags", attributes, flags);
    Libc.call("posix_spawnattr_setsigmask", attributes, signals);
    Libc.call("sigfillset", signals);
    Libc.call("posix_spawnattr_setsigdefault", attributes, signals);
    return attributes;
  }

  static Pipe pipe() throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment ends = arena.allocate(JAVA_INT, 2);
      if (Libc.call("pipe2", ends.address(), O_CLOEXEC) != 0) {
        throw new IOException("cannot open a pipe: too many open files. Lower -j.");
      }
      return new Pipe(ends.getAtIndex(JAVA_INT, 0), ends.getAtIndex(JAVA_INT, 1));
    }
  }

  /**
   * Starts the command and returns its process id.
   *
   * @param streams the descriptors that become its standard input, output and error. Where there is
   *     {@link #NONE} it gets the command's file, or else the terminal or nothing.
   * @param stamp see {@link Stamp}
   */
  static int start(Command command, int[] streams, long stamp, Optional<Sandbox> sandbox)
      throws IOException {
    String program = Programs.require(command).toString();
    try (Arena arena = Arena.ofConfined()) {
      long actions = arena.allocate(OPAQUE_SIZE, Long.BYTES).address();
      Libc.call("posix_spawn_file_actions_init", actions);
      try {
        redirect(command, streams, actions, arena);
        MemorySegment argv = arena.allocate(JAVA_LONG, command.argv().size() + 1L);
        for (int i = 0; i < command.argv().size(); i++) {
          argv.setAtIndex(JAVA_LONG, i, text(command.argv().get(i), arena));
        }
        MemorySegment pid = arena.allocate(JAVA_INT);
        long[] call = {
          pid.address(),
          text(program, arena),
          actions,
          command.terminal() ? IN_FOREGROUND : DETACHED,
          argv.address(),
          variables(command, arena)
        };
        int error =
            sandbox.isEmpty()
                ? Stamp.spawn(stamp, call)
                : Confinement.within(sandbox.get(), () -> Stamp.spawn(stamp, call));
        if (error != 0) {
          throw Programs.cannotRun(command, reason(error, command.dir().resolve(program)));
        }
        return pid.get(JAVA_INT, 0);
      } finally {
        Libc.call("posix_spawn_file_actions_destroy", actions);
      }
    }
  }

  private static String reason(int error, Path program) {
    if (error == EAGAIN) {
      return "the system allows no more processes. Lower -j, or raise ulimit -u.";
    }
    boolean script = error == ENOEXEC || (error == ENOENT && Files.exists(program));
    return script ? Programs.BAD_SCRIPT : Libc.describeError(error);
  }

  private static void redirect(Command command, int[] streams, long actions, Arena arena) {
    String open = "posix_spawn_file_actions_addopen";
    String copy = "posix_spawn_file_actions_adddup2";
    List<Optional<Path>> files = List.of(Optional.empty(), command.stdout(), command.stderr());
    for (int stream = 0; stream < streams.length; stream++) {
      Optional<Path> file = files.get(stream);
      if (streams[stream] != NONE) {
        Libc.call(copy, actions, streams[stream], stream);
      } else if (file.isPresent()) {
        Libc.call(open, actions, stream, text(file.get().toString(), arena), O_WRITE_NEW, 0666);
      } else if (!command.terminal()) {
        Libc.call(open, actions, stream, text("/dev/null", arena), stream == 0 ? 0 : 1, 0);
      }
    }
    Libc.call(
        "posix_spawn_file_actions_addchdir_np", actions, text(command.dir().toString(), arena));
    if (Libc.has("posix_spawn_file_actions_addclosefrom_np")) {
      Libc.call("posix_spawn_file_actions_addclosefrom_np", actions, 3);
    }
  }

  private static long variables(Command command, Arena arena) {
    long[] entries = new long[ENVIRONMENT.size() + command.env().size() + 1];
    int count = 0;
    for (Inherited entry : ENVIRONMENT) {
      if (!command.env().containsKey(entry.name) && !command.unset().contains(entry.name)) {
        entries[count++] = entry.address;
      }
    }
    for (var entry : command.env().entrySet()) {
      entries[count++] = text(entry.getKey() + "=" + entry.getValue(), arena);
    }
    return arena.allocateFrom(JAVA_LONG, entries).address();
  }

  private static long text(String text, Arena arena) {
    return arena.allocateFrom(text).address();
  }
}
