package pack.stages.opencl.child;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static pack.stages.opencl.child.Native.call;

import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The loader of Windows. It always loads every driver of the registry and the graphics cards. */
final class WindowsLoader implements Loader {
  private static final String VENDORS = "SOFTWARE\\Khronos\\OpenCL\\Vendors";
  private static final long HKEY_LOCAL_MACHINE = 0x80000002;
  private static final int KEY_READ = 0x20019;
  private static final int REG_DWORD = 4;
  private static final int ERROR_MORE_DATA = 234;
  private static final int FROM_ADDRESS_AND_UNCOUNTED = 4 | 2;
  private static final int LONGEST_PATH = 32768;
  private static final int MOST_MODULES = 4096;

  private final Arena arena = Arena.global();
  private final SymbolLookup kernel = Native.library("kernel32.dll").orElseThrow();
  private final MemorySegment path = arena.allocate(2L * LONGEST_PATH, 2);

  @Override
  public String name() {
    return "OpenCL.dll";
  }

  @Override
  public Set<String> libraries() {
    MemorySegment modules = arena.allocate(JAVA_LONG, MOST_MODULES);
    call(
        kernel.findOrThrow("K32EnumProcessModules"),
        call(kernel.findOrThrow("GetCurrentProcess")),
        modules.address(),
        modules.byteSize(),
        arena.allocate(JAVA_INT).address());
    var found = new TreeSet<String>();
    for (long module : modules.toArray(JAVA_LONG)) {
      if (module != 0) {
        found.add(pathOf(module));
      }
    }
    return found;
  }

  @Override
  public String whyNot(String library) {
    if (call(kernel.findOrThrow("LoadLibraryW"), wide(library)) != 0) {
      return "";
    }
    return library
        + (new File(library).isFile()
            ? " needs a library that is missing, or is for another processor"
            : " was not found");
  }

  @Override
  public String driverOf(long platform) {
    long module = moduleOf(platform);
    return module == 0 ? "" : pathOf(module);
  }

  @Override
  public boolean isOf(long platform, String library) {
    long module = call(kernel.findOrThrow("GetModuleHandleW"), wide(library));
    return module != 0 && module == moduleOf(platform);
  }

  /** A platform starts with its driver's table, whose second function is clGetPlatformInfo. */
  private long moduleOf(long platform) {
    MemorySegment module = arena.allocate(JAVA_LONG);
    call(
        kernel.findOrThrow("GetModuleHandleExW"),
        FROM_ADDRESS_AND_UNCOUNTED,
        pointerAt(pointerAt(platform) + Long.BYTES),
        module.address());
    return module.get(JAVA_LONG, 0);
  }

  private static long pointerAt(long address) {
    return MemorySegment.ofAddress(address).reinterpret(Long.BYTES).get(JAVA_LONG, 0);
  }

  /** Each value's name is a library, and a number other than 0 switches it off. */
  @Override
  public List<String> registered() {
    SymbolLookup registry = Native.library("advapi32.dll").orElseThrow();
    MemorySegment key = arena.allocate(JAVA_LONG);
    MemorySegment open = registry.findOrThrow("RegOpenKeyExW");
    var found = new ArrayList<String>();
    int error = (int) call(open, HKEY_LOCAL_MACHINE, wide(VENDORS), 0, KEY_READ, key.address());
    for (int index = 0; error == 0 || error == ERROR_MORE_DATA; index++) {
      MemorySegment type = arena.allocate(JAVA_INT);
      MemorySegment value = arena.allocate(JAVA_INT);
      error =
          (int)
              call(
                  registry.findOrThrow("RegEnumValueW"),
                  key.get(JAVA_LONG, 0),
                  index,
                  path.address(),
                  arena.allocateFrom(JAVA_INT, LONGEST_PATH).address(),
                  0,
                  type.address(),
                  value.address(),
                  arena.allocateFrom(JAVA_INT, Integer.BYTES).address());
      if (error == 0 && type.get(JAVA_INT, 0) == REG_DWORD && value.get(JAVA_INT, 0) == 0) {
        found.add(path.getString(0, UTF_16LE));
      }
    }
    return found;
  }

  private String pathOf(long module) {
    call(kernel.findOrThrow("GetModuleFileNameW"), module, path.address(), LONGEST_PATH);
    return path.getString(0, UTF_16LE);
  }

  private long wide(String text) {
    return arena.allocateFrom(text, UTF_16LE).address();
  }
}
