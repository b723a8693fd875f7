package pack.e2e.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;

/** What a user of the bindings does: depend on the release from a Maven project of their own. */
@Tag("slow")
class MavenConsumerTest {
  private static final Path POCL = Path.of("/etc/OpenCL/vendors/pocl.icd");

  private static final String PIPELINE =
      """
      version: 1
      modules: {OpenCL: {}}
      stages:
        ScrapXML:
          type: khronos-xml
          each:
            OpenCL:
              registries: subreps/OpenCL-Docs/xml/cl.xml
              baseline: {use: modules/OpenCL/baseline.xml, whenEmpty: subreps/OpenCL-Docs}
        Template: {type: template, needs: ScrapXML, each: modules}
        Descriptions: {type: descriptions, needs: Template, each: modules}
        Compile: {type: javac, needs: Descriptions, each: modules}
        Test: {type: opencl-test, needs: Compile, each: modules, with: {programs: one}}
        Reference: {type: site, needs: Compile}
        Release: {type: release, needs: [Test, Reference], with: {version: "1.2"}}
      """;

  /** Its plugins are those of pack's own build, which has fetched them. */
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId>
        <artifactId>consumer</artifactId>
        <version>1</version>
        <properties><maven.compiler.release>25</maven.compiler.release></properties>
        <repositories>
          <repository><id>bindings</id><url>%s</url></repository>
        </repositories>
        <dependencies>
          <dependency>
            <groupId>pack</groupId>
            <artifactId>opencl</artifactId>
            <version>1.2-baseline</version>
          </dependency>
        </dependencies>
      </project>
      """;

  @TempDir Path folder;

  @Test
  void aSeparateMavenProjectRunsAKernel() throws Exception {
    Machine.needs(Files.exists(POCL), "PoCL");
    Project maker = new Project(folder.resolve("maker")).pipeline(PIPELINE);
    maker.copy("modules/OpenCL", "LICENSE").write("vendors/pocl.icd", Files.readString(POCL));
    Files.createDirectories(maker.path("subreps/OpenCL-Docs"));
    String sample = maker.read("modules/OpenCL/samples/VectorAddition.java");
    maker.write("one/Add.java", sample).write("one/Add.expect.yaml", "");
    String vendors = maker.path("vendors").toString();
    maker.env("OCL_ICD_VENDORS", vendors).pack("--strict").succeeds();
    assertThat(maker.read("out/release/manifest.json")).contains("Portable Computing Language");

    Project user =
        new Project(folder.resolve("user"))
            .write("pom.xml", POM.formatted(maker.path("out/release/maven").toUri()))
            .write("src/main/java/Add.java", sample);
    Path fetched = folder.resolve("repository");
    user.run(
            Project.CHECKOUT.resolve("mvnw").toString(),
            "--batch-mode",
            "--offline",
            "--strict-checksums",
            "--file=" + user.path("pom.xml"),
            "-Daether.offline.protocols=file",
            "-Dmaven.repo.local=" + fetched,
            "-Dmaven.repo.local.tail=" + System.getProperty("localRepository"),
            "org.apache.maven.plugins:maven-compiler-plugin:3.16.0:compile")
        .succeeds();
    Path jar = fetched.resolve("pack/opencl/1.2-baseline/opencl-1.2-baseline.jar");
    user.env("OCL_ICD_VENDORS", vendors)
        .run(
            System.getProperty("java.home") + "/bin/java",
            "--enable-native-access=ALL-UNNAMED",
            "--class-path=target/classes:" + jar,
            "Add")
        .succeeds()
        .prints("[11.0, 22.0, 33.0, 44.0]");
  }
}
