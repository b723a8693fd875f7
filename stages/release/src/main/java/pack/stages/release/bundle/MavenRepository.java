package pack.stages.release.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import pack.api.Folders;
import pack.api.Work;
import pack.stages.release.Published;
import pack.support.Checksum;

/** Writes modules in the layout of a Maven repository. */
record MavenRepository(
    Path root, String version, ReleaseSettings settings, Folders folders, Work work) {
  Coordinates coordinates(Published module) {
    return Coordinates.ofModule(module.name(), version, settings);
  }

  List<Coordinates> dependencies(Published module) {
    return Stream.concat(
            module.module().uses().stream()
                .map(used -> Coordinates.ofModule(used, version, settings)),
            module.module().libraries().stream().map(jar -> Coordinates.ofLibrary(jar, settings)))
        .toList();
  }

  /** Adds a module. Its jar is copied as it is, so that what ships is what was tested. */
  void add(Published module, Path license, Path notice) throws IOException {
    Coordinates id = coordinates(module);
    Path artifact = root.resolve(id.group().replace('.', '/')).resolve(id.artifact());
    Path folder = Files.createDirectories(artifact.resolve(version));
    String stem = id.artifact() + "-" + version;
    var written = new ArrayList<Path>();
    written.add(Files.copy(folders.root().resolve(module.jar()), folder.resolve(stem + ".jar")));
    String pom = Pom.text(module.name(), id, dependencies(module), settings);
    written.add(Files.writeString(folder.resolve(stem + ".pom"), pom));
    written.add(Files.writeString(artifact.resolve("maven-metadata.xml"), Pom.metadata(id)));
    for (var part :
        Map.of("sources", module.sources(), "javadoc", List.of(module.javadoc())).entrySet()) {
      Path jar = folder.resolve(stem + "-" + part.getKey() + ".jar");
      var zip = new Zip(work, folders);
      for (Path files : part.getValue()) {
        zip.folder("", files);
      }
      zip.file("META-INF/LICENSE", license).file("META-INF/NOTICE", notice).write(jar);
      written.add(jar);
    }
    for (Path file : written) {
      for (Checksum checksum : Checksum.values()) {
        String name = file.getFileName() + "." + checksum.name().toLowerCase(Locale.ROOT);
        Files.writeString(file.resolveSibling(name), checksum.of(file));
      }
    }
  }
}
