package pack.stages.opencl.child;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;
import static pack.stages.opencl.child.Native.call;

import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pack.stages.opencl.child.Queries.Query;

/**
 * Asks the ICD loader for its platforms and devices, and sends the raw answers. The arguments are
 * the driver's library, or an empty one, and then the queries to make; with none it makes them all.
 *
 * <p>It copies numbers out with {@code toArray}, since {@code get} would first generate classes.
 */
public final class Probe {
  /** The problem of a driver that works, and has nothing to offer on this machine. */
  public static final String NO_PLATFORM = "offers no platform";

  private static final int DEVICE_NOT_FOUND = -1;
  private static final int PLATFORM_NOT_FOUND = -1001;
  private static final int OUT_OF_HOST_MEMORY = -6;
  private static final long ALL_DEVICES = 0xFFFFFFFFL;
  private static final long LARGEST_VALUE = 4 << 20;

  private final Arena arena = Arena.global();

  private final Loader system;
  private final SymbolLookup loader;
  private final List<String> wanted;

  private record Reply(int error, MemorySegment value) {}

  private Probe(Loader system, SymbolLookup loader, List<String> wanted) {
    this.system = system;
    this.loader = loader;
    this.wanted = wanted;
  }

  public static void main(String[] arguments) throws IOException {
    MemorySegment exit = Native.libc("_exit");
    if (arguments.length == 0) {
      rehearse();
      return;
    }
    probe(arguments[0], List.of(arguments).subList(1, arguments.length));
    // A driver's exit handlers get no chance to hang.
    call(exit, 0);
  }

  /** Does what a probe does, with no driver, while the JVM records an AOT cache. */
  private static void rehearse() throws IOException {
    probe("", List.of());
    Wire.send("value", Queries.named("CL_DEVICE_NAME").type());
    MemorySegment bytes = new Reply(0, Arena.global().allocate(Long.BYTES, Long.BYTES)).value;
    call(Native.libc("strlen"), bytes.address());
    Wire.send("value", HexFormat.of().formatHex(bytes.toArray(JAVA_BYTE)));
    Wire.send("value", Long.toString(bytes.toArray(JAVA_INT)[0] + bytes.toArray(JAVA_LONG)[0]));
  }

  private static void probe(String library, List<String> wanted) throws IOException {
    Loader system = Loader.ofSystem();

    Set<String> before = system.libraries();
    Optional<SymbolLookup> loader = Native.library(system.name());
    if (loader.isEmpty()) {
      Wire.send("problem", "needs the ICD loader, " + system.name() + ", which is not installed");
    } else {
      new Probe(system, loader.get(), wanted).platforms(library);
    }
    for (String loaded : system.libraries()) {
      if (!before.contains(loaded) && !isForJars(loaded)) {
        Wire.send("library", loaded, Stamp.of(new File(loaded)));
      }
    }
    Wire.send("end");
  }

  /** The JVM loads these when it first opens a jar, which an AOT cache puts off or spares. */
  private static boolean isForJars(String library) {
    for (String name : List.of("zip", "nio", "net")) {
      if (library.endsWith(File.separator + System.mapLibraryName(name))) {
        return library.startsWith(System.getProperty("java.home"));
      }
    }
    return false;
  }

  private void platforms(String library) {
    MemorySegment list = loader.findOrThrow("clGetPlatformIDs");
    MemorySegment count = arena.allocate(JAVA_INT);
    int error = (int) call(list, 0, 0, count.address());
    int number = error == 0 ? count.toArray(JAVA_INT)[0] : 0;
    MemorySegment ids = arena.allocate(JAVA_LONG, number);
    if (number > 0) {
      error = (int) call(list, number, ids.address());
    }
    if (error != 0 && error != PLATFORM_NOT_FOUND) {
      Wire.send("problem", "fails clGetPlatformIDs with error " + error);
      return;
    }
    long[] platforms = error == 0 ? ids.toArray(JAVA_LONG) : new long[0];
    boolean offered = false;
    for (int index = 0; index < platforms.length; index++) {
      long platform = platforms[index];
      if (library.isEmpty() || system.isOf(platform, library)) {
        offered = true;
        Wire.send("platform", Integer.toString(index), system.driverOf(platform));
        describe(platform, false);
        devices(platform);
      }
    }
    if (!offered) {
      Wire.send("problem", whyNone(library));
    }
    for (String registered : library.isEmpty() ? system.registered() : List.<String>of()) {
      if (Arrays.stream(platforms).noneMatch(platform -> system.isOf(platform, registered))) {
        Wire.send("absent", registered, whyNone(registered));
      }
    }
  }

  /** The loader passes over a library that it cannot open without a word. */
  private String whyNone(String library) {
    String why = library.isEmpty() ? "" : system.whyNot(library);
    return why.isEmpty() ? NO_PLATFORM : "cannot be loaded: " + why;
  }

  private void devices(long platform) {
    MemorySegment list = loader.findOrThrow("clGetDeviceIDs");
    MemorySegment count = arena.allocate(JAVA_INT);
    int error = (int) call(list, platform, ALL_DEVICES, 0, 0, count.address());
    int number = error == 0 ? count.toArray(JAVA_INT)[0] : 0;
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
    for (Query query : Queries.all()) {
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
    byte[] bytes = ask(object, Queries.named(query)).value.toArray(JAVA_BYTE);
    return new String(bytes, UTF_8).replace('\0', ' ');
  }

  /** Asks for the size, then for the value. */
  private Reply ask(long object, Query query) {
    MemorySegment function =
        loader.findOrThrow(query.ofDevice() ? "clGetDeviceInfo" : "clGetPlatformInfo");
    MemorySegment size = arena.allocate(JAVA_LONG);
    int error = (int) call(function, object, query.code(), 0, 0, size.address());
    long bytes = size.toArray(JAVA_LONG)[0];
    if (error == 0 && (bytes < 0 || bytes > LARGEST_VALUE)) {
      error = OUT_OF_HOST_MEMORY;
    }
    if (error != 0 || bytes == 0) {
      return new Reply(error, arena.allocate(0));
    }
    MemorySegment value = arena.allocate(bytes, Long.BYTES);
    return new Reply((int) call(function, object, query.code(), bytes, value.address(), 0), value);
  }
}
