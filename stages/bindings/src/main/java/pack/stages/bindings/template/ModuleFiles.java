package pack.stages.bindings.template;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pack.api.Folders;
import pack.api.Input;
import pack.stages.bindings.select.Fixers;
import pack.yaml.YamlFile;

/** Where the files are that Template reads for one module. Any of them may be absent. */
record ModuleFiles(String name, Folders folders) {
  Path model() {
    return folders.resolve("out/model/" + name + ".json");
  }

  Path sources() {
    return inModule("src");
  }

  List<Input> inputs() {
    return Stream.of(model(), sources(), inModule("fixers.yaml"), inModule("bindings.yaml"))
        .map(path -> Input.of(path).ifPresent())
        .toList();
  }

  Fixers fixers() throws IOException {
    return yaml("fixers.yaml").bind(Fixers.class);
  }

  Bindings bindings() throws IOException {
    return yaml("bindings.yaml").bind(Bindings.class);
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
