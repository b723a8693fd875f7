package pack.app.state;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import pack.app.disk.Layout;

/**
 * What tasks have written, by real key. All the pipeline files of a workspace share it, and unlike
 * a task's record it outlives the task's failure and its removal from the pipeline.
 */
public final class Ledger implements Closeable {
  /**
   * An output.
   *
   * @param owner the label of the instance that last declared it
   * @param variants stand for each pipeline file and {@code --var}s under which it was declared
   * @param files those that the task wrote there, and their content then, if that is known
   */
  public record Made(
      String key, String owner, boolean folder, Set<String> variants, Map<String, Digest> files) {}

  static final String KEY = Layout.STATE + "/outputs";

  private final Path file;
  private final Map<String, Made> outputs = new ConcurrentHashMap<>();
  private final Journal.Health health;
  private int entries;
  private @Nullable Journal journal;

  Ledger(Layout layout) {
    file = layout.path(KEY);
    health = Journal.read(file, this::load);
    if (health == Journal.Health.DAMAGED) {
      outputs.clear();
    }
  }

  private void load(ByteBuffer entry) {
    entries++;
    var in = new Bytes.Reader(entry);
    String key = in.text();
    String owner = in.text();
    boolean folder = in.number() == 1;
    Set<String> variants = Set.copyOf(in.texts());
    var files = new HashMap<String, Digest>();
    for (int left = in.number(); left > 0; left--) {
      files.put(key + in.text(), in.digest());
    }
    if (variants.isEmpty()) {
      outputs.remove(key);
    } else {
      outputs.put(key, new Made(key, owner, folder, variants, files));
    }
  }

  private static ByteBuffer entry(Made made) {
    var out = new Bytes.Writer().text(made.key).text(made.owner).number(made.folder ? 1 : 0);
    out.texts(made.variants).number(made.files.size());
    for (var file : made.files.entrySet()) {
      out.text(file.getKey().substring(made.key.length())).digest(file.getValue());
    }
    return out.done();
  }

  void open() throws IOException {
    if (health != Journal.Health.WHOLE || entries > 100 + 3 * outputs.size()) {
      Journal.rewrite(file, outputs.values().stream().map(Ledger::entry).toList());
    }
    journal = Journal.extend(file);
  }

  public Optional<Made> at(String key) {
    return Optional.ofNullable(outputs.get(key));
  }

  public Collection<Made> all() {
    return Collections.unmodifiableCollection(outputs.values());
  }

  /** Notes an output. Under {@code -n} that lasts only as long as the run. */
  public void put(Made made) throws IOException {
    if (made.variants.isEmpty()) {
      outputs.remove(made.key);
    } else {
      outputs.put(made.key, made);
    }
    if (journal != null) {
      journal.add(entry(made));
      journal.flush();
    }
  }

  public void forget(String key) throws IOException {
    if (outputs.containsKey(key)) {
      put(new Made(key, "", false, Set.of(), Map.of()));
    }
  }

  @Override
  public void close() throws IOException {
    if (journal != null) {
      journal.close();
    }
  }
}
