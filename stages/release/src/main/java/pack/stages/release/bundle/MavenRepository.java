package pack.stages.release.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pack.api.Folders;
import pack.api.Work;
import pack.stages.release.Published;
import pack.support.Checksum;
import pack.support.Markup;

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
    written.add(Files.writeString(folder.resolve(stem + ".pom"), pom(module)));
    written.add(Files.writeString(artifact.resolve("maven-metadata.xml"), metadata(id)));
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
      Files.writeString(file.resolveSibling(file.getFileName() + ".sha1"), Checksum.SHA1.of(file));
    }
  }

  private String pom(Published module) {
    var more = new StringBuilder();
    if (settings.license().isPresent()) {
      String name = "<name>" + Markup.escape(settings.license().get()) + "</name>";
      more.append(element("licenses", element("license", name)));
    }
    var dependencies = new StringBuilder();
    for (Coordinates dependency : dependencies(module)) {
      dependencies.append(element("dependency", xml(dependency)));
    }
    if (!dependencies.isEmpty()) {
      more.append(element("dependencies", dependencies.toString()));
    }
    return """
    <?xml version="1.0" encoding="UTF-8"?>
    <project xmlns="http://maven.apache.org/POM/4.0.0">
      <modelVersion>4.0.0</modelVersion>
    %s  <name>%s</name>
    %s</project>
    """
        .formatted(xml(coordinates(module)).indent(2), module.name(), more.toString().indent(2));
  }

  private static String metadata(Coordinates id) {
    return """
    <?xml version="1.0" encoding="UTF-8"?>
    <metadata>
      <groupId>%s</groupId>
      <artifactId>%s</artifactId>
      <versioning>
        <release>%s</release>
        <versions>
          <version>%s</version>
        </versions>
      </versioning>
    </metadata>
    """
        .formatted(id.group(), id.artifact(), id.version(), id.version());
  }

  private static String xml(Coordinates id) {
    return "<groupId>%s</groupId>\n<artifactId>%s</artifactId>\n<version>%s</version>\n"
        .formatted(id.group(), id.artifact(), id.version());
  }

  private static String element(String name, String content) {
    return "<" + name + ">\n" + content.indent(2) + "</" + name + ">\n";
  }
}
