package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.host.Stat;

/** The records of one pipeline's tasks and the hashes of its files, kept in a {@link Journal}. */
public final class Store implements Closeable {
  private static final int FILE = 0;
  private static final int RECORD = 1;
  private static final int SWAPPED_RECORD = 2;
  private static final int UNFINISHED = 3;
  private static final int FORGOTTEN = 4;
  private static final int LONGEST_INLINE = 4096;

  /**
   * A file changed twice within one tick of the file system's clock keeps its times. So its hash is
   * remembered only if the last change is safely in the past.
   */
  private static final Duration TICK = Duration.ofMillis(50);

  private static final Duration COARSE_TICK = Duration.ofSeconds(3);

  private record Hashed(Stat stat, Digest digest) {}

  private final Layout layout;
  private final Path file;
  private final Path lineFolder;
  private final Map<String, Hashed> hashes = new ConcurrentHashMap<>(1 << 12);
  private final Map<String, ByteBuffer> tasks = new ConcurrentHashMap<>();
  private final Journal.Health health;
  private int entries;
  private @Nullable Journal journal;

  /** Reads the state of the pipeline file with this name. Writes nothing until {@link #open}. */
  public Store(Layout layout, String pipeline) {
    this.layout = layout;
    file = layout.state().resolve(pipeline + ".state");
    lineFolder = layout.state().resolve(pipeline + ".lines");
    health = Journal.read(file, this::load);
    if (health == Journal.Health.DAMAGED) {
      hashes.clear();
      tasks.clear();
    }
  }

  private void load(ByteBuffer entry) {
    entries++;
    var in = new Bytes.Reader(entry);
    int kind = in.number();
    String key = in.text();
    switch (kind) {
      case FILE -> {
        var stat = new Stat(in.number(), in.wide(), in.wide(), in.wide(), in.wide(), 0);
        hashes.put(key, new Hashed(stat, in.digest()));
      }
      case FORGOTTEN -> tasks.remove(key);
      default -> tasks.put(key, entry);
    }
  }

  public boolean wasDamaged() {
    return health == Journal.Health.DAMAGED;
  }

  /** Starts writing. The caller holds the workspace's lock. */
  public void open() throws IOException {
    if (wasDamaged() || (!Files.isDirectory(lineFolder) && FileTrees.exists(lineFolder))) {
      FileTrees.delete(lineFolder);
    }
    if (health != Journal.Health.WHOLE || entries > 1000 + 2 * (hashes.size() + tasks.size())) {
      var live = new ArrayList<>(tasks.values());
      hashes.keySet().removeIf(key -> !Files.exists(layout.path(key)));
      hashes.forEach((key, hashed) -> live.add(entry(key, hashed)));
      Journal.rewrite(file, live);
    }
    journal = Journal.extend(file);
  }

  /** The hash of a file's content. Its status only spares reading it again. */
  public Digest hash(String key, Stat stat) throws IOException {
    Hashed known = hashes.get(key);
    if (known != null && known.stat.isSame(stat)) {
      return known.digest;
    }
    long now = System.currentTimeMillis() * 1_000_000;
    Digest digest = stat.isFile() ? Digest.of(layout.path(key), stat.size()) : new Digest(0, 0);
    Duration tick = stat.changed() % 1_000_000 == 0 ? COARSE_TICK : TICK;
    if (now - stat.changed() > tick.toNanos()) {
      var hashed = new Hashed(stat, digest);
      hashes.put(key, hashed);
      if (journal != null) {
        journal.add(entry(key, hashed));
      }
    }
    return digest;
  }

  private static ByteBuffer entry(String key, Hashed hashed) {
    Stat stat = hashed.stat;
    var out = new Bytes.Writer().number(FILE).text(key).number(stat.mode()).wide(stat.size());
    return out.wide(stat.modified())
        .wide(stat.changed())
        .wide(stat.inode())
        .digest(hashed.digest)
        .done();
  }

  public Optional<TaskRecord> record(String task) {
    ByteBuffer entry = tasks.get(task);
    if (entry == null || entry.getInt(0) == UNFINISHED) {
      return Optional.empty();
    }
    var in = new Bytes.Reader(entry);
    in.number();
    in.text();
    return Optional.of(TaskRecord.read(in));
  }

  /** Whether the task has been started, with or without success. */
  public boolean knows(String task) {
    return tasks.containsKey(task);
  }

  /** The recorded tasks whose outputs the runner swapped in. */
  public List<String> swappedTasks() {
    var names = new ArrayList<String>();
    for (var task : tasks.entrySet()) {
      if (task.getValue().getInt(0) == SWAPPED_RECORD) {
        names.add(task.getKey());
      }
    }
    return names;
  }

  /** Removes the record of a task that is about to start, so that a kill leaves it stale. */
  public void begin(String task) throws IOException {
    put(task, new Bytes.Writer().number(UNFINISHED).text(task).done());
  }

  public void finish(String task, TaskRecord record, boolean swapped) throws IOException {
    var out = new Bytes.Writer().number(swapped ? SWAPPED_RECORD : RECORD).text(task);
    record.write(out);
    put(task, out.done());
  }

  public void forget(String task) throws IOException {
    if (tasks.remove(task) != null) {
      requireNonNull(journal).add(new Bytes.Writer().number(FORGOTTEN).text(task).done());
    }
  }

  /** Forgets the tasks whose names pass the test. */
  public void forget(Predicate<String> unwanted) throws IOException {
    for (String task : List.copyOf(tasks.keySet())) {
      if (unwanted.test(task)) {
        forget(task);
      }
    }
  }

  private void put(String task, ByteBuffer entry) throws IOException {
    tasks.put(task, entry);
    requireNonNull(journal).add(entry);
    journal.flush();
  }

  /** Keeps a task's lines. If the disk will not take them, they stay in memory. */
  public Lines keep(String task, String text) {
    if (text.length() > LONGEST_INLINE) {
      try {
        String name = Digest.of(task).hex();
        byte[] bytes = text.getBytes(UTF_8);
        Files.write(FileTrees.makeFolder(lineFolder).resolve(name), bytes);
        return new Lines.Filed(name, Digest.of(bytes));
      } catch (IOException _) {
        return new Lines.Inline(text);
      }
    }
    return new Lines.Inline(text);
  }

  /** The text of kept lines; empty if their file is missing or damaged. */
  public Optional<String> text(Lines lines) {
    if (lines instanceof Lines.Inline inline) {
      return Optional.of(inline.text());
    }
    var filed = (Lines.Filed) lines;
    try {
      byte[] bytes = Files.readAllBytes(lineFolder.resolve(filed.name()));
      return Digest.of(bytes).isSame(filed.digest())
          ? Optional.of(new String(bytes, UTF_8))
          : Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  @Override
  public void close() throws IOException {
    if (journal != null) {
      journal.close();
    }
  }
}
