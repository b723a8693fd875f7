package pack.app.cache;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A shelf in a folder. A file gets its name only once it is whole, and its time is its last use.
 */
final class FolderShelf implements Shelf {
  static final String UNFINISHED = "tmp";
  static final List<String> FOLDERS = List.of("ac", "cas", UNFINISHED);

  private final Path folder;
  private final boolean writable;
  private volatile boolean made;

  FolderShelf(Path folder, boolean writable) {
    this.folder = folder;
    this.writable = writable;
  }

  @Override
  public Optional<InputStream> open(String name) throws IOException {
    try {
      return has(name) ? Optional.of(Files.newInputStream(folder.resolve(name))) : Optional.empty();
    } catch (NoSuchFileException _) {
      return Optional.empty();
    }
  }

  @Override
  public boolean has(String name) {
    var file = folder.resolve(name).toFile();
    if (!file.isFile()) {
      return false;
    }
    if (writable) {
      // Only its owner may touch a file, and another's merely ages sooner.
      var _ = file.setLastModified(System.currentTimeMillis());
    }
    return true;
  }

  @Override
  public void put(String name, long size, Content content) throws IOException {
    if (!made) {
      for (String part : FOLDERS) {
        Files.createDirectories(folder.resolve(part));
      }
      made = true;
    }
    // The JDK's temporary files are private to one user, which those of a shared folder are not.
    Path unfinished =
        folder.resolve(UNFINISHED + "/" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    OutputStream out = Files.newOutputStream(unfinished, CREATE_NEW);
    try {
      try (out) {
        content.writeTo(out);
      }
      Files.move(unfinished, folder.resolve(name), ATOMIC_MOVE);
    } catch (IOException e) {
      Files.deleteIfExists(unfinished);
      throw e;
    }
  }
}
