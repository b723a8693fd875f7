package pack.app.outputs;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import pack.api.PackException;
import pack.app.disk.Disk;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.host.Nursery;
import pack.app.host.Stat;
import pack.app.plan.Graph;
import pack.app.plan.Node;
import pack.app.plan.Writers;
import pack.app.state.Digest;
import pack.app.state.Ledger;
import pack.app.state.Store;

/** The outputs of one pipeline, for one run or one {@code pack clean}. */
public final class Custody {
  private final Graph graph;
  private final Store store;
  private final Guard guard;
  private final Aside aside;
  private final Scratch scratch;
  private final Dead dead;
  private final boolean dry;

  /** With {@code dry}, nothing is changed. {@code say} is told what is removed unasked. */
  public Custody(Graph graph, Store store, Nursery nursery, boolean dry, Consumer<String> say) {
    this.graph = graph;
    this.store = store;
    this.dry = dry;
    guard = new Guard(graph, store, nursery);
    aside = new Aside(graph.disk().layout());
    scratch = new Scratch(graph.disk().layout(), dry, say);
    dead = new Dead(graph, store.ledger(), guard, dry, say);
  }

  /** Clears up after earlier runs. The store is open by now, unless this one is dry. */
  public void begin() throws IOException {
    graph.disk().begin();
    if (!dry) {
      if (aside.recover()) {
        disk().forget();
      }
      scratch.clear();
    }
    dead.find();
  }

  public Outputs of(Node node, Outputs.Mode mode) {
    return new Outputs(node, mode, this);
  }

  public Scratch scratch() {
    return scratch;
  }

  public Dead dead() {
    return dead;
  }

  Guard guard() {
    return guard;
  }

  Aside aside() {
    return aside;
  }

  Store store() {
    return store;
  }

  Disk disk() {
    return graph.disk();
  }

  /** Whether a file is known to have been written by a task of this instance. */
  public boolean isWrittenBy(Node node, String file) {
    for (String key = file; !key.isEmpty(); key = Layout.parent(key)) {
      Optional<Ledger.Made> made = store.ledger().at(key);
      if (made.isPresent() && made.get().files().containsKey(file)) {
        return made.get().owner().equals(node.unit().instance().label());
      }
    }
    return false;
  }

  /** Notes that a task that is up to date has declared its outputs under these vars too. */
  public void confirm(Node node) throws IOException {
    for (Node.Writing writing : node.writings()) {
      Optional<Ledger.Made> made = store.ledger().at(writing.real());
      if (made.isPresent() && !made.get().variants().contains(graph.pipeline().variant())) {
        note(node, writing, made.get().files());
      }
    }
  }

  /** Notes the files of an output that tasks have written. */
  void note(Node node, Node.Writing writing, Map<String, Digest> files) throws IOException {
    if (files.isEmpty()) {
      store.ledger().forget(writing.real());
      return;
    }
    var variants = new LinkedHashSet<String>();
    variants.add(graph.pipeline().variant());
    store.ledger().at(writing.real()).ifPresent(made -> variants.addAll(made.variants()));
    String owner = node.unit().instance().label();
    store
        .ledger()
        .put(
            new Ledger.Made(
                writing.real(), owner, writing.output().folder(), List.copyOf(variants), files));
  }

  /** Removes the files that a fanout's join is to write. */
  public void clearFiles(Node fanout) throws IOException {
    for (Node.Writing writing : fanout.writings()) {
      Stat stat = disk().stat(writing.real());
      if (stat != null && !writing.output().folder()) {
        if (stat.isFolder()) {
          throw folderInTheWay(writing);
        }
        Files.delete(disk().layout().path(writing.real()));
      }
    }
  }

  /**
   * Notes the files that a fanout's join has written.
   *
   * @param required whether it has to have written them all
   */
  public void noteFiles(Node fanout, boolean required) throws IOException {
    for (Node.Writing writing : fanout.writings()) {
      Stat stat = disk().stat(writing.real());
      if (!writing.output().folder() && stat != null) {
        note(fanout, writing, Map.of(writing.real(), store.content(writing.real(), stat)));
      } else if (!writing.output().folder() && required) {
        throw missing(writing);
      }
    }
  }

  /** Removes from a fanout's folders whatever neither it nor one of its tasks now writes. */
  public void sweep(Node fanout, Writers members) throws IOException {
    var strays = new ArrayList<String>();
    for (Node.Writing writing : fanout.writings()) {
      if (writing.output().folder()) {
        addStrays(writing.real(), fanout, members, strays);
      }
    }
    var foreign = new TreeSet<String>();
    for (String stray : strays) {
      foreign.addAll(guard.foreign(stray));
    }
    Guard.refuse("tidying the folders of " + fanout.label(), guard.precious(foreign));
    for (String stray : strays) {
      FileTrees.delete(disk().layout().path(stray));
      store.ledger().forget(stray);
    }
  }

  private void addStrays(String folder, Node fanout, Writers members, List<String> strays)
      throws IOException {
    Stat stat = disk().stat(folder);
    if (stat == null || !stat.isFolder()) {
      return;
    }
    for (String name : disk().names(folder, stat)) {
      String key = Layout.child(folder, name);
      List<String> own =
          fanout.writings().stream()
              .map(Node.Writing::real)
              .filter(written -> Layout.within(written, key))
              .toList();
      if (members.overlapping(key).isEmpty() && own.isEmpty()) {
        strays.add(key);
      } else if (!own.contains(key) && members.owner(key).isEmpty()) {
        addStrays(key, fanout, members, strays);
      }
    }
  }

  static PackException folderInTheWay(Node.Writing writing) {
    return new PackException(
        "its output "
            + writing.key()
            + " is a file, and a folder of that name is in the way. Name a file, or remove the folder yourself.");
  }

  static PackException missing(Node.Writing writing) {
    return new PackException("it ended well but did not write its output " + writing.key());
  }
}
