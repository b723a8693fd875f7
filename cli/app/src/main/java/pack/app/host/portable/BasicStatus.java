package pack.app.host.portable;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import pack.app.host.Stat;

/**
 * A file's status where the time of its last change cannot be had. Any program can set the time of
 * modification, so such a status must never spare a later pack from reading the file: its inode is
 * made up, and differs in each process.
 */
public final class BasicStatus {
  private static final long SALT = ThreadLocalRandom.current().nextLong();

  private BasicStatus() {}

  /** Null if nothing is there. */
  public static @Nullable Stat of(Path path, boolean followLinks) throws IOException {
    LinkOption[] options =
        followLinks ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
    BasicFileAttributes basic;
    try {
      basic = Files.readAttributes(path, BasicFileAttributes.class, options);
    } catch (AccessDeniedException e) {
      throw e;
    } catch (FileSystemException e) {
      if (Files.exists(path, options)) {
        throw e;
      }
      return null;
    }
    boolean link = basic.isSymbolicLink() || (!followLinks && isJunction(path, basic));
    int mode = link ? Stat.LINK : basic.isDirectory() ? Stat.FOLDER : Stat.FILE;
    long modified = basic.lastModifiedTime().to(NANOSECONDS);
    long identity = mode == Stat.FOLDER ? path.toRealPath().hashCode() : 0;
    return new Stat(mode, basic.size(), modified, modified, identity ^ SALT, 0);
  }

  private static boolean isJunction(Path path, BasicFileAttributes basic) throws IOException {
    Path folder = path.getParent();
    return basic.isOther()
        && folder != null
        && (!Files.exists(path)
            || !path.toRealPath().equals(folder.toRealPath().resolve(path.getFileName())));
  }
}
