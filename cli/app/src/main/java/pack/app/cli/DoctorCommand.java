package pack.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pack.api.Checkup;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.disk.Troubles;
import pack.app.host.Host;
import pack.app.pipeline.Pipeline;
import pack.yaml.Scalars;
import picocli.CommandLine;

/** {@code pack doctor}: checks the JDK and the pipeline, then runs every plugin's checkup. */
@CommandLine.Command(
    name = "doctor",
    description = "Check the JDK, the pipeline, drivers and submodules.")
final class DoctorCommand implements Subcommand {
  private final Session session;

  DoctorCommand(Session session) {
    this.session = session;
  }

  @Override
  public int run(Workspace workspace) throws IOException, InterruptedException {
    var findings = new ArrayList<>(List.of(jdk(), host(), pipeline()));
    if (findings.getLast().level() != Checkup.Level.PROBLEM) {
      for (Checkup checkup : session.availablePlugins().all(Checkup.class)) {
        try {
          findings.addAll(checkup.check(workspace));
        } catch (PackException | IOException e) {
          findings.add(
              new Checkup.Finding(
                  Checkup.Level.PROBLEM, checkup.getClass().getSimpleName(), Troubles.describe(e)));
        }
      }
    }
    for (Checkup.Finding finding : findings) {
      workspace
          .out()
          .println(
              "%-8s %s: %s"
                  .formatted(Scalars.spelling(finding.level()), finding.subject(), finding.text()));
    }
    return findings.stream().anyMatch(finding -> finding.level() == Checkup.Level.PROBLEM)
        ? Cli.FAILED
        : Cli.OK;
  }

  private static Checkup.Finding host() {
    return new Checkup.Finding(Checkup.Level.OK, "host", Host.current().describe());
  }

  private static Checkup.Finding jdk() {
    String jdk = Runtime.version() + " in " + System.getProperty("java.home");
    List<String> lacking =
        Stream.of("jdk.compiler", "jdk.javadoc")
            .filter(module -> ModuleLayer.boot().findModule(module).isEmpty())
            .toList();
    return lacking.isEmpty()
        ? new Checkup.Finding(Checkup.Level.OK, "JDK", jdk)
        : new Checkup.Finding(
            Checkup.Level.NOTE,
            "JDK",
            jdk + " lacks " + String.join(" and ", lacking) + ". Java stages need a whole JDK.");
  }

  private Checkup.Finding pipeline() throws IOException {
    if (!session.hasPipeline()) {
      return new Checkup.Finding(
          Checkup.Level.NOTE, "pipeline", "there is none here; pack init writes one");
    }
    try {
      Pipeline pipeline = session.graph().pipeline();
      Path root = pipeline.layout().root();
      return Files.isWritable(root)
          ? new Checkup.Finding(
              Checkup.Level.OK,
              "pipeline",
              root.resolve(pipeline.name()) + ", " + pipeline.stages().size() + " stages")
          : new Checkup.Finding(
              Checkup.Level.PROBLEM, "pipeline", root + " is not writable. Check who owns it.");
    } catch (PackException e) {
      return new Checkup.Finding(Checkup.Level.PROBLEM, "pipeline", Troubles.describe(e));
    }
  }
}
