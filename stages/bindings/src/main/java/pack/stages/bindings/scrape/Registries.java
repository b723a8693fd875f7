package pack.stages.bindings.scrape;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import pack.stages.bindings.model.Flaw;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.model.Model;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Types;

/** Collects the files of one model. An add-on joins the nearest earlier registry that it fits. */
public final class Registries {
  private final List<RegistryFile> files = new ArrayList<>();
  private final Consumer<String> notes;

  /** {@code notes} is told of what is unknown, and of each item that is left out. */
  public Registries(Consumer<String> notes) {
    this.notes = notes;
  }

  /**
   * Parses the next file.
   *
   * @param shown the file's name in messages
   * @return the name of the registry that it extends, if it is an add-on
   */
  public Optional<String> add(Path file, String shown) throws IOException {
    RegistryFile parsed = RegistryFile.parse(file, shown, notes);
    for (int i = files.size() - 1; i >= 0; i--) {
      if (parsed.isAddOnTo(files.get(i))) {
        files.set(i, files.get(i).extendedBy(parsed));
        return Optional.of(files.get(i).name());
      }
    }
    files.add(parsed);
    return Optional.empty();
  }

  public Model model(boolean baseline) {
    var registries = new ArrayList<Registry>();
    var flaws = new ArrayList<Flaw>();
    for (RegistryFile file : files) {
      var omissions = new Omissions(file.name(), notes);
      registries.add(file.read(omissions));
      flaws.addAll(omissions.flaws());
    }
    Types types = Types.of(registries);
    for (int i = 0; i < files.size(); i++) {
      Registry registry = registries.get(i);
      Map<String, String> lines = files.get(i).commandLines();
      for (Function command : registry.commands()) {
        String line = lines.getOrDefault(command.name(), "");
        types
            .obstacle(command)
            .ifPresent(reason ->
                flaws.add(
                    new Flaw(registry.name(), Flaw.Kind.SIGNATURE, command.name(), line, reason)));
      }
    }
    return new Model(baseline, registries, flaws);
  }
}
