package pack.e2e.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

/** Release after the real Test and Reference stages. */
@Tag("slow")
class ReleaseTest {
  @TempDir static Path folder;
  private static Project first;

  @BeforeAll
  static void release() throws Exception {
    first = Tiny.in(folder.resolve("first"));
    first.pack("--strict", "--var", "version=1.0").succeeds();
  }

  /** A copy with its state, in which only what a test changes has to run again. */
  private static Project copyOfFirst(String name) throws Exception {
    first.run("cp", "-a", ".", folder.resolve(name).toString()).succeeds();
    return new Project(folder.resolve(name));
  }

  private static List<String> entries(Path zip) throws IOException {
    try (var file = new ZipFile(zip.toFile())) {
      return file.stream().map(ZipEntry::getName).toList();
    }
  }

  @Test
  void holdsTheTestedJarsAndAllThatGoesWithThem() throws Exception {
    Path release = first.path("out/release");
    assertThat(release.toFile().list())
        .containsExactlyInAnyOrder(
            "LICENSE",
            "NOTICE",
            "NOTES.md",
            "SHA256SUMS",
            "manifest.json",
            "maven",
            "models",
            "pack-bindings-1.0.zip");
    new Project(release).run("sha256sum", "-c", "SHA256SUMS").succeeds().prints("top-1.0.pom: OK");
    assertThat(release.resolve("maven/pack").toFile().list()).containsOnly("core", "top");
    Path top = release.resolve("maven/pack/top/1.0");
    assertThat(top.resolve("top-1.0.jar")).hasSameBinaryContentAs(first.path("out/lib/Top.jar"));
    assertThat(entries(top.resolve("top-1.0-sources.jar")))
        .containsExactly("META-INF/LICENSE", "META-INF/NOTICE", "tiny/top/Top.java");
    assertThat(entries(top.resolve("top-1.0-javadoc.jar"))).contains("tiny/top/Top.html");
    assertThat(top.resolve("top-1.0.pom"))
        .content()
        .containsSubsequence(">top<", ">MIT<", "<dependency>", ">core<", ">1.0<", ">org.joml<");
    assertThat(entries(release.resolve("pack-bindings-1.0.zip")))
        .contains(
            "pack-bindings-1.0/lib/Core.jar",
            "pack-bindings-1.0/samples/Core/Sum.java",
            "pack-bindings-1.0/site/index.html",
            "pack-bindings-1.0/NOTICE");
    JsonNode manifest = new ObjectMapper().readTree(release.resolve("manifest.json").toFile());
    assertThat(manifest.at("/modules/0/tests").asInt()).isEqualTo(2);
    assertThat(manifest.at("/modules/1/coordinates").asText()).isEqualTo("pack:top:1.0");
  }

  @Test
  void anotherFolderTimeAndLocaleGiveTheSameBytes() throws Exception {
    Project second =
        Tiny.in(folder.resolve("Другая папка #2 [x]"))
            .env("TZ", "Pacific/Kiritimati")
            .env("JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR");
    second.pack("--var", "version=1.0").succeeds();
    assertThat(second.read("out/release/SHA256SUMS"))
        .isEqualTo(first.read("out/release/SHA256SUMS"));
  }

  @Test
  void refusesUntestedJarsAndKeepsTheOldRelease() throws Exception {
    Project project = copyOfFirst("refusals");
    project
        .pack("--var", "version=2.0", "--tests", "Sum")
        .exits(1)
        .prints("Cannot release Core: its tests ran with --tests");
    project.write("out/src/Core/tiny/core/Core.java", Tiny.core("a - b"));
    Files.delete(project.path("out/test/Test[Core]/verdict.json"));
    project
        .pack("--stages", "Compile+Release", "--only")
        .exits(1)
        .prints(
            "Cannot release Core: its tests have not run",
            "Cannot release Top: out/lib/Core.jar has changed since its tests ran");
    project.pack("--stages", "Test[Core]").exits(1);
    project.pack("--stages", "Release", "--only").exits(1).prints("Core: its tests failed");
    assertThat(project.read("out/release/SHA256SUMS"))
        .isEqualTo(first.read("out/release/SHA256SUMS"));
    assertThat(project.path("out/release/pack-bindings-1.0.zip")).exists();
  }

  @Test
  void refusesARunThatLackedPlatforms() throws Exception {
    Project project = copyOfFirst("platforms");
    project.env("OCL_ICD_VENDORS", Files.createDirectory(project.path("none")).toString());
    project
        .write("modules/Core/samples/Other.expect.yaml", "device: true")
        .pack("--allow-no-platform")
        .exits(1)
        .prints("Cannot release Core: its tests ran with --allow-no-platform", "failed: Release");

    project.pipeline(first.read("pipeline.yaml").replace("device: false", "require: NVIDIA"));
    project.pack("--stages", "Test[Core]").exits(1);
    project
        .pack("--stages", "Release", "--only")
        .exits(1)
        .prints("Cannot release Core: The required platform \"NVIDIA\" is absent");
  }
}
