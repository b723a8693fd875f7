package pack.app.cache;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import pack.app.disk.FileTrees;
import pack.app.disk.Troubles;

/** The caches of one run. Its first trouble with them is a note, and none is an error. */
public final class Cache implements AutoCloseable {
  /** The files of the workspace, as they are now. */
  public interface Disk {
    /** What an entry that was made now would say of a file that its task read. */
    String hash(String path) throws IOException;
  }

  /**
   * An output of a task.
   *
   * @param name the same in every workspace
   * @param path where it is to be read, or written
   */
  public record Slot(String name, boolean folder, Path path) {}

  /**
   * How to cache.
   *
   * @param size the most bytes that the local cache holds between runs
   * @param patience how long a shared cache may keep a run waiting
   */
  public record Policy(long size, Optional<Address> shared, Duration patience) {}

  private final Path root;
  private final Local local;
  private final Optional<Shared> shared;
  private final Consumer<String> notes;
  private final AtomicBoolean noted = new AtomicBoolean();

  /** The caller holds the workspace's lock. */
  public Cache(Path root, Path folder, Policy policy, Consumer<String> notes) {
    this.root = root;
    this.notes = notes;
    local = new Local(folder, policy.size, true);
    shared = policy.shared.map(at -> new Shared(at, local, policy.patience, this::note));
  }

  /**
   * Writes the outputs that a task once gave into slots where nothing is yet.
   *
   * @param share whether the shared cache is for this task too
   * @return empty, with nothing written, if no cache has them whole
   */
  public Optional<Result> restore(String key, List<Slot> slots, Disk now, boolean share)
      throws IOException {
    Optional<Shared> far = share ? shared : Optional.empty();
    try {
      Optional<Entry> entry = local.find(key, now);
      if (entry.isPresent() && isWhole(entry.get())) {
        write(entry.get(), slots);
        far.ifPresent(cache -> cache.upload(key, entry.get()));
        return Optional.of(entry.get().result());
      }
    } catch (IOException e) {
      complain(e);
    }
    Optional<Entry> entry = far.isPresent() ? far.get().download(key, now) : Optional.empty();
    try {
      if (entry.isPresent()) {
        write(entry.get(), slots);
        local.add(key, entry.get());
        return Optional.of(entry.get().result());
      }
    } catch (Damage e) {
      far.orElseThrow().refuse(e);
    } catch (IOException e) {
      complain(e);
      clear(slots);
    }
    return Optional.empty();
  }

  private boolean isWhole(Entry entry) {
    for (Blob blob : entry.blobs()) {
      if (!local.has(blob)) {
        return false;
      }
    }
    return true;
  }

  private void write(Entry entry, List<Slot> slots) throws IOException {
    try {
      for (Slot slot : slots) {
        Item item = entry.outputs().get(slot.name);
        if (item == null
            || entry.outputs().size() != slots.size()
            || slot.folder != item instanceof Item.Folder) {
          throw new Damage("an entry whose outputs are not the task's");
        }
        FileTrees.makeFolder(requireNonNull(slot.path.getParent()));
        item.write(slot.path, local);
      }
    } catch (IOException | InvalidPathException e) {
      clear(slots);
      throw e instanceof IOException trouble ? trouble : new Damage("an entry with a bad name");
    }
  }

  private static void clear(List<Slot> slots) throws IOException {
    for (Slot slot : slots) {
      FileTrees.delete(slot.path);
    }
  }

  /** Keeps what a task has just given. Test results never leave this workspace. */
  public void keep(String key, List<Slot> slots, Result result, boolean share) {
    try {
      var outputs = new TreeMap<String, Item>();
      for (Slot slot : slots) {
        Optional<Item> item = Item.at(slot.path, root);
        if (item.isEmpty() || slot.folder != item.get() instanceof Item.Folder) {
          return;
        }
        outputs.put(slot.name, item.get());
      }
      var entry = new Entry(outputs, result, List.of());
      if (!local.admits(entry)) {
        return;
      }
      for (Slot slot : slots) {
        take(requireNonNull(outputs.get(slot.name)), slot.path);
      }
      local.add(key, entry);
      if (share && shared.isPresent()) {
        shared.get().upload(key, entry);
      }
    } catch (IOException e) {
      complain(e);
    }
  }

  private void take(Item item, Path path) throws IOException {
    if (item instanceof Item.File file && !local.has(file.blob())) {
      try (InputStream in = Files.newInputStream(path)) {
        local.take(file.blob(), in);
      }
    } else if (item instanceof Item.Folder folder) {
      for (var child : folder.items().entrySet()) {
        take(child.getValue(), path.resolve(child.getKey()));
      }
    }
  }

  /** Ends every wait for the shared cache, from any thread. */
  public void interrupt() {
    shared.ifPresent(Shared::abandon);
  }

  /** Finishes the uploads, and brings the local cache within its size. */
  @Override
  public void close() {
    shared.ifPresent(Shared::close);
    try {
      local.trim();
    } catch (IOException e) {
      complain(e);
    }
  }

  private void complain(IOException e) {
    note(
        e instanceof Damage
            ? "The cache in .pack/ had " + e.getMessage() + ", which was not used"
            : "The cache in .pack/ could not be used: " + Troubles.describe(e));
  }

  private void note(String text) {
    if (!noted.getAndSet(true)) {
      notes.accept(text);
    }
  }
}
