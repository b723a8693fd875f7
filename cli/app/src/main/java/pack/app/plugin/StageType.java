package pack.app.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import pack.api.Stage;

/**
 * A stage type and where its code is.
 *
 * @param jar the jar, or folder of classes, that has its class
 * @param libraries the pipeline's plugin jars that hold no service, for a type that is not built in
 */
public record StageType(Stage<?> stage, Path jar, List<Path> libraries) {
  /** Whether it overrides {@link Stage#review}. If not, nothing need wait for all its instances. */
  public boolean reviews() {
    try {
      return stage.getClass().getMethod("review", List.class).getDeclaringClass() != Stage.class;
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Every file whose change may change what the type does. */
  public List<Path> code() throws IOException {
    var all = new LinkedHashSet<>(List.of(jar));
    if (Files.isRegularFile(jar)) {
      try (var archive = new JarFile(jar.toFile(), false)) {
        Manifest manifest = archive.getManifest();
        String listed =
            manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
        for (String name : listed == null ? new String[0] : listed.trim().split(" ")) {
          if (!name.isEmpty()) {
            all.add(jar.resolveSibling(name.replace("%20", " ")));
          }
        }
      }
    }
    all.addAll(libraries);
    return List.copyOf(all);
  }
}
