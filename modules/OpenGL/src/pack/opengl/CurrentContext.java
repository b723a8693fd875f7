package pack.opengl;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the current context supports. It links its own calls, because the version of {@link GL} that
 * is generated may be older than the context.
 *
 * @param embedded whether it is OpenGL ES
 */
@SuppressWarnings("restricted")
record CurrentContext(boolean embedded, int major, int minor) {
  private static final int VERSION = 0x1F02;
  private static final int EXTENSIONS = 0x1F03;
  private static final int NUM_EXTENSIONS = 0x821D;
  private static final Pattern NUMBER = Pattern.compile("(\\d+)\\.(\\d+)");
  private static final MethodHandle GET_STRING = Native.downcall("PI");

  /** Linked only for a program that asks for extensions. */
  private static final class Indexed {
    static final MethodHandle GET_STRING = Native.downcall("PII");
    static final MethodHandle GET_INTEGER = Native.downcall("VIP");
  }

  static CurrentContext query() {
    String version = string(VERSION);
    Matcher number = NUMBER.matcher(version);
    if (!number.find()) {
      throw new IllegalStateException("no OpenGL context is current on this thread");
    }
    return new CurrentContext(
        version.startsWith("OpenGL ES"),
        Integer.parseInt(number.group(1)),
        Integer.parseInt(number.group(2)));
  }

  boolean hasVersion(int wantedMajor, int wantedMinor) {
    return major > wantedMajor || (major == wantedMajor && minor >= wantedMinor);
  }

  Set<String> extensions() {
    Set<String> names = new TreeSet<>();
    if (major < 3) {
      names.addAll(List.of(string(EXTENSIONS).split(" ")));
      names.remove("");
      return Collections.unmodifiableSet(names);
    }
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment count = arena.allocate(JAVA_INT);
      Indexed.GET_INTEGER.invokeExact(GLLoader.address("glGetIntegerv"), NUM_EXTENSIONS, count);
      MemorySegment function = GLLoader.address("glGetStringi");
      for (int i = 0; i < count.get(JAVA_INT, 0); i++) {
        names.add(text((MemorySegment) Indexed.GET_STRING.invokeExact(function, EXTENSIONS, i)));
      }
    } catch (Throwable e) {
      throw Native.unchecked(e);
    }
    return Collections.unmodifiableSet(names);
  }

  private static String string(int name) {
    try {
      return text((MemorySegment) GET_STRING.invokeExact(GLLoader.address("glGetString"), name));
    } catch (Throwable e) {
      throw Native.unchecked(e);
    }
  }

  private static String text(MemorySegment pointer) {
    return pointer.address() == 0 ? "" : pointer.reinterpret(Long.MAX_VALUE).getString(0);
  }
}
