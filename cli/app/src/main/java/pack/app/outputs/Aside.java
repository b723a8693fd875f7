package pack.app.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.state.Digest;

/**
 * Holds old outputs while a command writes new ones. They are in the state folder, where no glob
 * looks, each beside a note of where it belongs, so that the run after a kill can put them back.
 */
final class Aside {
  private static final String NOTE = ".from";

  private final Layout layout;
  private final Path folder;

  Aside(Layout layout) {
    this.layout = layout;
    folder = layout.path(Layout.ASIDE_FOLDER);
  }

  private Path place(String key) {
    return folder.resolve(Digest.of(key).hex());
  }

  private static Path note(Path place) {
    return place.resolveSibling(place.getFileName() + NOTE);
  }

  void take(String key) throws IOException {
    Path place = place(key);
    FileTrees.makeFolder(folder);
    Files.writeString(note(place), key);
    FileTrees.move(layout.path(key), place);
  }

  /** Lets go of an old output for good. */
  void drop(String key) throws IOException {
    Path place = place(key);
    // First, so that a kill leaves no part of it to be put back.
    Files.deleteIfExists(note(place));
    FileTrees.delete(place);
  }

  /** Puts back all of an old output that nothing has been written in place of. */
  void restore(String key) throws IOException {
    merge(place(key), layout.path(key));
    drop(key);
  }

  private static void merge(Path old, Path target) throws IOException {
    if (!FileTrees.exists(target) && FileTrees.exists(old)) {
      FileTrees.makeFolder(requireNonNull(target.getParent()));
      FileTrees.move(old, target);
    } else if (FileTrees.isFolder(old) && FileTrees.isFolder(target)) {
      for (String name : FileTrees.names(old)) {
        merge(old.resolve(name), target.resolve(name));
      }
    }
  }

  /** Puts back what a killed run has left here, and says whether there was anything. */
  boolean recover() throws IOException {
    boolean any = false;
    if (Files.isDirectory(folder)) {
      for (String name : FileTrees.names(folder)) {
        if (name.endsWith(NOTE)) {
          restore(new String(Files.readAllBytes(folder.resolve(name)), UTF_8));
          any = true;
        }
      }
    }
    FileTrees.delete(folder);
    return any;
  }
}
