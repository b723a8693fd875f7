package pack.stages.bindings.template;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Folders;
import pack.api.Input;
import pack.stages.bindings.select.Fixers;
import pack.stages.bindings.typed.Tables;
import pack.yaml.YamlFile;

/** Where the files are that Template reads for one module. Any of them may be absent. */
record ModuleFiles(String name, Path model, Folders folders) {
  Path sources() {
    return inModule("src");
  }

  List<Input> inputs() {
    return Stream.concat(Stream.of(model(), sources()), configuration())
        .map(path -> Input.of(path).ifPresent())
        .toList();
  }

  boolean configuresModel() {
    return configuration().anyMatch(Files::exists);
  }

  private Stream<Path> configuration() {
    return Stream.of("fixers.yaml", "bindings.yaml", "typed.yaml").map(this::inModule);
  }

  Fixers fixers() throws IOException {
    return yaml("fixers.yaml").bind(Fixers.class);
  }

  Bindings bindings() throws IOException {
    return yaml("bindings.yaml").bind(Bindings.class);
  }

  Optional<Tables> tables() throws IOException {
    return Files.exists(inModule("typed.yaml"))
        ? Optional.of(yaml("typed.yaml").bind(Tables.class))
        : Optional.empty();
  }

  private YamlFile yaml(String file) throws IOException {
    Path path = inModule(file);
    return Files.exists(path)
        ? YamlFile.read(path, folders.show(path))
        : YamlFile.parse("", folders.show(path));
  }

  private Path inModule(String file) {
    return folders.resolve("modules/" + name + "/" + file);
  }
}
