package pack.stages.release.bundle;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.support.Markup;

/** Writes a module's POM and its list of versions. An element with nothing to say is left out. */
final class Pom {
  private static final String HEAD = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

  private Pom() {}

  static String text(
      String module, Coordinates id, List<Coordinates> dependencies, ReleaseSettings settings) {
    String content =
        leaf("modelVersion", "4.0.0")
            + coordinates(id)
            + leaf("name", module)
            + leaf("description", settings.description())
            + leaf("url", settings.url())
            + list("licenses", "license", settings.license().stream().map(Pom::license))
            + list("developers", "developer", settings.developers().stream().map(Pom::developer))
            + parent("scm", settings.scm().map(Pom::scm).orElse(""))
            + list("dependencies", "dependency", dependencies.stream().map(Pom::coordinates));
    return HEAD
        + "<project xmlns=\"http://maven.apache.org/POM/4.0.0\">\n"
        + content.indent(2)
        + "</project>\n";
  }

  /** The text of maven-metadata.xml. */
  static String metadata(Coordinates id) {
    String versions =
        leaf("release", id.version()) + parent("versions", leaf("version", id.version()));
    return HEAD + parent("metadata", artifact(id) + parent("versioning", versions));
  }

  private static String artifact(Coordinates id) {
    return leaf("groupId", id.group()) + leaf("artifactId", id.artifact());
  }

  private static String coordinates(Coordinates id) {
    return artifact(id) + leaf("version", id.version());
  }

  private static String license(ReleaseSettings.License license) {
    return leaf("name", license.name()) + leaf("url", license.address());
  }

  private static String developer(ReleaseSettings.Developer developer) {
    return leaf("id", developer.id())
        + leaf("name", developer.name())
        + leaf("email", developer.email())
        + leaf("url", developer.url())
        + leaf("organization", developer.organization())
        + leaf("organizationUrl", developer.organizationUrl());
  }

  private static String scm(ReleaseSettings.Scm scm) {
    String connection = scm.connection().orElse("scm:git:" + scm.url());
    return leaf("connection", connection)
        + leaf("developerConnection", scm.developerConnection().orElse(connection))
        + leaf("url", scm.url());
  }

  private static String list(String outer, String inner, Stream<String> items) {
    return parent(outer, items.map(item -> parent(inner, item)).collect(Collectors.joining()));
  }

  private static String parent(String tag, String content) {
    return content.isEmpty() ? "" : "<" + tag + ">\n" + content.indent(2) + "</" + tag + ">\n";
  }

  private static String leaf(String tag, Optional<String> text) {
    return leaf(tag, text.orElse(""));
  }

  private static String leaf(String tag, String text) {
    return text.isBlank() ? "" : "<" + tag + ">" + Markup.escape(text.strip()) + "</" + tag + ">\n";
  }
}
