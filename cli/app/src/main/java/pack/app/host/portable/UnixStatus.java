package pack.app.host.portable;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pack.app.host.Stat;

/** Reads a file's status on any system of the Unix family. */
final class UnixStatus {
  private static final LinkOption[] FOLLOW = {};
  private static final LinkOption[] NO_FOLLOW = {LinkOption.NOFOLLOW_LINKS};
  private static final long BILLION = 1_000_000_000;

  /**
   * The fields in which the JDK keeps the result of {@code stat}. It offers the inode and the time
   * of the last change only in a map, which doubles the cost of a run with nothing to do.
   */
  private record Fields(
      VarHandle mode, VarHandle inode, VarHandle device, VarHandle seconds, VarHandle nanos) {}

  /** Null unless the launcher has opened the JDK's package. */
  private static final @Nullable Fields FIELDS = fields();

  private UnixStatus() {}

  private static @Nullable Fields fields() {
    try {
      Class<?> type = Class.forName("sun.nio.fs.UnixFileAttributes");
      MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
      return new Fields(
          lookup.findVarHandle(type, "st_mode", int.class),
          lookup.findVarHandle(type, "st_ino", long.class),
          lookup.findVarHandle(type, "st_dev", long.class),
          lookup.findVarHandle(type, "st_ctime_sec", long.class),
          lookup.findVarHandle(type, "st_ctime_nsec", long.class));
    } catch (ReflectiveOperationException _) {
      return null;
    }
  }

  static @Nullable Stat of(Path path, boolean followLinks) throws IOException {
    LinkOption[] options = followLinks ? FOLLOW : NO_FOLLOW;
    try {
      return FIELDS == null ? throughMap(path, options) : throughFields(path, options);
    } catch (AccessDeniedException e) {
      throw e;
    } catch (FileSystemException e) {
      // A file in place of a folder, and a loop of links, have no exception of their own.
      if (e instanceof NoSuchFileException || !Files.exists(path, options)) {
        return null;
      }
      throw e;
    }
  }

  private static Stat throughFields(Path path, LinkOption[] options) throws IOException {
    Fields fields = requireNonNull(FIELDS);
    PosixFileAttributes all = Files.readAttributes(path, PosixFileAttributes.class, options);
    return new Stat(
        (int) fields.mode.get(all),
        all.size(),
        all.lastModifiedTime().to(NANOSECONDS),
        (long) fields.seconds.get(all) * BILLION + (long) fields.nanos.get(all),
        (long) fields.inode.get(all),
        (long) fields.device.get(all));
  }

  private static Stat throughMap(Path path, LinkOption[] options) throws IOException {
    Map<String, Object> unix =
        Files.readAttributes(path, "unix:mode,size,lastModifiedTime,ctime,ino,dev", options);
    return new Stat(
        (Integer) requireNonNull(unix.get("mode")),
        (Long) requireNonNull(unix.get("size")),
        ((FileTime) requireNonNull(unix.get("lastModifiedTime"))).to(NANOSECONDS),
        ((FileTime) requireNonNull(unix.get("ctime"))).to(NANOSECONDS),
        (Long) requireNonNull(unix.get("ino")),
        (Long) requireNonNull(unix.get("dev")));
  }
}
