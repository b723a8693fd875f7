package pack.app.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import pack.api.Input;
import pack.api.Observation;
import pack.api.Task;
import pack.api.Value;
import pack.app.disk.Disk;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Sightings;
import pack.app.host.Stat;
import pack.app.plan.Node;
import pack.app.plugin.StageType;
import pack.app.state.Digest;
import pack.app.state.Fact;
import pack.app.state.Store;

/** Gathers, from the disk, the {@link Fact}s that a task depends on now. */
final class Facts {
  private static final Digest FILE = new Digest(0, 0, 0, 1);
  private static final Digest FOLDER = new Digest(0, 0, 0, 2);

  private final Disk disk;
  private final Store store;
  private final String home;
  private final Map<String, List<Fact>> code = new HashMap<>();

  private final Set<String> variables = ConcurrentHashMap.newKeySet();

  Facts(Disk disk, Store store) {
    this.disk = disk;
    this.store = store;
    home = disk.layout().key(Layout.text(disk.layout().folders().home())) + "/";
  }

  /** The environment variables that the facts so far depend on. */
  Set<String> variables() {
    return variables;
  }

  /** What is known before the task runs. */
  List<Fact> before(Node node, Task task, Inputs inputs) throws IOException {
    var facts = new ArrayList<>(code(node.stage().type()));
    if (node.isDeclared()) {
      for (var setting : node.unit().keys().entrySet()) {
        facts.add(new Fact(Fact.Kind.SETTING, setting.getKey(), setting.getValue()));
      }
    }
    for (Value value : task.values()) {
      String text = value.source().get();
      if (value.source() instanceof Value.Variable variable) {
        variables.add(variable.name());
      } else if (value.source() instanceof Observation observation) {
        disk.sightings().addObserved(observation, text);
      } else if (node.isDeclared() && !(value.source() instanceof Value.Fixed)) {
        // For the values of any other task, its fanout answers.
        disk.sightings().spoil();
      }
      facts.add(new Fact(Fact.Kind.VALUE, value.name(), Digest.of(text)));
    }
    add(Fact.Kind.INPUT, inputs.files(), facts);
    for (Node.Writing writing : node.writings()) {
      facts.add(
          new Fact(Fact.Kind.DECLARED, writing.key(), writing.output().folder() ? FOLDER : FILE));
    }
    return facts;
  }

  /**
   * Adds what is known only once it has run: the files that it reported, and its outputs.
   *
   * @param hashed the content of outputs that have just been read, by real key
   */
  List<Fact> with(
      List<Fact> before, Node node, Inputs inputs, Learnt learnt, Map<String, Digest> hashed)
      throws IOException {
    var facts = new ArrayList<>(before);
    if (!learnt.files().isEmpty()) {
      var more = new TreeMap<>(learnt.files());
      more.keySet().removeAll(inputs.files().keySet());
      add(Fact.Kind.LEARNT, more, facts);
    }
    for (Node.Writing writing : node.writings()) {
      SortedMap<String, Stat> files = disk.tree(writing.real());
      if (!files.containsKey(writing.real())
          && (!files.isEmpty() || disk.stat(writing.real()) != null)) {
        facts.add(new Fact(Fact.Kind.OUTPUT, writing.key(), FOLDER));
      }
      for (var file : files.entrySet()) {
        Digest known = hashed.get(file.getKey());
        facts.add(
            new Fact(
                Fact.Kind.OUTPUT,
                writing.key().concat(file.getKey().substring(writing.real().length())),
                known != null ? known : store.content(file.getKey(), file.getValue())));
      }
    }
    return facts;
  }

  /** Whether any of the outputs among these facts is a folder. */
  static boolean hasFolder(List<Fact> facts) {
    for (int i = facts.size() - 1; i >= 0 && facts.get(i).kind() == Fact.Kind.OUTPUT; i--) {
      if (facts.get(i).digest().isSame(FOLDER)) {
        return true;
      }
    }
    return false;
  }

  private synchronized List<Fact> code(StageType type) throws IOException {
    List<Fact> known = code.get(type.stage().type());
    if (known != null) {
      return known;
    }
    var facts = new ArrayList<Fact>();
    facts.add(new Fact(Fact.Kind.JDK, "", Digest.of(Fact.JDK_VERSION)));
    var listing = new Listing(disk);
    Sightings own = disk.sightInto(disk.shared());
    for (Path jar : type.code()) {
      listing.add(Input.of(jar));
    }
    disk.sightInto(own);
    add(Fact.Kind.CODE, listing.files(), facts);
    code.put(type.stage().type(), facts);
    return facts;
  }

  private void add(Fact.Kind kind, SortedMap<String, Listing.Found> files, List<Fact> facts)
      throws IOException {
    for (var file : files.entrySet()) {
      String key = file.getKey();
      Listing.Found found = file.getValue();
      // Each build of pack has a folder of its own, which must not make its unchanged jars new.
      facts.add(
          key.startsWith(home)
              ? new Fact(
                  kind,
                  "<pack>/" + key.substring(home.length()),
                  store.hash(found.real(), found.stat()))
              : new Fact(kind, key, store.content(found.real(), found.stat())));
    }
  }
}
