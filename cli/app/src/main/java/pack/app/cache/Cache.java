package pack.app.cache;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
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

  /** An entry whose files are all in the local cache. */
  public final class Hit {
    private final Entry entry;
    private final Consumer<IOException> trouble;

    private Hit(Entry entry, Consumer<IOException> trouble) {
      this.entry = entry;
      this.trouble = trouble;
    }

    public Result result() {
      return entry.result();
    }

    /** Writes the outputs into slots where nothing is yet. If it cannot, it leaves nothing. */
    public boolean write(List<Slot> slots) throws IOException {
      try {
        for (Slot slot : slots) {
          Item item = entry.outputs().get(slot.name);
          if (item == null || slot.folder != item instanceof Item.Folder) {
            throw new Damage(FOREIGN);
          }
          item.write(slot.path, local);
        }
        if (entry.outputs().size() != slots.size()) {
          throw new Damage(FOREIGN);
        }
        return true;
      } catch (IOException e) {
        trouble.accept(e);
      } catch (InvalidPathException _) {
        trouble.accept(new Damage(FOREIGN));
      }
      for (Slot slot : slots) {
        FileTrees.delete(slot.path);
      }
      return false;
    }
  }

  private static final String FOREIGN = "an entry whose outputs are not the task's";

  private final Path root;
  private final Local local;
  private final Optional<Shared> shared;
  private final Consumer<String> notes;
  private final AtomicBoolean noted = new AtomicBoolean();

  /** A dry cache only looks, in the workspace alone. For any other the caller holds the lock. */
  public Cache(Path root, Path folder, Policy policy, boolean dry, Consumer<String> notes) {
    this.root = root;
    this.notes = notes;
    local = new Local(folder, policy.size(), !dry);
    shared =
        dry || policy.shared().isEmpty()
            ? Optional.empty()
            : Optional.of(new Shared(policy.shared().get(), local, policy.patience(), this::note));
  }

  /**
   * Finds what a task once gave.
   *
   * @param share whether the shared cache is for this task too
   */
  public Optional<Hit> find(String key, Disk now, boolean share) {
    Optional<Shared> far = share ? shared : Optional.empty();
    try {
      Optional<Entry> near = local.find(key, now);
      if (near.isPresent() && isWhole(near.get())) {
        if (far.isPresent()) {
          far.get().upload(key, near.get());
        }
        return Optional.of(new Hit(near.get(), this::complain));
      }
    } catch (IOException e) {
      complain(e);
    }
    Optional<Entry> entry = far.isPresent() ? far.get().download(key, now) : Optional.empty();
    if (entry.isEmpty()) {
      return Optional.empty();
    }
    try {
      local.add(key, entry.get());
    } catch (IOException e) {
      complain(e);
    }
    return Optional.of(new Hit(entry.get(), e -> refuse(key, far.orElseThrow(), e)));
  }

  private void refuse(String key, Shared from, IOException trouble) {
    forget(key);
    if (trouble instanceof Damage damage) {
      from.refuse(damage);
    } else {
      complain(trouble);
    }
  }

  /** Removes a key from the local cache. */
  public void forget(String key) {
    try {
      local.remove(key);
    } catch (IOException e) {
      complain(e);
    }
  }

  /** Notes a key in the local cache, with nothing under it. */
  public void mark(String key) {
    keep(key, List.of(), new Result("", List.of(), new TreeMap<>()), false);
  }

  public boolean isMarked(String key) {
    return find(key, _ -> "", false).isPresent();
  }

  private boolean isWhole(Entry entry) {
    for (Blob blob : entry.blobs()) {
      if (!local.has(blob)) {
        return false;
      }
    }
    return true;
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
      var entry = new Entry(outputs, result, List.of(), share && result.tests().isEmpty());
      if (!local.admits(entry)) {
        return;
      }
      for (Slot slot : slots) {
        take(requireNonNull(outputs.get(slot.name)), slot.path);
      }
      local.add(key, entry);
      if (shared.isPresent()) {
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
