package pack.app.host;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Reads a file's status on any system of the Unix family. */
public final class UnixStatus {
  private UnixStatus() {}

  /** As {@link Host#stat}. */
  public static @Nullable Stat of(Path path, boolean followLinks) throws IOException {
    LinkOption[] options =
        followLinks ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
    Map<String, Object> unix;
    try {
      unix = Files.readAttributes(path, "unix:mode,size,lastModifiedTime,ctime,ino,dev", options);
    } catch (AccessDeniedException e) {
      throw e;
    } catch (FileSystemException e) {
      // A file in place of a folder, and a loop of links, have no exception of their own.
      if (e instanceof NoSuchFileException || !Files.exists(path, options)) {
        return null;
      }
      throw e;
    }
    return new Stat(
        (Integer) requireNonNull(unix.get("mode")),
        (Long) requireNonNull(unix.get("size")),
        ((FileTime) requireNonNull(unix.get("lastModifiedTime"))).to(TimeUnit.NANOSECONDS),
        ((FileTime) requireNonNull(unix.get("ctime"))).to(TimeUnit.NANOSECONDS),
        (Long) requireNonNull(unix.get("ino")),
        (Long) requireNonNull(unix.get("dev")));
  }
}
