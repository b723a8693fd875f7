package pack.stages.git;

import java.io.IOException;
import pack.api.Subcommand;
import pack.api.Workspace;
import picocli.CommandLine;

/** {@code pack try}. */
@CommandLine.Command(
    name = "try",
    description = "Merge a branch or pull request on trial, and print a folder for --var subreps=.")
public final class TryCommand implements Subcommand {
  @CommandLine.Parameters(
      index = "0",
      paramLabel = "SUBMODULE",
      description = "The submodule's path, or the last part of it.")
  private String submodule = "";

  @CommandLine.Parameters(
      index = "1",
      paramLabel = "REF",
      description = "A branch, a tag, or a full ref such as refs/pull/12/head.")
  private String ref = "";

  @Override
  public int run(Workspace workspace) throws IOException, InterruptedException {
    return new Trial(workspace, System.getenv()).run(submodule, ref);
  }
}
