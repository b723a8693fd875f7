package pack.app.host.windows;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import pack.app.host.Roster;
import pack.app.host.Spawner;
import pack.app.host.Stat;
import pack.app.host.portable.BasicStatus;
import pack.app.host.portable.PortableHost;

/** Windows, through kernel32.dll. */
public final class WindowsHost extends PortableHost {
  private static final int READ_ATTRIBUTES = 0x80;
  private static final int OPEN_EXISTING = 3;
  private static final int FOLDERS_TOO = 0x02000000;
  private static final int THE_LINK_ITSELF = 0x00200000;
  private static final int FILE_NOT_FOUND = 2;
  private static final int PATH_NOT_FOUND = 3;

  private static final int BASIC_INFO = 0;
  private static final int ATTRIBUTE_TAG_INFO = 9;
  private static final int DIRECTORY = 0x10;
  private static final int REPARSE_POINT = 0x400;
  private static final int NAME_SURROGATE = 0x20000000;

  /** 1970, in tenths of a microsecond since 1601. */
  private static final long EPOCH = 116_444_736_000_000_000L;

  @Override
  public String describe() {
    return "windows (Job Objects)";
  }

  @Override
  public boolean prepareTerminal() {
    return Terminal.prepare();
  }

  @Override
  public Spawner spawner(String variable, Roster roster) {
    return new Jobs();
  }

  @Override
  public @Nullable Stat stat(Path path, boolean followLinks) throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      int flags = FOLDERS_TOO | (followLinks ? 0 : THE_LINK_ITSELF);
      long name = Kernel32.path(path, arena);
      long file =
          Kernel32.handle(
              "CreateFileW", name, READ_ATTRIBUTES, Kernel32.SHARE_ALL, 0, OPEN_EXISTING, flags, 0);
      if (file == Kernel32.INVALID_HANDLE) {
        int error = Kernel32.lastError();
        return error == FILE_NOT_FOUND || error == PATH_NOT_FOUND
            ? null
            : BasicStatus.of(path, followLinks);
      }
      try {
        Stat stat = read(file, arena);
        return stat == null ? BasicStatus.of(path, followLinks) : stat;
      } finally {
        Kernel32.call("CloseHandle", file);
      }
    }
  }

  /** Null where the file system keeps no time of the last change, as FAT does not. */
  private static @Nullable Stat read(long file, Arena arena) {
    // FILE_BASIC_INFO has four times, of which the last two are those of writing and of change.
    MemorySegment times = arena.allocate(JAVA_LONG, 5);
    // BY_HANDLE_FILE_INFORMATION is thirteen DWORDs.
    MemorySegment info = arena.allocate(JAVA_INT, 13);
    if (Kernel32.call(
                "GetFileInformationByHandleEx", file, BASIC_INFO, times.address(), times.byteSize())
            == 0
        || Kernel32.call("GetFileInformationByHandle", file, info.address()) == 0
        || times.getAtIndex(JAVA_LONG, 3) == 0) {
      return null;
    }
    int attributes = info.getAtIndex(JAVA_INT, 0);
    boolean link = (attributes & REPARSE_POINT) != 0 && isLink(file, arena);
    return new Stat(
        link ? Stat.LINK : (attributes & DIRECTORY) != 0 ? Stat.FOLDER : Stat.FILE,
        pair(info, 8),
        (times.getAtIndex(JAVA_LONG, 2) - EPOCH) * 100,
        (times.getAtIndex(JAVA_LONG, 3) - EPOCH) * 100,
        pair(info, 11),
        info.getAtIndex(JAVA_INT, 7));
  }

  /** Symbolic links and junctions stand for another name; a file kept in the cloud does not. */
  private static boolean isLink(long file, Arena arena) {
    MemorySegment tag = arena.allocate(JAVA_INT, 2);
    Kernel32.call(
        "GetFileInformationByHandleEx", file, ATTRIBUTE_TAG_INFO, tag.address(), tag.byteSize());
    return (tag.getAtIndex(JAVA_INT, 1) & NAME_SURROGATE) != 0;
  }

  private static long pair(MemorySegment words, int high) {
    return (long) words.getAtIndex(JAVA_INT, high) << Integer.SIZE
        | Integer.toUnsignedLong(words.getAtIndex(JAVA_INT, high + 1));
  }
}
