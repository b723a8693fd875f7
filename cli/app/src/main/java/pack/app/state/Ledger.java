package pack.app.state;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
      String key, String owner, boolean folder, List<String> variants, Map<String, Digest> files) {}

  static final String KEY = Layout.STATE + "/outputs";

  private final Table table;
  private final Map<String, Made> outputs = new ConcurrentHashMap<>();

  Ledger(Layout layout) {
    table = new Table(layout.path(KEY));
  }

  private static Made read(String key, Bytes.Reader in) {
    String owner = in.text();
    boolean folder = in.small() == 1;
    List<String> variants = in.texts();
    var files = new HashMap<String, Digest>();
    for (int left = in.number(); left > 0; left--) {
      files.put(key.concat(in.text()), in.digest());
    }
    return new Made(key, owner, folder, variants, files);
  }

  void open() throws IOException {
    table.open(_ -> true);
  }

  public Optional<Made> at(String key) {
    Made made = outputs.get(key);
    return Optional.ofNullable(made != null ? made : load(key));
  }

  private synchronized @Nullable Made load(String key) {
    Bytes.Reader in = table.get(key);
    Made made = in == null ? null : read(key, in);
    if (made != null) {
      outputs.put(key, made);
    }
    return made;
  }

  public List<Made> all() {
    var all = new ArrayList<Made>();
    for (String key : table.keys()) {
      at(key).ifPresent(all::add);
    }
    return all;
  }

  /** Notes an output. Under {@code -n} that lasts only as long as the run. */
  public synchronized void put(Made made) throws IOException {
    Bytes.Writer out = Table.entry(made.key).text(made.owner).small(made.folder ? 1 : 0);
    out.texts(made.variants).number(made.files.size());
    for (var file : made.files.entrySet()) {
      out.text(file.getKey().substring(made.key.length())).digest(file.getValue());
    }
    outputs.put(made.key, made);
    table.put(made.key, out);
    table.flush();
  }

  public synchronized void forget(String key) throws IOException {
    outputs.remove(key);
    table.remove(key);
    table.flush();
  }

  @Override
  public void close() throws IOException {
    table.close();
  }
}
