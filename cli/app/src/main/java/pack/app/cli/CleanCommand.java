package pack.app.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.outputs.Cleaning;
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

  @CommandLine.Option(
      names = "--keep",
      paramLabel = "PATH",
      description = "Remove nothing, and treat this former output as your own file from now on.")
  List<String> keep = new ArrayList<>();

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
    }
    try (var store = new Store(graph.pipeline().layout(), graph.pipeline().name())) {
      if (!dry) {
        store.open();
      }
      var cleaning = new Cleaning(graph, store, session.nursery(), dry, workspace.out()::println);
      if (keep.isEmpty()) {
        cleaning.clean(nodes);
      } else {
        cleaning.keep(keep);
      }
    }
    return Cli.OK;
  }
}
