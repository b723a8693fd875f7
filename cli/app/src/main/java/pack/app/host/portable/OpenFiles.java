package pack.app.host.portable;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Windows does not replace or remove a file that is open or read-only. A virus scanner or a process
 * that is ending holds one only for a moment, so pack tries again.
 */
final class OpenFiles {
  private static final Duration PATIENCE = Duration.ofSeconds(3);
  private static final Duration PAUSE = Duration.ofMillis(50);

  interface Change {
    void make() throws IOException;
  }

  private OpenFiles() {}

  static void outwait(Path target, Change change) throws IOException {
    long start = System.nanoTime();
    while (true) {
      try {
        change.make();
        return;
      } catch (FileSystemException e) {
        // A sharing violation has no exception of its own.
        if (!(e instanceof AccessDeniedException) && e.getClass() != FileSystemException.class) {
          throw e;
        }
        if (System.nanoTime() - start > PATIENCE.toNanos()) {
          String files = e.getFile() + (e.getOtherFile() == null ? "" : " or " + e.getOtherFile());
          throw new IOException(
              "Windows will not change "
                  + files
                  + ". Close the program that has it open, or check who may write it.",
              e);
        }
        if (!Files.isSymbolicLink(target)) {
          var _ = target.toFile().setWritable(true);
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }
}
