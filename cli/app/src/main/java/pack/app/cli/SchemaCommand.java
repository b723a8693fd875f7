package pack.app.cli;

import java.io.IOException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.pipeline.Schema;
import picocli.CommandLine;

/** {@code pack schema}. */
@CommandLine.Command(
    name = "schema",
    description = "Print the JSON Schema of the pipeline file, for editors.")
final class SchemaCommand implements Subcommand {
  private final Session session;

  SchemaCommand(Session session) {
    this.session = session;
  }

  @Override
  public int run(Workspace workspace) throws IOException {
    workspace.out().println(Schema.of(session.availablePlugins()));
    return Cli.OK;
  }
}
