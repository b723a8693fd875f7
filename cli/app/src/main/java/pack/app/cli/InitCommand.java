package pack.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.disk.FileTrees;
import pack.app.host.Host;
import picocli.CommandLine;

/** {@code pack init}: copies a template from the distribution's share/ folder. */
@CommandLine.Command(name = "init", description = "Write a small working pipeline.")
final class InitCommand implements Subcommand {
  private static final List<String> KHRONOS =
      List.of("pipeline.yaml", "modules", "tests/exec", "tests/junit", "LICENSE", ".gitmodules");

  private final Session session;

  @CommandLine.Option(
      names = "--khronos",
      description = "Write the pipeline that makes the Java bindings, with its modules and tests.")
  boolean khronos;

  InitCommand(Session session) {
    this.session = session;
  }

  @Override
  public int run(Workspace workspace) throws IOException {
    Path pipeline = session.namedFile();
    Path target = requireNonNull(pipeline.getParent());
    Path share = workspace.folders().home().resolve("share");
    Path starter = share.resolve(Host.current().shellIsCmd() ? "starter-cmd" : "starter");
    // A checkout's modules are not among the sources whose change rebuilds pack.
    Path template = khronos ? session.checkout().orElse(share.resolve("khronos")) : starter;
    var copies = new LinkedHashMap<Path, Path>();
    for (String part : khronos ? KHRONOS : FileTrees.names(template)) {
      if (!Files.exists(template.resolve(part))) {
        continue;
      }
      try (Stream<Path> entries = Files.walk(template.resolve(part))) {
        for (Path entry : entries.filter(Files::isRegularFile).toList()) {
          String name = template.relativize(entry).toString();
          copies.put(entry, name.equals("pipeline.yaml") ? pipeline : target.resolve(name));
        }
      }
    }
    for (Path to : copies.values()) {
      if (FileTrees.exists(to)) {
        throw new PackException(to + " exists already, so nothing was written");
      }
    }
    for (var copy : copies.entrySet()) {
      FileTrees.makeFolder(requireNonNull(copy.getValue().getParent()));
      // Not Files.copy, which would keep the mode of a read-only distribution.
      Files.write(copy.getValue(), Files.readAllBytes(copy.getKey()));
    }
    // Empty folders, as after a plain clone, are what selects the baseline registries.
    for (String line :
        khronos ? Files.readAllLines(template.resolve(".gitmodules")) : List.<String>of()) {
      if (line.strip().startsWith("path = ")) {
        FileTrees.makeFolder(target.resolve(line.strip().substring("path = ".length())));
      }
    }
    workspace
        .out()
        .println(
            "Wrote "
                + pipeline
                + ". Run pack to build it, and add out/, logs/ and .pack/ to .gitignore.");
    return Cli.OK;
  }
}
