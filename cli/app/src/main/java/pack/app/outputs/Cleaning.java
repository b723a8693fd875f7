package pack.app.outputs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import pack.api.Fanout;
import pack.api.PackException;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.host.Nursery;
import pack.app.host.Stat;
import pack.app.plan.FileTasks;
import pack.app.plan.Graph;
import pack.app.plan.Node;
import pack.app.state.Ledger;
import pack.app.state.Store;

/** What {@code pack clean} does. It follows no link, and leaves what is outside the workspace. */
public final class Cleaning {
  private final Graph graph;
  private final Store store;
  private final Custody custody;
  private final boolean dry;
  private final Consumer<String> say;

  /** Unless it is dry, the caller holds the lock and has opened the store. */
  public Cleaning(Graph graph, Store store, Nursery nursery, boolean dry, Consumer<String> say)
      throws IOException {
    this.graph = graph;
    this.store = store;
    this.dry = dry;
    this.say = say;
    custody = new Custody(graph, store, nursery, dry, say);
    custody.begin();
  }

  /**
   * Removes the outputs of these tasks, and those that their instances no longer declare.
   *
   * @throws PackException before it removes anything, if a file of the user's would go
   */
  public void clean(List<Node> picked) throws IOException {
    var writings = new ArrayList<Node.Writing>();
    for (Node node : picked) {
      for (Node task : tasks(node)) {
        writings.addAll(task.writings());
      }
    }
    var doomed = new LinkedHashMap<String, Node.Writing>();
    var foreign = new TreeSet<String>();
    var misnamed = new TreeMap<String, String>();
    for (Node.Writing writing : writings) {
      String key = graph.disk().place(writing.key()).real();
      Stat stat = graph.disk().stat(key);
      if (stat != null && Layout.isAbsolute(key)) {
        say.accept("Left " + writing.key() + ", which is outside the workspace");
      } else if (stat != null) {
        doomed.put(key, writing);
        if (writing.output().folder()) {
          foreign.addAll(custody.guard().foreign(key));
        } else if (stat.isFolder()) {
          misnamed.putAll(custody.guard().misnamed(writing));
        }
      }
    }
    SortedMap<String, String> kept = custody.guard().precious(foreign);
    kept.putAll(misnamed);
    Guard.refuse("cleaning", kept);

    Set<String> owners =
        picked.stream().map(node -> node.unit().instance().label()).collect(Collectors.toSet());
    boolean all =
        graph.stages().stream()
            .flatMap(stage -> stage.units().stream())
            .allMatch(unit -> owners.contains(unit.instance().label()));
    custody
        .dead()
        .disposeAll(
            owner -> all || owners.contains(owner), warning -> say.accept("WARNING: " + warning));
    if (!dry) {
      forget(picked);
    }
    for (var output : doomed.entrySet()) {
      if (!dry) {
        FileTrees.delete(graph.disk().layout().path(output.getKey()));
        custody.guard().prune(output.getKey(), _ -> true);
        store.ledger().forget(output.getKey());
      }
      say.accept((dry ? "Would remove " : "Removed ") + output.getValue().key());
    }
    if (custody.dead().removals() == 0 && doomed.isEmpty()) {
      say.accept("Nothing to remove");
    }
  }

  private List<Node> tasks(Node node) throws IOException {
    if (node.unit().eachFile().isEmpty() || node.step().isEmpty()) {
      return List.of(node);
    }
    List<Node> tasks = FileTasks.of(node, graph, file -> custody.isWrittenBy(node, file)).nodes();
    custody.dead().expanded(node, tasks);
    return tasks;
  }

  /** Forgets their records and those of their fanouts' tasks, which may have no output at all. */
  private void forget(List<Node> nodes) throws IOException {
    for (Node node : nodes) {
      store.forget(node.label());
      if (node.step().orElse(null) instanceof Fanout) {
        store.forget(task -> task.startsWith(node.label() + " "));
      }
    }
  }

  /** Forgets that a task wrote these paths, which makes them the user's. */
  public void keep(List<String> paths) throws IOException {
    for (String path : paths) {
      String key = graph.disk().place(graph.disk().layout().key(path)).real();
      if (graph.writers().owner(key).isPresent()) {
        throw new PackException(
            path
                + " is still an output of "
                + graph.writers().owner(key).orElseThrow().node().label());
      }
      List<String> made =
          store.ledger().all().stream()
              .map(Ledger.Made::key)
              .filter(output -> Layout.within(output, key))
              .toList();
      if (made.isEmpty()) {
        throw new PackException("--keep: no task is known to have had " + path + " as its output");
      }
      for (String output : made) {
        store.ledger().forget(output);
        say.accept((dry ? "Would keep " : "Keeping ") + output + " as a file of yours");
      }
    }
  }
}
