package pack.stages.bindings.descriptions;

import java.nio.file.Path;
import java.util.Optional;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Output;
import pack.api.Product;

/** What one module's task reads and writes. */
record Places(
    String module,
    Path generatedFolder,
    Path modelFile,
    Folders folders,
    Optional<TextFolder> specification,
    Optional<TextFolder> refpages) {
  Input generated() {
    return Input.of(generatedFolder());
  }

  /** A module that is all hand-written has no model. */
  Input model() {
    return Input.of(modelFile).ifPresent();
  }

  Input own() {
    return Input.of(folders.resolve("modules/" + module + "/descriptions")).ifPresent();
  }

  Output documented() {
    return Output.folder(Product.SOURCES.usualPath(module));
  }

  Output lists() {
    return Output.folder("logs/descriptions/" + module);
  }
}
