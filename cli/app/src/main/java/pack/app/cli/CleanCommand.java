package pack.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import pack.api.Fanout;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.pipeline.Pipeline;
import pack.app.plan.Graph;
import pack.app.plan.Node;
import pack.app.state.Store;
import picocli.CommandLine;

/** {@code pack clean}: removes declared outputs, and nothing outside the workspace. */
@CommandLine.Command(name = "clean", description = "Remove the outputs of some stages, or of all.")
final class CleanCommand implements Subcommand {
  private final Session session;

  @CommandLine.Parameters(
      paramLabel = "SEL",
      description = "As for --stages, without prerequisites.")
  List<String> selection = new ArrayList<>();

  @CommandLine.Option(
      names = {"-n", "--dry-run"},
      description = "Say what would be removed.")
  boolean dry;

  CleanCommand(Session session) {
    this.session = session;
  }

  @Override
  public int run(Workspace workspace) throws IOException, InterruptedException {
    Graph graph = session.graph();
    BitSet picked =
        Packing.selector(graph, "clean", selection.isEmpty() ? List.of("all") : selection)
            .orElseThrow()
            .nodes(_ -> true);
    List<Node> nodes = picked.stream().mapToObj(graph.nodes()::get).toList();
    if (!dry) {
      workspace.lock();
      forget(nodes, graph.pipeline());
    }
    int removed = 0;
    for (Node node : nodes) {
      for (Node.Writing writing : node.writings()) {
        removed += remove(writing.key()) ? 1 : 0;
      }
    }
    if (removed == 0) {
      workspace.out().println("Nothing to remove");
    }
    return Cli.OK;
  }

  /** Forgets their records and those of their fanouts' steps, which may have no output at all. */
  private void forget(List<Node> nodes, Pipeline pipeline) throws IOException {
    try (var store = new Store(pipeline.layout(), pipeline.name())) {
      store.open();
      for (Node node : nodes) {
        store.forget(node.label());
        if (node.step().orElse(null) instanceof Fanout) {
          store.forget(task -> task.startsWith(node.label() + " "));
        }
      }
    }
  }

  private boolean remove(String key) throws IOException {
    Layout layout = session.layout();
    Path path = layout.path(key);
    if (!FileTrees.exists(path) && !FileTrees.exists(FileTrees.aside(path))) {
      return false;
    }
    if (!layout.contains(key)) {
      session.out().println("Left " + key + ", which is outside the workspace");
      return false;
    }
    if (!dry) {
      FileTrees.delete(path);
      FileTrees.delete(FileTrees.aside(path));
    }
    session.out().println((dry ? "Would remove " : "Removed ") + key);
    return true;
  }
}
