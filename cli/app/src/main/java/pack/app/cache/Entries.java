package pack.app.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Entries by key. A key leaves out what a depfile lists, so several entries may share it. The key
 * itself leads to the newest, which knows the others' lists of files. Each is also filed under a
 * key that adds its files and their hashes.
 */
abstract class Entries {
  /** The entry that is filed under exactly this key. */
  abstract Optional<Entry> get(String key) throws IOException;

  abstract void put(String key, Entry entry) throws IOException;

  /** An entry of the key whose files are as they are now. */
  final Optional<Entry> find(String key, Cache.Disk now) throws IOException {
    Optional<Entry> newest = get(key);
    if (newest.isEmpty()) {
      return newest;
    }
    for (List<String> list : newest.get().lists()) {
      var reads = new TreeMap<String, String>();
      for (String path : list) {
        reads.put(path, now.hash(path));
      }
      Optional<Entry> entry =
          reads.equals(newest.get().result().reads()) ? newest : get(exact(key, reads));
      if (entry.isPresent() && entry.get().result().reads().equals(reads)) {
        return entry;
      }
    }
    return Optional.empty();
  }

  /** Files an entry, whose blobs must be there already. */
  final void add(String key, Entry entry) throws IOException {
    SortedMap<String, String> reads = entry.result().reads();
    if (reads.isEmpty()) {
      put(key, entry);
      return;
    }
    put(exact(key, reads), entry);
    Optional<Entry> replaced;
    try {
      replaced = get(key);
    } catch (Damage _) {
      replaced = Optional.empty();
    }
    put(key, replaced.isPresent() ? entry.after(replaced.get()) : entry);
  }

  private static String exact(String key, SortedMap<String, String> reads) {
    var text = new StringBuilder(key);
    for (var read : reads.entrySet()) {
      text.append('\0').append(read.getKey()).append('\0').append(read.getValue());
    }
    return Blob.hash(text.toString().getBytes(UTF_8));
  }
}
