package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.host.Host;
import pack.app.host.Stat;

/** The records of one pipeline's tasks and the hashes of its files, kept in a {@link Journal}. */
public final class Store implements Archive, Closeable {
  private static final int FILE = 0;
  private static final int RECORD = 1;
  private static final int HINTS = 2;
  private static final int UNFINISHED = 3;
  private static final int FORGOTTEN = 4;
  private static final int LONGEST_INLINE = 4096;

  /**
   * What a task's last run showed, whether or not it succeeded.
   *
   * @param read the keys of the files that it reported having read
   * @param weight how long it took, in steps too coarse for noise to show
   */
  public record Hints(List<String> read, int weight) {
    private static final Hints NONE = new Hints(List.of(), 0);
  }

  /** With {@code doubtedAt} other than 0, the file may have changed since and kept its status. */
  private record Hashed(Stat stat, Digest digest, long doubtedAt) {}

  private final Layout layout;
  private final Path file;
  private final Path lineFolder;
  private final Map<String, Hashed> hashes = new ConcurrentHashMap<>(1 << 12);
  private final Map<String, ByteBuffer> tasks = new ConcurrentHashMap<>();
  private final Map<String, ByteBuffer> hints = new ConcurrentHashMap<>();
  private final Ledger ledger;
  private final Journal.Health health;
  private int entries;
  private @Nullable Journal journal;
  private @Nullable Clock clock;
  private volatile boolean interrupted;

  /** Reads the state of the pipeline file with this name. Writes nothing until {@link #open}. */
  public Store(Layout layout, String pipeline) {
    this.layout = layout;
    file = layout.state().resolve(pipeline + ".state");
    lineFolder = layout.state().resolve(pipeline + ".lines");
    health = Journal.read(file, this::load);
    if (health == Journal.Health.DAMAGED) {
      hashes.clear();
      tasks.clear();
      hints.clear();
    }
    ledger = new Ledger(layout);
  }

  private void load(ByteBuffer entry) {
    entries++;
    var in = new Bytes.Reader(entry);
    int kind = in.number();
    String key = in.text();
    switch (kind) {
      case FILE -> {
        hashes.put(key, new Hashed(in.stat(), in.digest(), in.wide()));
      }
      case HINTS -> hints.put(key, entry);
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
    if (health != Journal.Health.WHOLE
        || entries > 1000 + 2 * (hashes.size() + tasks.size() + hints.size())) {
      var live = new ArrayList<>(tasks.values());
      hints.keySet().retainAll(tasks.keySet());
      live.addAll(hints.values());
      hashes.keySet().removeIf(key -> !Files.exists(layout.path(key)));
      hashes.forEach((key, hashed) -> live.add(entry(key, hashed)));
      Journal.rewrite(file, live);
    }
    journal = Journal.extend(file);
    ledger.open();
  }

  public Ledger ledger() {
    return ledger;
  }

  /** Ends the hashing of any large file, now and from now on. */
  public void interrupt() {
    interrupted = true;
  }

  /** The hash of a file's content and executable bit, or of the text of a link. */
  public Digest content(String key, Stat stat) throws IOException {
    if (stat.isLink()) {
      return Digest.of("\0link to " + Host.current().linkTarget(layout.path(key))).executable();
    }
    Digest digest = hash(key, stat);
    return stat.isExecutable() ? digest.executable() : digest;
  }

  /** The hash of a file's content. Its status only spares reading it again. */
  public Digest hash(String key, Stat stat) throws IOException {
    Hashed known = hashes.get(key);
    boolean same = known != null && known.stat.isSame(stat);
    if (known != null && same && known.doubtedAt == 0) {
      return known.digest;
    }
    long now = Clock.now();
    Digest digest =
        stat.isFile() ? Digest.of(layout.path(key), stat.size(), () -> interrupted) : Digest.NONE;
    // Whatever its clock says, a status that has lasted for a tick of ours is of an earlier tick.
    boolean settled =
        journal == null
            || clock().isSettled(stat, now)
            || (known != null && same && now - known.doubtedAt > Clock.tick(stat));
    if (settled || (!same && !clock().stamped(stat, now))) {
      var hashed = new Hashed(stat, digest, settled ? 0 : now);
      hashes.put(key, hashed);
      if (journal != null) {
        journal.add(entry(key, hashed));
      }
    }
    return digest;
  }

  /** Marks this moment, and gives a test for files that were surely last changed before it. */
  public Predicate<Stat> mark() throws IOException {
    return clock().mark();
  }

  /** Whether any change after this reading of {@code currentTimeMillis} shows in the status. */
  public boolean isSettled(String key, Stat stat, long millis) throws IOException {
    long time = millis * 1_000_000;
    if (clock().isSettled(stat, time)) {
      return true;
    }
    if (clock().stamped(stat, time)) {
      return false;
    }
    // By another clock, it takes two looks, as it does for a hash.
    Hashed known = hashes.get(key);
    if (known == null || !known.stat.isSame(stat) || known.doubtedAt != 0) {
      var _ = hash(key, stat);
      return false;
    }
    return true;
  }

  private synchronized Clock clock() throws IOException {
    if (clock == null) {
      clock = new Clock(layout.state().resolve("clock"));
    }
    return clock;
  }

  private static ByteBuffer entry(String key, Hashed hashed) {
    return new Bytes.Writer()
        .number(FILE)
        .text(key)
        .stat(hashed.stat)
        .digest(hashed.digest)
        .wide(hashed.doubtedAt)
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

  public Hints hints(String task) {
    ByteBuffer entry = hints.get(task);
    if (entry == null) {
      return Hints.NONE;
    }
    var in = new Bytes.Reader(entry);
    in.number();
    in.text();
    return new Hints(in.texts(), in.number());
  }

  /** The files that any task has reported having read. */
  public List<String> allRead() {
    return hints.keySet().stream()
        .filter(tasks::containsKey)
        .flatMap(task -> hints(task).read.stream())
        .distinct()
        .toList();
  }

  public void hint(String task, Hints found) throws IOException {
    Hints known = hints(task);
    if (known.weight != found.weight || !known.read.equals(found.read)) {
      ByteBuffer entry =
          new Bytes.Writer().number(HINTS).text(task).texts(found.read).number(found.weight).done();
      hints.put(task, entry);
      requireNonNull(journal).add(entry);
    }
  }

  /** Removes the record of a task that is about to start, so that a kill leaves it stale. */
  public void begin(String task) throws IOException {
    put(task, new Bytes.Writer().number(UNFINISHED).text(task).done());
  }

  public void finish(String task, TaskRecord record) throws IOException {
    var out = new Bytes.Writer().number(RECORD).text(task);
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

  @Override
  public boolean holds(String key, String text) throws IOException {
    Optional<Stat> stat = Stat.of(layout.path(key));
    return stat.isPresent() && hash(key, stat.get()).isSame(Digest.of(text));
  }

  /** The keys of the files that hold the state, once all of it is in them. */
  public List<String> files() throws IOException {
    requireNonNull(journal).flush();
    return List.of(layout.key(Layout.text(file)), Ledger.KEY);
  }

  @Override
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
    try (ledger) {
      if (journal != null) {
        journal.close();
      }
    }
  }
}
