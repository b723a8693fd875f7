package pack.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import pack.api.PackModule;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.pipeline.StageDef;
import pack.app.plan.Graph;
import picocli.CommandLine;

/** {@code pack list}. */
@CommandLine.Command(
    name = "list",
    description = "List the stages, their instances and the modules.")
final class ListCommand implements Subcommand {
  private final Session session;

  @CommandLine.Option(
      names = "--names",
      description = "Print only what a selection can name, one on each line.")
  boolean names;

  ListCommand(Session session) {
    this.session = session;
  }

  @Override
  public int run(Workspace workspace) throws IOException {
    Graph graph = session.graph();
    PrintWriter out = workspace.out();
    List<PackModule> modules = graph.pipeline().modules();
    if (names) {
      out.println("all");
      modules.forEach(module -> out.println(module.name()));
      for (StageDef stage : graph.stages()) {
        out.println(stage.name());
        stage.unitNames().names().forEach(name -> out.println(stage.name() + "[" + name + "]"));
      }
      return Cli.OK;
    }
    int nameWidth =
        graph.stages().stream().mapToInt(stage -> stage.name().length()).max().orElseThrow();
    int typeWidth =
        graph.stages().stream()
            .mapToInt(stage -> stage.type().stage().type().length())
            .max()
            .orElseThrow();
    String row = "%-" + nameWidth + "s  %-" + typeWidth + "s  %s";
    for (StageDef stage : graph.stages()) {
      String about =
          (stage.rules().description() + (stage.byDefault() ? "" : " (off by default)")).strip();
      out.println(row.formatted(stage.name(), stage.type().stage().type(), about).stripTrailing());
      if (!stage.unitNames().names().isEmpty()) {
        out.println(row.formatted("", "", "each: " + String.join(", ", stage.unitNames().names())));
      }
    }
    if (!modules.isEmpty()) {
      out.println("\nModules:");
    }
    for (PackModule module : modules) {
      out.println(
          "  "
              + module.name()
              + (module.uses().isEmpty()
                  ? ""
                  : " (uses " + String.join(", ", module.uses()) + ")"));
    }
    return Cli.OK;
  }
}
