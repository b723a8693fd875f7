package pack.app.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.plan.Graph;
import pack.app.report.console.Console;
import pack.app.state.Fact;
import pack.app.state.Store;

/**
 * Removes outputs that the runner once swapped in and that no step declares any more, such as the
 * jar of a module that has left the pipeline. One that was edited since is the user's, and stays.
 */
final class Orphans {
  private final Graph graph;
  private final Store store;
  private final Facts facts;
  private final Console console;

  Orphans(Graph graph, Store store, Facts facts, Console console) {
    this.graph = graph;
    this.store = store;
    this.facts = facts;
    this.console = console;
  }

  void remove() throws IOException {
    for (String task : store.swappedTasks()) {
      List<Fact> recorded = store.record(task).orElseThrow().facts();
      for (Fact fact : recorded) {
        if (fact.kind() == Fact.Kind.DECLARED
            && graph.writers().overlapping(fact.name()).isEmpty()) {
          remove(fact.name(), recorded);
          store.forget(task);
        }
      }
    }
  }

  private void remove(String key, List<Fact> recorded) throws IOException {
    List<Fact> then =
        recorded.stream()
            .filter(fact -> fact.kind() == Fact.Kind.OUTPUT && Layout.within(fact.name(), key))
            .toList();
    var now = new ArrayList<Fact>();
    facts.output(key, now);
    Layout layout = graph.pipeline().layout();
    if (Fact.difference(then, now).isEmpty() && !isNamedAsInput(key) && layout.contains(key)) {
      FileTrees.delete(layout.path(key));
      console.progress("Removed " + key + ", which no stage makes any more");
    }
  }

  private boolean isNamedAsInput(String key) {
    return graph.nodes().stream()
        .flatMap(node -> node.readings().stream())
        .flatMap(reading -> reading.globs().stream())
        .anyMatch(glob -> Layout.within(glob.base(), key));
  }
}
