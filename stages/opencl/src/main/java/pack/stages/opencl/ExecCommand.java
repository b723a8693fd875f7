package pack.stages.opencl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.api.Workspace.Configured;
import pack.stages.opencl.dispatch.Replay;
import pack.stages.opencl.dispatch.TestSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pack exec}. */
@Command(
    name = "exec",
    description = "Run a command or one test in a test's environment, on this terminal.")
public final class ExecCommand implements Subcommand {
  @Option(names = "--platform", paramLabel = "PATTERN", description = "The platform to run on.")
  private @Nullable String platform;

  @Option(
      names = "--test",
      paramLabel = "NAME",
      description = "Run this test, behind the command if one is given.")
  private @Nullable String test;

  @Option(
      names = "--stage",
      paramLabel = "NAME",
      description = "The stage or instance whose settings to use, if there are several.")
  private @Nullable String stage;

  @Parameters(paramLabel = "COMMAND", description = "The command, after --.")
  private List<String> command = new ArrayList<>();

  @Override
  public int run(Workspace workspace) throws IOException, InterruptedException {
    if (test == null && command.isEmpty()) {
      throw new PackException("pack exec needs a command after --, or --test NAME");
    }
    List<Configured<TestSettings>> all = workspace.instances(TestSettings.class);
    List<Configured<TestSettings>> stages =
        all.stream()
            .filter(one ->
                stage == null
                    || stage.equals(one.instance().label())
                    || stage.equals(one.instance().stage()))
            .toList();
    if (stage != null && stages.isEmpty()) {
      List<String> labels = all.stream().map(one -> one.instance().label()).toList();
      throw new PackException(
          "--stage \"" + stage + "\" is no opencl-test stage. " + Nearest.hint(stage, labels));
    }
    var replay = new Replay(workspace, Optional.ofNullable(platform));
    if (test != null) {
      return replay.test(stages, test, command);
    }
    return replay.command(
        stages.stream()
            .filter(one -> one.settings().wantsPlatforms())
            .findFirst()
            .or(() -> stages.stream().findFirst()),
        command);
  }
}
