package pack.app.host.windows;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Command;
import pack.api.Command.Pipe;
import pack.app.host.portable.Follower;

/** The three standard streams of a child: the handles that it inherits, and pack's ends. */
final class Streams {
  private static final int PIPE_SIZE = 64 << 10;
  private static final int SAME_ACCESS = 2;
  private static final int GENERIC_WRITE = 0x40000000;
  private static final int OPEN_EXISTING = 3;
  private static final long THIS_PROCESS = -1;
  private static final Map<Pipe, Integer> STANDARD =
      Map.of(Pipe.STDIN, -10, Pipe.STDOUT, -11, Pipe.STDERR, -12);

  private final Map<Pipe, Handle> theirs = new EnumMap<>(Pipe.class);
  private final Map<Pipe, Handle> ours = new EnumMap<>(Pipe.class);

  void open(Command command, Arena arena) throws IOException {
    for (Pipe stream : List.of(Pipe.STDIN, Pipe.STDOUT, Pipe.STDERR)) {
      Optional<Path> file = Follower.file(command, stream);
      boolean withOutput =
          Follower.isMerged(command)
              || (file.isPresent() && file.equals(Follower.file(command, Pipe.STDOUT)));
      if (stream == Pipe.STDERR && withOutput) {
        give(stream, theirs(Pipe.STDOUT), arena);
      } else if (file.isPresent()) {
        try (Handle opened = create(file.get(), arena)) {
          give(stream, opened.value(), arena);
        }
      } else if (Follower.isInherited(command, stream)) {
        give(stream, Kernel32.handle("GetStdHandle", STANDARD.getOrDefault(stream, 0)), arena);
      } else {
        MemorySegment ends = arena.allocate(JAVA_LONG, 2);
        Kernel32.require("CreatePipe", ends.address(), ends.address() + Long.BYTES, 0, PIPE_SIZE);
        int own = stream == Pipe.STDIN ? 1 : 0;
        ours.put(stream, new Handle(ends.getAtIndex(JAVA_LONG, own)));
        try (var other = new Handle(ends.getAtIndex(JAVA_LONG, 1 - own))) {
          give(stream, other.value(), arena);
        }
      }
    }
  }

  private static Handle create(Path file, Arena arena) throws IOException {
    long name = Kernel32.path(Files.write(file, new byte[0]), arena);
    long opened =
        Kernel32.handle(
            "CreateFileW", name, GENERIC_WRITE, Kernel32.SHARE_ALL, 0, OPEN_EXISTING, 0, 0);
    if (opened == Kernel32.INVALID_HANDLE) {
      throw new IOException(file + ": " + Kernel32.describe(Kernel32.lastError()));
    }
    return new Handle(opened);
  }

  /** Makes a copy that can be inherited. */
  private void give(Pipe stream, long handle, Arena arena) throws IOException {
    MemorySegment copy = arena.allocate(JAVA_LONG);
    Kernel32.require(
        "DuplicateHandle", THIS_PROCESS, handle, THIS_PROCESS, copy.address(), 0, 1, SAME_ACCESS);
    theirs.put(stream, new Handle(copy.get(JAVA_LONG, 0)));
  }

  long theirs(Pipe stream) {
    return theirs.getOrDefault(stream, new Handle(0)).value();
  }

  /** If the stream is no pipe, this is a closed handle. */
  Handle ours(Pipe stream) {
    return ours.getOrDefault(stream, new Handle(0));
  }

  void closeTheirs() {
    theirs.values().forEach(Handle::close);
  }

  void closeOurs() {
    ours.values().forEach(Handle::close);
  }
}
