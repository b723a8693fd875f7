package pack.app.host.linux;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import pack.api.PackException;

/**
 * Calls into the C library. Linking a signature costs milliseconds, so there is only one: on 64-bit
 * Linux the first six integer and pointer arguments go in registers, and unused ones are ignored.
 */
final class Libc {
  private static final Linker LINKER = Linker.nativeLinker();
  private static final MethodHandle CALL =
      LINKER.downcallHandle(
          FunctionDescriptor.of(
              JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));
  private static final Map<String, Optional<MemorySegment>> SYMBOLS = new ConcurrentHashMap<>();

  static final int SIGKILL = 9;
  static final int SIGTERM = 15;
  static final int SIGCONT = 18;
  static final int SIGSTOP = 19;
  static final int SIGTSTP = 20;

  private Libc() {}

  static boolean has(String name) {
    return find(name).isPresent();
  }

  static MemorySegment symbol(String name) {
    return find(name).orElseThrow(() -> new PackException("the C library lacks " + name));
  }

  private static Optional<MemorySegment> find(String name) {
    return SYMBOLS.computeIfAbsent(name, LINKER.defaultLookup()::find);
  }

  /** Calls a function that returns an {@code int}. */
  static int call(String name, long... arguments) {
    return (int) callWide(name, arguments);
  }

  static long callWide(String name, long... arguments) {
    MemorySegment function = symbol(name);
    long[] a = Arrays.copyOf(arguments, 6);
    try {
      return (long) CALL.invokeExact(function, a[0], a[1], a[2], a[3], a[4], a[5]);
    } catch (Throwable e) {
      throw new IllegalStateException("calling " + name, e);
    }
  }

  static String describeError(int number) {
    return string(callWide("strerror", number));
  }

  static String string(long address) {
    return MemorySegment.ofAddress(address).reinterpret(Integer.MAX_VALUE).getString(0);
  }
}
