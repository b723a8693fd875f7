package pack.app.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file that lists a run's children. If they outlive a pack that was killed, the next run ends
 * them, since one might else write over an output that this run has just made.
 */
public final class Roster {
  private @Nullable Path file;

  /** Ends whoever the file lists, and keeps this run's list there from now on. */
  public synchronized void takeOver(Path list) throws IOException {
    if (list.toFile().isFile()) {
      for (String line : Files.readAllLines(list, ISO_8859_1)) {
        Optional<ProcessHandle> left = Handles.find(line);
        left.ifPresent(Handles::endTree);
      }
      Files.delete(list);
    }
    file = list;
  }

  public synchronized void add(ProcessHandle child) throws IOException {
    if (file != null) {
      Files.writeString(file, Handles.name(child) + "\n", CREATE, APPEND);
    }
  }

  /** Says that the run's children have all ended. */
  public synchronized void close() {
    if (file != null) {
      var _ = file.toFile().delete();
      file = null;
    }
  }
}
