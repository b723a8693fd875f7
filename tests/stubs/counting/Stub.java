import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.List;

/** Asks and instructs the counting driver, from a program that runs on it. */
@SuppressWarnings("restricted")
final class Stub {
  private static final Linker LINKER = Linker.nativeLinker();
  private static final SymbolLookup DRIVER =
      SymbolLookup.libraryLookup(Path.of(System.getenv("COUNTING_DRIVER")), Arena.global());
  private static final MethodHandle GIVE_TEXT =
      LINKER.downcallHandle(FunctionDescriptor.of(ADDRESS));
  private static final MethodHandle FREE =
      LINKER.downcallHandle(
          LINKER.defaultLookup().findOrThrow("free"), FunctionDescriptor.ofVoid(ADDRESS));
  private static final MethodHandle PLAN =
      LINKER.downcallHandle(FunctionDescriptor.ofVoid(ADDRESS, JAVA_INT, JAVA_INT));

  /** How often objects of one kind were made, retained and released since the program began. */
  record Count(String kind, int created, int retained, int released) {}

  private Stub() {}

  /** The calls since this was last asked, such as {@code clReleaseEvent(event3)}. */
  static List<String> takeCalls() {
    return lines("stubTakeCalls");
  }

  /** The objects that still have references, and every use of an object after its release. */
  static List<String> leaks() {
    return lines("stubLeaks");
  }

  static List<Count> counts() {
    return lines("stubCounts").stream()
        .map(line -> line.split(" "))
        .map(f ->
            new Count(f[0], Integer.parseInt(f[1]), Integer.parseInt(f[2]), Integer.parseInt(f[3])))
        .toList();
  }

  /** Makes the nth call of a function from now on return an error. An nth of 0 calls that off. */
  static void failCall(String function, int nth, int error) {
    plan("stubFailCall", function, nth, error);
  }

  /** As {@link #failCall}, but the command is accepted, and its event ends with the error. */
  static void failCommand(String function, int nth, int error) {
    plan("stubFailCommand", function, nth, error);
  }

  private static void plan(String control, String function, int nth, int error) {
    try (var arena = Arena.ofConfined()) {
      PLAN.invokeExact(DRIVER.findOrThrow(control), arena.allocateFrom(function), nth, error);
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  private static List<String> lines(String control) {
    try {
      var text = (MemorySegment) GIVE_TEXT.invokeExact(DRIVER.findOrThrow(control));
      List<String> lines = text.reinterpret(Long.MAX_VALUE).getString(0).lines().toList();
      FREE.invokeExact(text);
      return lines;
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }
}
