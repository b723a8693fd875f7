package pack.stages.bindings.diff;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.stages.bindings.model.ModelFile;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.scrape.RegistryFile;
import picocli.CommandLine;

/** {@code pack api-diff}. */
@CommandLine.Command(
    name = "api-diff",
    description = "Compare two registries or saved models, and mark what breaks a caller.")
public final class DiffCommand implements Subcommand {
  @CommandLine.Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "A Khronos XML registry, or a .json model that ScrapXML saved.")
  private String older = "";

  @CommandLine.Parameters(index = "1", paramLabel = "NEW", description = "The same, but newer.")
  private String newer = "";

  @CommandLine.Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), markdown or json.")
  private String format = "text";

  @CommandLine.Option(
      names = "--fail-on-break",
      description = "Exit with 1 if any change is breaking.")
  private boolean failOnBreak;

  @Override
  public int run(Workspace workspace) throws IOException {
    Format chosen = Format.named(format);
    List<Registry> before = read(older, workspace);
    List<Registry> after = read(newer, workspace);
    if (common(before, after).isEmpty()) {
      throw new PackException(
          "%s describes %s, and %s describes %s. Give two versions of one API."
              .formatted(older, apis(before), newer, apis(after)));
    }
    // A model can hold several registries. Against one XML file, the others did not vanish.
    List<Change> changes =
        isModel(older) && isModel(newer)
            ? Comparison.between(before, after)
            : Comparison.between(common(before, after), common(after, before));
    workspace.out().print(chosen.print(changes));
    workspace.out().flush();
    return failOnBreak && changes.stream().anyMatch(Change::breaking) ? 1 : 0;
  }

  private static boolean isModel(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".json");
  }

  private static List<Registry> read(String name, Workspace workspace) throws IOException {
    Path file = workspace.argument(name);
    if (!Files.isRegularFile(file)) {
      throw new PackException(
          name + (Files.exists(file) ? ": this is not a plain file" : ": there is no such file"));
    }
    return isModel(name)
        ? ModelFile.read(file, name).registries()
        : List.of(RegistryFile.read(file, name, note -> workspace.err().println("note: " + note)));
  }

  private static List<Registry> common(List<Registry> these, List<Registry> others) {
    return these.stream()
        .filter(one -> others.stream().anyMatch(other -> other.name().equals(one.name())))
        .toList();
  }

  private static String apis(List<Registry> registries) {
    return registries.isEmpty()
        ? "nothing"
        : String.join(", ", registries.stream().map(Registry::name).toList());
  }
}
