package pack.stages.release.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import pack.support.Checksum;
import pack.testkit.Project;

/** Release after ScrapXML and Compile. The test writes the verdict and the site itself. */
class ReleaseTest {
  private static final String PIPELINE =
      """
      vars: {version: "1.0", previous: ""}
      modules: {Core: {}}
      stages:
        ScrapXML: {type: khronos-xml, each: {Core: {registries: core.xml}}}
        Compile: {type: javac, each: modules, with: {sources: [src, more], jar: build/core.jar}}
        Release:
          type: release
          needs: [ScrapXML, Compile]
          with:
            version: ${version}
            previous: ${previous}
      """;
  private static final String VERDICT = "out/test/Test[Core]/verdict.json";
  private static final String ARTIFACT = "out/release/maven/pack/core/1.0/core-1.0";

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void write() throws IOException {
    project =
        new Project(folder)
            .pipeline(PIPELINE)
            .write("LICENSE", "The licence.\n")
            .write("more/p/More.java", "package p; class More {}")
            .write("out/site/Core/api/index.html", "Javadoc");
    build("Old");
  }

  /** Compiles a version of the module, and says that it has passed its tests. */
  private void build(String word) throws IOException {
    project
        .write(
            "core.xml",
            "<registry><commands><command><proto>int <name>toy%s</name></proto></command></commands></registry>"
                .formatted(word))
        .write(
            "src/p/Core.java",
            "package p; public class Core { public static int f%s; private Core() {} }"
                .formatted(word))
        .pack("--stages", "Compile")
        .succeeds();
    project.write(
        VERDICT,
        """
        {"version": 1, "passed": true, "incomplete": [], "jars": {"build/core.jar": "%s"}, "platforms": [], "tests": 1}
        """
            .formatted(Checksum.SHA256.of(project.path("build/core.jar"))));
  }

  private void keepAsEarlier() throws IOException {
    project.pack("--strict").succeeds();
    Files.move(project.path("out/release"), project.path("earlier"));
  }

  @Test
  void theJarAndTheSourcesAreThoseThatCompileNames() throws IOException {
    project.pack("--strict").succeeds();

    assertThat(project.path(ARTIFACT + ".jar"))
        .hasSameBinaryContentAs(project.path("build/core.jar"));
    try (var sources = new ZipFile(project.path(ARTIFACT + "-sources.jar").toFile())) {
      assertThat(sources.stream().map(ZipEntry::getName))
          .containsExactly("META-INF/LICENSE", "p/Core.java", "p/More.java");
    }
  }

  @Test
  void aPomHoldsWhatMavenCentralAsksForAndEachFileHasItsChecksums() throws Exception {
    project.pipeline(
        PIPELINE
            + """
            description: Boxes & <crates>
            url: https://example.org/
            license: MIT
            developers: ["The Team <team@example.org>", {name: Bot, id: bot}]
            scm: https://example.org/core.git
            """
                .indent(6));
    project.pack("--strict").succeeds();

    Document pom =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(project.path(ARTIFACT + ".pom").toFile());
    for (var field :
        Map.of(
                "name", "Core",
                "description", "Boxes & <crates>",
                "url", "https://example.org/",
                "licenses/license/url", "https://spdx.org/licenses/MIT.html",
                "developers/developer[1]/name", "The Team",
                "developers/developer[1]/email", "team@example.org",
                "developers/developer[2]/id", "bot",
                "scm/url", "https://example.org/core.git",
                "scm/developerConnection", "scm:git:https://example.org/core.git")
            .entrySet()) {
      assertThat(
              XPathFactory.newDefaultInstance()
                  .newXPath()
                  .evaluate("/project/" + field.getKey(), pom))
          .isEqualTo(field.getValue());
    }
    for (String end : List.of(".pom", ".jar", "-sources.jar", "-javadoc.jar")) {
      for (String algorithm : List.of("MD5", "SHA1", "SHA256", "SHA512")) {
        assertThat(project.path(ARTIFACT + end))
            .hasDigest(
                algorithm, project.read(ARTIFACT + end + "." + algorithm.toLowerCase(Locale.ROOT)));
      }
    }
  }

  @Test
  void theNotesAndApiDiffHaveTheRegistrysAndTheJarsChanges() throws IOException {
    keepAsEarlier();
    build("New");

    project.pack("--strict", "--var", "version=2.0", "--var", "previous=earlier").succeeds();
    assertThat(project.read("out/release/NOTES.md"))
        .containsSubsequence(
            "## Breaking changes since 1.0",
            "removed `toyOld`",
            "removed `p.Core.fOld`",
            "## Core since 1.0",
            "added `toyNew`",
            "added `p.Core.fNew`");
    String json =
        project
            .pack("api-diff", "--fail-on-break", "--format=json", "earlier", "out/release")
            .exits(1)
            .out();
    assertThat(new JsonMapper().readTree(json).get("changes"))
        .map(change -> change.get("module").asText() + " " + change.get("name").asText())
        .containsExactly("Core toyOld", "Core toyNew", "Core p.Core.fOld", "Core p.Core.fNew");
  }

  @Test
  void theNotesListTheKnownFailures() throws IOException {
    project.pack().succeeds();
    assertThat(project.read("out/release/NOTES.md")).doesNotContain("Known");
    String known =
        "\"known\": [{\"name\": \"a/b|c\", \"platform\": \"PoCL\", \"status\": \"crashed\"}],";
    project.write(VERDICT, project.read(VERDICT).replace("\"passed", known + "\"passed"));

    project.pack().succeeds();
    assertThat(project.read("out/release/NOTES.md"))
        .containsSubsequence("## Known failures", "| Core | a/b\\|c | PoCL | crashed |");
  }

  @Test
  void anEarlierReleaseWithoutItsJarIsNotPassedOverInSilence() throws IOException {
    keepAsEarlier();
    project.pack("--var", "previous=earlier").succeeds();
    Files.delete(project.path("earlier/maven/pack/core/1.0/core-1.0.jar"));

    project.pack("--var", "previous=earlier").succeeds();
    assertThat(project.read("out/release/NOTES.md")).contains("core-1.0.jar is not compared");
    project
        .pack("api-diff", "earlier", "out/release")
        .exits(2)
        .prints("lacks maven/pack/core/1.0/core-1.0.jar");
  }

  @Test
  void badSettingsStopTheRunBeforeItStarts() throws Exception {
    project.pack("-n", "--var", "version=../1").exits(2).prints("\"../1\" cannot be a version");
    project.pack("-n", "--var", "previous=out/release").exits(2).prints("Copy it elsewhere");
  }

  @Test
  void previousMustBeARelease() throws Exception {
    project.pack("--var", "previous=src").exits(1).prints("src has no manifest.json");
  }
}
