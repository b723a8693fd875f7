package pack.stages.opencl.child;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import pack.stages.opencl.child.Queries.Query;

/**
 * Asks the ICD loader for its platforms and devices, and sends the raw answers. The arguments are
 * the driver's library, or an empty one, and then the queries to make; with none it makes them all.
 */
public final class Probe {
  private static final int DEVICE_NOT_FOUND = -1;
  private static final int PLATFORM_NOT_FOUND = -1001;
  private static final int OUT_OF_HOST_MEMORY = -6;
  private static final long ALL_DEVICES = 0xFFFFFFFFL;
  private static final long LARGEST_VALUE = 4 << 20;
  private static final int RTLD_LAZY = 1;

  /** Linking is most of a probe's time, and every function here fits this one signature. */
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));

  private final Arena arena = Arena.global();
  private final Queries queries = new Queries();
  private final SymbolLookup loader;
  private final List<String> wanted;

  private record Reply(int error, MemorySegment value) {}

  private Probe(SymbolLookup loader, List<String> wanted) throws IOException {
    this.loader = loader;
    this.wanted = wanted;
  }

  public static void main(String[] arguments) throws IOException {
    Set<String> before = libraries();
    Optional<SymbolLookup> loader = loader();
    if (loader.isEmpty()) {
      Wire.send("problem", "needs the ICD loader, libOpenCL.so.1, which is not installed");
    } else {
      new Probe(loader.get(), List.of(arguments).subList(1, arguments.length))
          .platforms(arguments[0]);
    }
    for (String library : libraries()) {
      if (!before.contains(library)) {
        var file = new File(library);
        Wire.send("library", library + " " + file.length() + " " + file.lastModified());
      }
    }
    Wire.send("end");
    // A driver's exit handlers get no chance to hang.
    call(libc("_exit"), 0, 0, 0, 0, 0);
  }

  private static Optional<SymbolLookup> loader() {
    try {
      return Optional.of(SymbolLookup.libraryLookup("libOpenCL.so.1", Arena.global()));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /** The shared libraries that are loaded now. */
  private static Set<String> libraries() throws IOException {
    var found = new TreeSet<String>();
    String maps = new String(Files.readAllBytes(Path.of("/proc/self/maps")), UTF_8);
    for (String line : maps.split("\n")) {
      if (line.contains(" r-xp ") && line.contains("/") && !line.endsWith("(deleted)")) {
        found.add(line.substring(line.indexOf('/')));
      }
    }
    return found;
  }

  private void platforms(String library) {
    MemorySegment list = loader.findOrThrow("clGetPlatformIDs");
    MemorySegment count = arena.allocate(JAVA_INT);
    int error = (int) call(list, 0, 0, count.address(), 0, 0);
    if (error == PLATFORM_NOT_FOUND || (error == 0 && count.get(JAVA_INT, 0) == 0)) {
      Wire.send("problem", whyNone(library));
      return;
    }
    MemorySegment ids = arena.allocate(JAVA_LONG, count.get(JAVA_INT, 0));
    if (error == 0) {
      error = (int) call(list, count.get(JAVA_INT, 0), ids.address(), 0, 0, 0);
    }
    if (error != 0) {
      Wire.send("problem", "fails clGetPlatformIDs with error " + error);
      return;
    }
    for (long platform : ids.toArray(JAVA_LONG)) {
      Wire.send("platform");
      describe(platform, false);
      devices(platform);
    }
  }

  /** The loader passes over a library that it cannot open without a word. */
  private String whyNone(String library) {
    MemorySegment lastError = libc("dlerror");
    if (library.isEmpty()
        || call(libc("dlopen"), arena.allocateFrom(library).address(), RTLD_LAZY, 0, 0, 0) != 0) {
      return "offers no platform";
    }
    long text = call(lastError, 0, 0, 0, 0, 0);
    return "cannot be loaded: "
        + (text == 0
            ? library
            : MemorySegment.ofAddress(text).reinterpret(LARGEST_VALUE).getString(0));
  }

  private void devices(long platform) {
    MemorySegment list = loader.findOrThrow("clGetDeviceIDs");
    MemorySegment count = arena.allocate(JAVA_INT);
    int error = (int) call(list, platform, ALL_DEVICES, 0, 0, count.address());
    int number = error == 0 ? count.get(JAVA_INT, 0) : 0;
    MemorySegment ids = arena.allocate(JAVA_LONG, number);
    if (number > 0) {
      error = (int) call(list, platform, ALL_DEVICES, number, ids.address(), 0);
    }
    if (error == 0) {
      for (long device : ids.toArray(JAVA_LONG)) {
        Wire.send("device");
        describe(device, true);
      }
    } else if (error != DEVICE_NOT_FOUND) {
      Wire.send("unlisted", Integer.toString(error));
    }
  }

  private void describe(long object, boolean device) {
    String prefix = device ? "CL_DEVICE_" : "CL_PLATFORM_";
    int version = Queries.version(text(object, prefix + "VERSION"));
    String extensions = text(object, prefix + "EXTENSIONS");
    for (Query query : queries.all()) {
      if (query.ofDevice() != device || !(wanted.isEmpty() || wanted.contains(query.name()))) {
        continue;
      }
      if (!query.isKnownTo(version, extensions) || isUndefined(object, query)) {
        Wire.send("skipped", query.name());
        continue;
      }
      Reply reply = ask(object, query);
      if (reply.error == 0) {
        Wire.send("value", query.name(), HexFormat.of().formatHex(reply.value.toArray(JAVA_BYTE)));
      } else {
        Wire.send("error", query.name(), Integer.toString(reply.error));
      }
    }
  }

  /** Without a valid LUID, NVIDIA's driver gives whatever lies in its memory for these two. */
  private boolean isUndefined(long device, Query query) {
    return List.of("CL_DEVICE_LUID_KHR", "CL_DEVICE_NODE_MASK_KHR").contains(query.name())
        && text(device, "CL_DEVICE_LUID_VALID_KHR").equals(" ".repeat(Integer.BYTES));
  }

  private String text(long object, String query) {
    byte[] bytes = ask(object, queries.named(query)).value.toArray(JAVA_BYTE);
    return new String(bytes, UTF_8).replace('\0', ' ');
  }

  /** Asks for the size, then for the value. */
  private Reply ask(long object, Query query) {
    MemorySegment function =
        loader.findOrThrow(query.ofDevice() ? "clGetDeviceInfo" : "clGetPlatformInfo");
    MemorySegment size = arena.allocate(JAVA_LONG);
    int error = (int) call(function, object, query.code(), 0, 0, size.address());
    long bytes = size.get(JAVA_LONG, 0);
    if (error == 0 && (bytes < 0 || bytes > LARGEST_VALUE)) {
      error = OUT_OF_HOST_MEMORY;
    }
    if (error != 0 || bytes == 0) {
      return new Reply(error, arena.allocate(0));
    }
    MemorySegment value = arena.allocate(bytes, Long.BYTES);
    return new Reply((int) call(function, object, query.code(), bytes, value.address(), 0), value);
  }

  private static MemorySegment libc(String name) {
    return Linker.nativeLinker().defaultLookup().findOrThrow(name);
  }

  private static long call(MemorySegment function, long a, long b, long c, long d, long e) {
    try {
      return (long) CALL.invokeExact(function, a, b, c, d, e);
    } catch (Throwable impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
