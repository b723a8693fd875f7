package pack.app.outputs;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Troubles;

/**
 * Folders for one action each. They are in the workspace, so that other hosts of a cluster see
 * them, unless nothing there may change. One that cannot be removed never stops a run.
 */
public final class Scratch {
  private final Path root;
  private final boolean dry;
  private final Consumer<String> say;
  private final AtomicInteger count = new AtomicInteger();

  Scratch(Layout layout, boolean dry, Consumer<String> say) {
    root = layout.state().resolve("tmp");
    this.dry = dry;
    this.say = say;
  }

  public Path newFolder() throws IOException {
    if (dry) {
      return Files.createTempDirectory("pack-");
    }
    while (true) {
      Path folder = root.resolve(Integer.toString(count.incrementAndGet()));
      try {
        return Files.createDirectory(folder);
      } catch (FileAlreadyExistsException _) {
        // An earlier run could not remove it.
      } catch (NoSuchFileException _) {
        Files.createDirectories(root);
      }
    }
  }

  /** Removes what earlier runs have left. */
  void clear() {
    remove(root);
  }

  public void remove(Path folder) {
    try {
      FileTrees.delete(folder);
    } catch (IOException | DirectoryIteratorException e) {
      String cause =
          e instanceof IOException ? Troubles.describe(e) : String.valueOf(e.getMessage());
      say.accept("NOTE: a scratch folder is left in " + folder + ": " + cause);
    }
  }
}
