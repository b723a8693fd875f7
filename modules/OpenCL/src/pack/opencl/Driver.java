package pack.opencl;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The commands of one platform. The ICD loader exports every core command and jumps into the driver
 * unchecked, so this looks at the driver's version and dispatch table before it trusts an export.
 */
@SuppressWarnings("restricted")
final class Driver extends Addresses {
  private static final String[] NAMES =
      Native.libraryNames(
          "libOpenCL.so.1",
          "libOpenCL.so",
          "OpenCL.dll",
          "/System/Library/Frameworks/OpenCL.framework/OpenCL");
  private static final Optional<SymbolLookup> LIBRARY = Native.library(NAMES);

  /** In place of the first entry, this says that the loader keeps the real table elsewhere. */
  private static final long ICD2_TAG = 0x4F50454E434C3331L;

  final MemorySegment platform;

  /** Such as 12 for OpenCL 1.2; 0 until a command needs it. */
  private int version;

  Driver(MemorySegment platform) {
    if (platform.address() == 0) {
      throw new IllegalArgumentException("the platform is NULL");
    }
    this.platform = MemorySegment.ofAddress(platform.address());
  }

  /** A command of the first platform that has it. */
  static long findOnAny(String command) {
    long exported = Native.exported(LIBRARY, NAMES, command);
    if (Dispatch.isEverywhere(command)) {
      return exported;
    }
    List<Driver> drivers = all();
    for (Driver driver : drivers) {
      long address = driver.find(command);
      if (address != 0) {
        return address;
      }
    }
    return drivers.isEmpty() ? exported : 0;
  }

  static List<Driver> all() {
    var drivers = new ArrayList<Driver>();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment count = arena.allocate(JAVA_INT);
      if (CL.clGetPlatformIDs(0, NULL, count) == CL.CL_SUCCESS && count.get(JAVA_INT, 0) > 0) {
        int platforms = count.get(JAVA_INT, 0);
        MemorySegment ids = arena.allocate(ADDRESS, platforms);
        CL.clGetPlatformIDs(platforms, ids, NULL);
        for (int i = 0; i < platforms; i++) {
          drivers.add(new Driver(ids.getAtIndex(ADDRESS, i)));
        }
      }
    }
    return drivers;
  }

  /** As {@link #find}, but a driver that claims less than OpenCL 1.2 often has that much. */
  long findOrPresume(String command) {
    Dispatch.Entry entry = Dispatch.entry(command);
    return Dispatch.isCore(command)
            && entry != null
            && entry.version() <= 12
            && version() < entry.version()
        ? Native.exported(LIBRARY, NAMES, command)
        : find(command);
  }

  String name() {
    return info(CL.CL_PLATFORM_NAME);
  }

  @Override
  long find(String command) {
    long exported = Native.exported(LIBRARY, NAMES, command);
    if (Dispatch.isEverywhere(command)) {
      return exported;
    }
    Dispatch.Entry entry = Dispatch.entry(command);
    boolean inTable = entry != null && version() >= entry.version();
    if (inTable && isEmpty(entry.slot())) {
      return 0;
    }
    if (Dispatch.isCore(command)) {
      // A core command that the table lacks is newer than OpenCL 3.0.
      return inTable || (entry == null && version() > 30) ? exported : 0;
    }
    long address = extension(command);
    return address == 0 && inTable ? exported : address;
  }

  /** Links its own call, because the version of {@link CL} that is generated may predate it. */
  private long extension(String command) {
    long lookup = Native.exported(LIBRARY, NAMES, "clGetExtensionFunctionAddressForPlatform");
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment name = arena.allocateFrom(command);
      return lookup == 0 || version() < 12
          ? CL.clGetExtensionFunctionAddress(name).address()
          : (long)
              Native.downcall("JPP").invokeExact(MemorySegment.ofAddress(lookup), platform, name);
    } catch (Throwable e) {
      throw Native.unchecked(e);
    }
  }

  private boolean isEmpty(int slot) {
    if (!info(CL.CL_PLATFORM_EXTENSIONS).contains("cl_khr_icd")) {
      return false;
    }
    MemorySegment table = platform.reinterpret(Long.BYTES).get(ADDRESS, 0);
    if (table.address() == 0) {
      return false;
    }
    table = table.reinterpret((slot + 1L) * Long.BYTES);
    return table.get(JAVA_LONG, 0) != ICD2_TAG && table.getAtIndex(JAVA_LONG, slot) == 0;
  }

  private int version() {
    if (version == 0) {
      String text = info(CL.CL_PLATFORM_VERSION);
      // A platform that does not say has the benefit of the doubt, up to a table of OpenCL 1.2.
      version =
          text.matches("(?s)OpenCL \\d\\.\\d.*")
              ? (text.charAt(7) - '0') * 10 + (text.charAt(9) - '0')
              : 12;
    }
    return version;
  }

  private String info(int query) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment size = arena.allocate(JAVA_LONG);
      CL.clGetPlatformInfo(platform, query, 0, NULL, size);
      MemorySegment text = arena.allocate(size.get(JAVA_LONG, 0) + 1);
      CL.clGetPlatformInfo(platform, query, text.byteSize() - 1, text, NULL);
      return text.getString(0);
    }
  }
}
