package pack.app.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The workspace's own cache. Whatever a shared one gives or gets passes through it. */
final class Local extends Entries {
  private final Path folder;
  private final FolderShelf shelf;
  private final Quota quota;

  Local(Path folder, long limit, boolean writable) {
    this.folder = folder;
    shelf = new FolderShelf(folder, writable);
    quota = new Quota(folder, limit);
  }

  @Override
  Optional<Entry> get(String key) throws IOException {
    Optional<InputStream> found = shelf.open("ac/" + key);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    try (InputStream in = found.get()) {
      return Optional.of(Manifest.read(key, in.readNBytes(Manifest.MOST_BYTES)));
    }
  }

  @Override
  void put(String key, Entry entry) throws IOException {
    byte[] bytes = Manifest.write(key, entry);
    if (bytes.length <= Manifest.MOST_BYTES) {
      quota.spend(bytes.length);
      // ext4 starts writing a file to disk at once if it is moved onto another.
      var _ = folder.resolve("ac/" + key).toFile().delete();
      shelf.put("ac/" + key, bytes.length, out -> out.write(bytes));
    }
  }

  void remove(String key) throws IOException {
    Files.deleteIfExists(folder.resolve("ac/" + key));
  }

  /** Whether the entry's files fit into the cache at all. */
  boolean admits(Entry entry) {
    long room = quota.limit();
    for (Blob blob : entry.blobs()) {
      room -= Math.min(blob.size(), room);
    }
    return room > 0;
  }

  boolean has(Blob blob) {
    return shelf.has(blob.name());
  }

  /** Takes a blob from a stream, if that is what the stream holds. */
  void take(Blob blob, InputStream in) throws IOException {
    quota.spend(blob.size());
    shelf.put(blob.name(), blob.size(), out -> blob.copy(in, out));
  }

  /** Copies a blob. One that is damaged is removed, so that it can be stored again. */
  void copy(Blob blob, OutputStream out) throws IOException {
    Path file = folder.resolve(blob.name());
    try (InputStream in = Files.newInputStream(file)) {
      blob.copy(in, out);
    } catch (Damage e) {
      Files.deleteIfExists(file);
      throw e;
    }
  }

  void trim() throws IOException {
    quota.settle();
  }
}
