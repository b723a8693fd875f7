package pack.stages.bindings.diff;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.stages.bindings.model.Registry;
import picocli.CommandLine;

/** {@code pack api-diff}. */
@CommandLine.Command(
    name = "api-diff",
    description =
        "Compare two registries, models, jars or releases, and mark what breaks a caller.")
public final class DiffCommand implements Subcommand {
  @CommandLine.Parameters(
      index = "0",
      paramLabel = "OLD",
      description =
          "A Khronos XML registry, a .json model that ScrapXML saved, a jar, or a release folder."
              + " FILE@REV is a file at a git revision.")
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
    List<Section> sections =
        compare(Side.named(older, workspace), Side.named(newer, workspace), workspace);
    workspace.out().print(chosen.print(sections));
    workspace.out().flush();
    return failOnBreak && Section.all(sections).stream().anyMatch(Change::breaking) ? 1 : 0;
  }

  private static List<Section> compare(Side before, Side after, Workspace workspace)
      throws IOException {
    if (before.hasRegistries() && after.hasRegistries()) {
      return List.of(
          new Section(
              "", registries(before, after, note -> workspace.err().println("note: " + note))));
    } else if (before.form() != after.form()) {
      throw new PackException(
          "%s is %s, and %s is %s. Give two of one kind."
              .formatted(before.shown(), before.form().phrase, after.shown(), after.form().phrase));
    } else if (before.form() == Side.Form.JAR) {
      return List.of(new Section("", JavaApi.between(jar(before), jar(after))));
    }
    ReleaseFolder earlier = ReleaseFolder.open(before.path(), before.shown());
    return ReleaseFolder.open(after.path(), after.shown())
        .changesSince(
            earlier,
            jar -> {
              throw new PackException(
                  "a release lacks " + jar + ". Give whole copies of out/release.");
            });
  }

  private static JavaApi.Jar jar(Side side) {
    return new JavaApi.Jar(side.path(), side.shown(), List.of());
  }

  private static List<Change> registries(Side one, Side other, Consumer<String> notes)
      throws IOException {
    List<Registry> before = one.registries(notes);
    List<Registry> after = other.registries(notes);
    if (common(before, after).isEmpty()) {
      throw new PackException(
          "%s describes %s, and %s describes %s. Give two versions of one API."
              .formatted(one.shown(), apis(before), other.shown(), apis(after)));
    }
    // A model can hold several registries. Against one XML file, the others did not vanish.
    return one.form() == other.form()
        ? Comparison.between(before, after)
        : Comparison.between(common(before, after), common(after, before));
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
