package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.host.Host;
import pack.app.host.Stat;

/** The records of one pipeline's tasks and the hashes of its files, kept in a {@link Table}. */
public final class Store implements Archive, Closeable {
  // What the table's keys begin with.
  private static final String FILE = "f";
  private static final String TASK = "t";
  private static final String HINTS = "h";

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
  private final Table table;
  private final Ledger ledger;
  private @Nullable Clock clock;
  private volatile boolean interrupted;

  /** Reads the state of the pipeline file with this name. Writes nothing until {@link #open}. */
  public Store(Layout layout, String pipeline) {
    this.layout = layout;
    file = layout.state().resolve(pipeline + ".state");
    lineFolder = layout.state().resolve(pipeline + ".lines");
    table = new Table(file);
    ledger = new Ledger(layout);
  }

  public boolean wasDamaged() {
    return table.wasDamaged();
  }

  /** Starts writing. The caller holds the workspace's lock. */
  public void open() throws IOException {
    if (wasDamaged() || (!Files.isDirectory(lineFolder) && FileTrees.exists(lineFolder))) {
      FileTrees.delete(lineFolder);
    }
    table.open(this::isOfUse);
    ledger.open();
  }

  private boolean isOfUse(String key) {
    String name = key.substring(1);
    return key.startsWith(FILE) ? Files.exists(layout.path(name)) : knows(name);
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
    Hashed known = hashed(key);
    boolean same = known != null && known.stat.isSame(stat);
    if (known != null && same && known.doubtedAt == 0) {
      return known.digest;
    }
    long now = Clock.now();
    Digest digest =
        stat.isFile() ? Digest.of(layout.path(key), stat.size(), () -> interrupted) : Digest.NONE;
    // Whatever its clock says, a status that has lasted for a tick of ours is of an earlier tick.
    boolean settled =
        !table.isOpen()
            || clock().isSettled(stat, now)
            || (known != null && same && now - known.doubtedAt > Clock.tick(stat));
    if (settled || (!same && !clock().stamped(stat, now))) {
      String name = FILE.concat(key);
      table.put(name, Table.entry(name).stat(stat).digest(digest).wide(settled ? 0 : now));
    }
    return digest;
  }

  private @Nullable Hashed hashed(String key) {
    Bytes.Reader in = table.get(FILE.concat(key));
    return in == null ? null : new Hashed(in.stat(), in.digest(), in.wide());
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
    Hashed known = hashed(key);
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

  public Optional<TaskRecord> record(String task) {
    Bytes.Reader in = table.get(TASK.concat(task));
    return in == null || in.small() == 0 ? Optional.empty() : Optional.of(TaskRecord.read(in));
  }

  /** Whether the task has been started, with or without success. */
  public boolean knows(String task) {
    return table.get(TASK.concat(task)) != null;
  }

  private List<String> tasks() {
    return table.keys().stream()
        .filter(key -> key.startsWith(TASK))
        .map(key -> key.substring(1))
        .toList();
  }

  public Hints hints(String task) {
    Bytes.Reader in = table.get(HINTS.concat(task));
    return in == null ? Hints.NONE : new Hints(in.texts(), in.number());
  }

  /** The files that any task has reported having read. */
  public List<String> allRead() {
    return tasks().stream().flatMap(task -> hints(task).read.stream()).distinct().toList();
  }

  public void hint(String task, Hints found) throws IOException {
    Hints known = hints(task);
    if (known.weight != found.weight || !known.read.equals(found.read)) {
      String key = HINTS.concat(task);
      table.put(key, Table.entry(key).texts(found.read).number(found.weight));
    }
  }

  /** Removes the record of a task that is about to start, so that a kill leaves it stale. */
  public void begin(String task) throws IOException {
    String key = TASK.concat(task);
    table.put(key, Table.entry(key).small(0));
    table.flush();
  }

  public void finish(String task, TaskRecord record) throws IOException {
    String key = TASK.concat(task);
    Bytes.Writer entry = Table.entry(key).small(1);
    record.write(entry);
    table.put(key, entry);
    table.flush();
  }

  public void forget(String task) throws IOException {
    table.remove(TASK.concat(task));
  }

  /** Forgets the tasks whose names pass the test. */
  public void forget(Predicate<String> unwanted) throws IOException {
    for (String task : tasks()) {
      if (unwanted.test(task)) {
        forget(task);
      }
    }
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
    table.flush();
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
      table.close();
    }
  }
}
