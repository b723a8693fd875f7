package pack.app.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import pack.api.PackException;
import pack.api.Task;
import pack.api.Value;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.host.Stat;
import pack.app.plan.Node;
import pack.app.plan.Writers;
import pack.app.plugin.StageType;
import pack.app.state.Digest;
import pack.app.state.Fact;
import pack.app.state.Store;

/** Gathers, from the disk, the {@link Fact}s that a step depends on now. */
final class Facts {
  private static final Digest FILE = new Digest(0, 0);
  private static final Digest FOLDER = new Digest(0, 1);

  private final Layout layout;
  private final Store store;
  private final Writers writers;
  private final String home;
  private final Map<String, List<Fact>> code = new HashMap<>();

  Facts(Layout layout, Store store, Writers writers) {
    this.layout = layout;
    this.store = store;
    this.writers = writers;
    home = layout.key(layout.folders().home().toString()) + "/";
  }

  /**
   * Lists a step's inputs, less its own outputs, and warns of globs that match nothing.
   *
   * @throws PackException if a literal input does not exist
   */
  SortedMap<String, Stat> inputs(Node node, Consumer<String> warn) throws IOException {
    var listing = new Listing(layout);
    for (Node.Reading reading : node.readings()) {
      boolean found = false;
      for (Glob glob : reading.globs()) {
        found |= listing.add(glob);
      }
      if (found || reading.input().optional()) {
        continue;
      }
      Glob glob = reading.globs().getFirst();
      if (reading.globs().size() == 1 && glob.isLiteral()) {
        String shown = reading.input().literal() ? glob.base() : reading.input().path();
        throw new PackException("the input " + shown + " does not exist" + maker(node, glob));
      }
      warn.accept("the input " + reading.input().path() + " matches nothing" + maker(node, glob));
    }
    for (Node.Writing own : node.writings()) {
      listing.files().remove(own.key());
      listing.files().subMap(own.key() + "/", own.key() + (char) ('/' + 1)).clear();
    }
    return listing.files();
  }

  private String maker(Node node, Glob glob) {
    return writers.of(glob).stream()
        .filter(writer -> !node.label().startsWith(writer.label()))
        .findFirst()
        .map(writer -> ". " + writer.label() + " makes it: run that first.")
        .orElse("");
  }

  /** Everything but the outputs' content. */
  List<Fact> before(Job job, Task task, SortedMap<String, Stat> inputs) throws IOException {
    var facts = new ArrayList<>(code(job.node().stage().type()));
    if (job.isTop()) {
      for (var setting : job.node().unit().keys().entrySet()) {
        facts.add(new Fact(Fact.Kind.SETTING, setting.getKey(), Digest.of(setting.getValue())));
      }
    }
    for (Value value : task.values()) {
      facts.add(new Fact(Fact.Kind.VALUE, value.name(), Digest.of(value.source().get())));
    }
    add(Fact.Kind.INPUT, inputs, facts);
    for (Node.Writing writing : job.node().writings()) {
      facts.add(
          new Fact(Fact.Kind.DECLARED, writing.key(), writing.output().folder() ? FOLDER : FILE));
    }
    return facts;
  }

  /** Adds the content of an output. */
  void output(String key, List<Fact> facts) throws IOException {
    var listing = new Listing(layout);
    if (listing.add(new Glob(key, List.of())) && !listing.files().containsKey(key)) {
      facts.add(new Fact(Fact.Kind.OUTPUT, key, FOLDER));
    }
    add(Fact.Kind.OUTPUT, listing.files(), facts);
  }

  private synchronized List<Fact> code(StageType type) throws IOException {
    List<Fact> known = code.get(type.stage().type());
    if (known != null) {
      return known;
    }
    var facts = new ArrayList<Fact>();
    String jdk =
        System.getProperty("java.vendor") + " " + System.getProperty("java.runtime.version");
    facts.add(new Fact(Fact.Kind.JDK, "", Digest.of(jdk)));
    var listing = new Listing(layout);
    for (Path jar : type.code()) {
      listing.add(new Glob(layout.key(jar.toString()), List.of()));
    }
    add(Fact.Kind.CODE, listing.files(), facts);
    code.put(type.stage().type(), facts);
    return facts;
  }

  private void add(Fact.Kind kind, SortedMap<String, Stat> files, List<Fact> facts)
      throws IOException {
    for (var file : files.entrySet()) {
      String key = file.getKey();
      Digest content = store.hash(key, file.getValue());
      // Each build of pack has a folder of its own, which must not make its unchanged jars new.
      boolean own = key.startsWith(home);
      boolean executable = !own && file.getValue().isExecutable();
      facts.add(
          new Fact(
              kind,
              own ? "<pack>/" + key.substring(home.length()) : key,
              executable ? new Digest(content.high(), ~content.low()) : content));
    }
  }

  /** The first input that was touched, added or removed since it was listed. */
  Optional<String> disturbed(Node node, SortedMap<String, Stat> listed) throws IOException {
    SortedMap<String, Stat> now;
    try {
      now = inputs(node, _ -> {});
    } catch (PackException _) {
      return Optional.of("an input");
    }
    for (var file : listed.entrySet()) {
      Stat stat = now.remove(file.getKey());
      if (stat == null || !stat.isSame(file.getValue())) {
        return Optional.of(file.getKey());
      }
    }
    return now.isEmpty() ? Optional.empty() : Optional.of(now.firstKey());
  }
}
