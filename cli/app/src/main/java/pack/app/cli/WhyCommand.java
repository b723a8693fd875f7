package pack.app.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.plan.Graph;
import pack.app.plan.Plan;
import pack.app.report.console.Console;
import pack.app.run.Manner;
import picocli.CommandLine;

/** {@code pack why}: a dry run that speaks of every task. */
@CommandLine.Command(name = "why", description = "Say for each task why it would run.")
final class WhyCommand implements Subcommand {
  private final Session session;

  @CommandLine.Parameters(paramLabel = "SEL", description = "As for --stages.")
  List<String> selection = new ArrayList<>();

  @CommandLine.Option(names = "--only", description = "Leave out the prerequisites.")
  boolean only;

  @CommandLine.Option(names = "--force", description = "As if the run had --force.")
  boolean force;

  @CommandLine.Option(names = "--sandbox", description = "As if the run had --sandbox.")
  boolean sandbox;

  WhyCommand(Session session) {
    this.session = session;
  }

  @Override
  public int run(Workspace workspace) throws IOException, InterruptedException {
    Graph graph = session.graph();
    var plan = new Plan(graph, Packing.selector(graph, "why", selection), Optional.empty(), only);
    var manner =
        new Manner(
            Packing.jobs(Optional.empty()),
            true,
            force,
            false,
            true,
            sandbox,
            session.cache(Optional.of(""), true));
    return new Packing(session, plan, manner, Console.Level.VERBOSE).run();
  }
}
