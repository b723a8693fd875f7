package pack.app.watch;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import pack.api.PackException;
import pack.app.disk.Layout;

/** The file system's events for a set of folders. */
final class Events implements Closeable {
  /**
   * The events that were waiting.
   *
   * @param keys the real keys of what they were about
   * @param incomplete whether some were lost, or a folder is no longer watched
   */
  record Batch(Set<String> keys, boolean incomplete) {}

  private final Layout layout;
  private final WatchService service;
  private Map<WatchKey, String> watched = Map.of();

  Events(Layout layout) throws IOException {
    this.layout = layout;
    service = layout.root().getFileSystem().newWatchService();
  }

  /**
   * Watches these folders and no others.
   *
   * @return whether one of them was not watched until now, so that a change may have gone unseen
   */
  boolean watch(Set<String> folders) {
    var now = new HashMap<WatchKey, String>();
    for (String folder : folders) {
      Path path = layout.path(folder);
      try {
        // A folder has one watch under all its names, and its events must give the real one.
        if (Files.isDirectory(path) && path.toRealPath().equals(path)) {
          now.put(path.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY), folder);
        }
      } catch (NoSuchFileException | NotDirectoryException | AccessDeniedException _) {
        // The folder above it tells when that changes.
      } catch (IOException e) {
        throw new PackException(
            "cannot watch %s: %s. On Linux, raise fs.inotify.max_user_watches with sysctl."
                .formatted(path, e.getMessage()),
            e);
      }
    }
    for (WatchKey key : watched.keySet()) {
      if (!now.containsKey(key)) {
        key.cancel();
      }
    }
    boolean more = !watched.entrySet().containsAll(now.entrySet());
    watched = now;
    return more;
  }

  /** Waits for the next events, but no longer than this. */
  Batch next(long nanos) throws InterruptedException {
    var keys = new HashSet<String>();
    boolean incomplete = false;
    WatchKey key = service.poll(nanos, TimeUnit.NANOSECONDS);
    // A folder that is written all the time must not keep this from returning.
    for (int left = watched.size(); key != null; key = left-- > 0 ? service.poll() : null) {
      String folder = watched.get(key);
      for (WatchEvent<?> event : key.pollEvents()) {
        if (folder != null && event.context() instanceof Path name) {
          keys.add(layout.key(Layout.child(folder, name.toString())));
        } else {
          incomplete = true;
        }
      }
      incomplete |= !key.reset() && folder != null;
    }
    return new Batch(keys, incomplete);
  }

  @Override
  public void close() throws IOException {
    service.close();
  }
}
