package pack.app.host.windows;

import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Calls into kernel32.dll. Linking a signature costs milliseconds, so there is only one: on 64-bit
 * Windows every argument takes eight bytes, and the caller removes those that are not used.
 */
final class Kernel32 {
  static final long INVALID_HANDLE = -1;
  static final int SHARE_ALL = 7;

  private static final int MOST_ARGUMENTS = 10;
  private static final int FROM_SYSTEM_ON_ONE_LINE = 0x1000 | 0x200 | 0xff;
  private static final int MESSAGE_LENGTH = 512;
  private static final int LONGEST_PLAIN_PATH = 240;

  private static final SymbolLookup LIBRARY =
      SymbolLookup.libraryLookup("kernel32", Arena.global());
  private static final Map<String, MemorySegment> SYMBOLS = new ConcurrentHashMap<>();
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG,
                  Collections.nCopies(MOST_ARGUMENTS, JAVA_LONG).toArray(MemoryLayout[]::new)),
              Linker.Option.captureCallState("GetLastError"))
          .asSpreader(long[].class, MOST_ARGUMENTS);
  private static final long ERROR_AT =
      Linker.Option.captureStateLayout()
          .byteOffset(MemoryLayout.PathElement.groupElement("GetLastError"));
  private static final ThreadLocal<MemorySegment> STATE =
      ThreadLocal.withInitial(() -> Arena.ofAuto().allocate(Linker.Option.captureStateLayout()));

  private Kernel32() {}

  /** Calls a function that returns a handle. */
  static long handle(String name, long... arguments) {
    MemorySegment function = SYMBOLS.computeIfAbsent(name, LIBRARY::findOrThrow);
    try {
      return (long)
          CALL.invokeExact(function, STATE.get(), Arrays.copyOf(arguments, MOST_ARGUMENTS));
    } catch (Throwable e) {
      throw new IllegalStateException("calling " + name, e);
    }
  }

  /** Calls a function that returns a BOOL or a DWORD. */
  static int call(String name, long... arguments) {
    return (int) handle(name, arguments);
  }

  /** Calls a function that returns a BOOL, and throws if that is false. */
  static void require(String name, long... arguments) throws IOException {
    if (call(name, arguments) == 0) {
      throw new IOException(name + ": " + describe(lastError()));
    }
  }

  /** The error of this thread's last call. */
  static int lastError() {
    return STATE.get().get(JAVA_INT, ERROR_AT);
  }

  static String describe(int error) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment text = arena.allocate(JAVA_CHAR, MESSAGE_LENGTH);
      int length =
          call(
              "FormatMessageW",
              FROM_SYSTEM_ON_ONE_LINE,
              0,
              error,
              0,
              text.address(),
              MESSAGE_LENGTH,
              0);
      return length == 0
          ? "error " + error
          : new String(text.toArray(JAVA_CHAR), 0, length).strip();
    }
  }

  /** The address of a copy of the text in UTF-16, with a zero after it. */
  static long wide(String text, Arena arena) {
    return arena.allocateFrom(JAVA_CHAR, (text + '\0').toCharArray()).address();
  }

  /** As {@link #wide}, with the prefix that a long path needs. */
  static long path(Path path, Arena arena) {
    String text = path.toAbsolutePath().normalize().toString();
    if (text.length() > LONGEST_PLAIN_PATH) {
      text = "\\\\?\\" + (text.startsWith("\\\\") ? "UNC" + text.substring(1) : text);
    }
    return wide(text, arena);
  }
}
