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
 * What a context supports. It links its own calls, because the version of {@link GL} that is
 * generated may be older than the context.
 */
@SuppressWarnings("restricted")
final class Capabilities {
  static final String NO_CONTEXT = "no OpenGL context is current on this thread";

  private static final int VERSION = 0x1F02;
  private static final int EXTENSIONS = 0x1F03;
  private static final int NUM_EXTENSIONS = 0x821D;
  private static final Pattern NUMBER = Pattern.compile("(\\d+)\\.(\\d+)");
  private static final Pattern FEATURE =
      Pattern.compile("GL_(?:[A-Z]+_)?VERSION_(?:ES_CM_)?(\\d+)_(\\d+)");
  private static final MethodHandle GET_STRING = Native.downcall("PI");

  /** Linked only when extensions matter. */
  private static final class Indexed {
    static final MethodHandle GET_STRING = Native.downcall("PII");
    static final MethodHandle GET_INTEGER = Native.downcall("VIP");
  }

  private final boolean embedded;
  private final int major;
  private final int minor;
  private volatile Set<String> extensions;

  private Capabilities(boolean embedded, int major, int minor) {
    this.embedded = embedded;
    this.major = major;
    this.minor = minor;
  }

  /** Those of the current context, or null if there is none. */
  static Capabilities query() {
    String version = string(VERSION);
    Matcher number = NUMBER.matcher(version);
    return number.find()
        ? new Capabilities(
            version.startsWith("OpenGL ES"),
            Integer.parseInt(number.group(1)),
            Integer.parseInt(number.group(2)))
        : null;
  }

  boolean hasVersion(int wantedMajor, int wantedMinor) {
    return major > wantedMajor || (major == wantedMajor && minor >= wantedMinor);
  }

  /** Whether it has one of these versions and extensions, named as in the registry. */
  boolean hasAny(List<String> providers) {
    for (String provider : providers) {
      Matcher feature = FEATURE.matcher(provider);
      if (feature.matches() ? hasFeature(feature) : extensions().contains(provider)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasFeature(Matcher feature) {
    if (embedded != feature.group().contains("_ES_")) {
      // Bindings that were generated for the other kind of context cannot tell, and allow it.
      return GLProviders.of("glGetString").stream()
          .noneMatch(known -> known.contains("_ES_") == embedded);
    }
    return !feature.group().startsWith("GL_SC_")
        && hasVersion(Integer.parseInt(feature.group(1)), Integer.parseInt(feature.group(2)));
  }

  Set<String> extensions() {
    if (extensions == null) {
      Set<String> names =
          major < 3 ? new TreeSet<>(List.of(string(EXTENSIONS).split(" "))) : listed();
      names.remove("");
      extensions = Collections.unmodifiableSet(names);
    }
    return extensions;
  }

  private static Set<String> listed() {
    Set<String> names = new TreeSet<>();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment count = arena.allocate(JAVA_INT);
      Indexed.GET_INTEGER.invokeExact(function("glGetIntegerv"), NUM_EXTENSIONS, count);
      MemorySegment function = function("glGetStringi");
      for (int i = 0; i < count.get(JAVA_INT, 0); i++) {
        names.add(text((MemorySegment) Indexed.GET_STRING.invokeExact(function, EXTENSIONS, i)));
      }
    } catch (Throwable e) {
      throw Native.unchecked(e);
    }
    return names;
  }

  private static String string(int name) {
    try {
      return text((MemorySegment) GET_STRING.invokeExact(function("glGetString"), name));
    } catch (Throwable e) {
      throw Native.unchecked(e);
    }
  }

  private static MemorySegment function(String command) {
    long address = GLLoader.address(command);
    if (address == 0) {
      throw new MissingFunctionException(command, "the driver does not provide it");
    }
    return MemorySegment.ofAddress(address);
  }

  private static String text(MemorySegment pointer) {
    return pointer.address() == 0 ? "" : pointer.reinterpret(Long.MAX_VALUE).getString(0);
  }
}
