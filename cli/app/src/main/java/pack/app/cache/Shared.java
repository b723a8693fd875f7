package pack.app.cache;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import pack.app.disk.Troubles;

/**
 * A cache that others use too. Every request runs on a thread of its own, so that no wait outlasts
 * the {@link Patience}, and uploads go on while tasks run.
 */
final class Shared extends Entries {
  private static final int CONNECTIONS = 4;
  private static final int UPLOADERS = 2;

  private final Address address;
  private final Shelf shelf;
  private final Local local;
  private final Patience patience;
  private final Consumer<String> notes;
  private final ExecutorService requests = threads(CONNECTIONS);
  private final ExecutorService uploads = threads(UPLOADERS);
  private final Set<String> damaged = ConcurrentHashMap.newKeySet();
  private volatile boolean readable = true;
  private volatile boolean writable;

  Shared(Address address, Local local, Duration patience, Consumer<String> notes) {
    this.address = address;
    this.local = local;
    this.notes = notes;
    this.patience = new Patience(patience);
    shelf = address.shelf();
    writable = !address.isReadOnly();
  }

  /** An interrupt ends a virtual thread's wait for a socket. */
  private static ExecutorService threads(int count) {
    return Executors.newFixedThreadPool(count, Thread.ofVirtual().factory());
  }

  /** Finds an entry, and brings its blobs into the local cache. */
  Optional<Entry> download(String key, Cache.Disk now) {
    try {
      Optional<Entry> found = readable ? find(key, now) : Optional.empty();
      if (found.isEmpty() || !found.get().result().tests().isEmpty()) {
        return Optional.empty();
      }
      return local.admits(found.get()) && download(found.get()) ? found : Optional.empty();
    } catch (Damage e) {
      refuse(e);
    } catch (IOException e) {
      report("is not used for the rest of this run: " + describe(e));
      abandon();
    }
    return Optional.empty();
  }

  /** Says that something from this cache could not be used. */
  void refuse(Damage damage) {
    report("gave " + damage.getMessage() + ", so the task runs");
  }

  private boolean download(Entry entry) throws IOException {
    var wanted = new ArrayList<Callable<Boolean>>();
    for (Blob blob : entry.blobs()) {
      if (!local.has(blob)) {
        wanted.add(() -> download(blob));
      }
    }
    // A server may evict a blob and keep the entry that names it.
    return !ask(wanted).contains(false);
  }

  private boolean download(Blob blob) throws IOException {
    Optional<InputStream> found = shelf.open(blob.name());
    if (found.isPresent()) {
      try (InputStream in = metered(found.get())) {
        local.take(blob, in);
      } catch (Damage e) {
        damaged.add(blob.hash());
        throw e;
      }
    }
    return found.isPresent();
  }

  /** Starts to upload an entry of the local cache: its blobs, and then itself. */
  void upload(String key, Entry entry) {
    if (writable && entry.shareable()) {
      uploads.execute(() -> send(key, entry));
    }
  }

  private void send(String key, Entry entry) {
    try {
      if (writable) {
        var sends = new ArrayList<Callable<Blob>>();
        entry.blobs().forEach(blob -> sends.add(() -> send(blob)));
        ask(sends);
        add(key, entry);
      }
    } catch (IOException e) {
      writable = false;
      report("takes no more entries in this run: " + describe(e));
    }
  }

  private Blob send(Blob blob) throws IOException {
    if (damaged.remove(blob.hash()) || !shelf.has(blob.name())) {
      shelf.put(blob.name(), blob.size(), out -> local.copy(blob, metered(out)));
    }
    return blob;
  }

  @Override
  Optional<Entry> get(String key) throws IOException {
    Callable<Optional<Entry>> request =
        () -> {
          Optional<InputStream> found = shelf.open("ac/" + key);
          if (found.isEmpty()) {
            return Optional.empty();
          }
          try (InputStream in = metered(found.get())) {
            return Optional.of(ActionResult.read(key, in.readNBytes(Manifest.MOST_BYTES)));
          }
        };
    return ask(List.of(request)).getFirst();
  }

  @Override
  void put(String key, Entry entry) throws IOException {
    byte[] bytes = ActionResult.write(key, entry);
    Callable<String> request =
        () -> {
          shelf.put("ac/" + key, bytes.length, out -> metered(out).write(bytes));
          return key;
        };
    ask(List.of(request));
  }

  /** Makes requests side by side. Damage to one does not stop the rest, so all of it is found. */
  private <T> List<T> ask(List<Callable<T>> all) throws IOException {
    var pending = new ArrayList<Future<T>>();
    var answers = new ArrayList<T>();
    Optional<Damage> damage = Optional.empty();
    try {
      for (Callable<T> request : all) {
        pending.add(requests.submit(() -> timed(request)));
      }
      for (Future<T> answer : pending) {
        try {
          answers.add(await(answer));
        } catch (Damage e) {
          damage = Optional.of(e);
        }
      }
    } catch (RejectedExecutionException | CancellationException | InterruptedException e) {
      throw new IOException("it was given up", e);
    } finally {
      pending.forEach(answer -> answer.cancel(true));
    }
    if (damage.isPresent()) {
      throw damage.get();
    }
    return answers;
  }

  private <T> T timed(Callable<T> request) throws Exception {
    patience.asked();
    try {
      return request.call();
    } finally {
      patience.answered();
    }
  }

  private <T> T await(Future<T> answer) throws IOException, InterruptedException {
    while (readable) {
      long left = patience.nanosLeft();
      if (left <= 0) {
        report("is not used for the rest of this run: it is too slow to answer");
        abandon();
      } else {
        try {
          return answer.get(Math.min(left, 100_000_000), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
          throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } catch (TimeoutException _) {
          // Other requests may have earned more time, or the run may have been stopped.
        }
      }
    }
    throw new CancellationException();
  }

  /** Ends every wait, and makes no more requests. */
  void abandon() {
    readable = false;
    writable = false;
    requests.shutdownNow();
  }

  /** Waits for the uploads. */
  void close() {
    uploads.close();
    abandon();
  }

  private void report(String what) {
    if (readable) {
      notes.accept("The shared cache at " + address + " " + what);
    }
  }

  private static String describe(IOException e) {
    return e instanceof UnknownHostException ? "its host is not known" : Troubles.describe(e);
  }

  private InputStream metered(InputStream in) {
    return new FilterInputStream(in) {
      @Override
      public int read(byte[] bytes, int start, int length) throws IOException {
        int count = in.read(bytes, start, length);
        patience.moved(Math.max(count, 0));
        return count;
      }
    };
  }

  private OutputStream metered(OutputStream out) {
    return new FilterOutputStream(out) {
      @Override
      public void write(byte[] bytes, int start, int length) throws IOException {
        out.write(bytes, start, length);
        patience.moved(length);
      }
    };
  }
}
