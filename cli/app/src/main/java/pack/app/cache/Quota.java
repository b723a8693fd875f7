package pack.app.cache;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import pack.app.disk.FileTrees;

/**
 * Keeps the local cache within its size. A tally spares most runs a look at every file. It is gone
 * while a run adds files, so the run after a kill counts again.
 */
final class Quota {
  private static final long BLOCK = 4096;

  private record Kept(Path file, FileTime used, long size) {}

  private final Path folder;
  private final Path tally;
  private final long limit;
  private boolean spending;
  private boolean known;
  private long used;

  Quota(Path folder, long limit) {
    this.folder = folder;
    this.limit = limit;
    tally = folder.resolve("size");
  }

  long limit() {
    return limit;
  }

  synchronized void spend(long bytes) throws IOException {
    if (!spending) {
      byte[] stored = Files.isRegularFile(tally) ? Files.readAllBytes(tally) : new byte[0];
      known = stored.length == Long.BYTES || !Files.exists(folder);
      used = stored.length == Long.BYTES ? ByteBuffer.wrap(stored).getLong() : 0;
      FileTrees.delete(tally);
      spending = true;
    }
    used += onDisk(bytes);
  }

  /**
   * Ends a run. A cache that is too large shrinks to nine tenths, so that the next run has room.
   */
  synchronized void settle() throws IOException {
    if (!spending) {
      return;
    }
    spending = false;
    if (!known || used > limit) {
      evict();
    }
    Files.write(tally, ByteBuffer.allocate(Long.BYTES).putLong(used).array());
  }

  private void evict() throws IOException {
    var files = new ArrayList<Kept>();
    used = 0;
    for (String part : FolderShelf.FOLDERS) {
      for (String name : FileTrees.names(folder.resolve(part))) {
        Path file = folder.resolve(part).resolve(name);
        if (part.equals(FolderShelf.UNFINISHED)) {
          FileTrees.delete(file);
        } else {
          var attributes = Files.readAttributes(file, BasicFileAttributes.class);
          files.add(new Kept(file, attributes.lastModifiedTime(), onDisk(attributes.size())));
          used += files.getLast().size;
        }
      }
    }
    long goal = used > limit ? limit - limit / 10 : limit;
    files.sort(Comparator.comparing(Kept::used));
    for (int i = 0; used > goal; i++) {
      FileTrees.delete(files.get(i).file);
      used -= files.get(i).size;
    }
  }

  private static long onDisk(long bytes) {
    return Math.max(1, Math.ceilDiv(bytes, BLOCK)) * BLOCK;
  }
}
