package pack.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.disk.FileTrees;
import picocli.CommandLine;

/** {@code pack init}: copies a template from the distribution's share/ folder. */
@CommandLine.Command(name = "init", description = "Write a small working pipeline.")
final class InitCommand implements Subcommand {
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
    Path template =
        workspace.folders().home().resolve("share").resolve(khronos ? "khronos" : "starter");
    if (!Files.isDirectory(template)) {
      throw new PackException("this copy of pack lacks " + template);
    }
    var copies = new LinkedHashMap<Path, Path>();
    try (Stream<Path> entries = Files.walk(template)) {
      for (Path entry : entries.sorted().toList()) {
        String name = template.relativize(entry).toString();
        copies.put(entry, name.equals("pipeline.yaml") ? pipeline : target.resolve(name));
      }
    }
    copies.forEach((from, to) -> {
      if (FileTrees.exists(to) && !(Files.isDirectory(from) && Files.isDirectory(to))) {
        throw new PackException(to + " exists already, so nothing was written");
      }
    });
    for (var copy : copies.entrySet()) {
      if (Files.isDirectory(copy.getKey())) {
        FileTrees.makeFolder(copy.getValue());
      } else {
        // Not Files.copy, which would keep the mode of a read-only distribution.
        Files.write(copy.getValue(), Files.readAllBytes(copy.getKey()));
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
