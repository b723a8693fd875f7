package pack.e2e.typed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;

/** What compiles against the typed layer of a baseline must compile against upstream's. */
@Tag("slow")
class SameApiTest {
  private static final String PIPELINE =
      """
      version: 1
      vars: {cl: modules/OpenCL/baseline.xml, gl: modules/OpenGL/baseline-gl.xml}
      modules: {OpenCL: {}, OpenGL: {}}
      stages:
        ScrapXML:
          type: khronos-xml
          each: {OpenCL: {registries: "${cl}"}, OpenGL: {registries: "${gl}"}}
        Template: {type: template, needs: [ScrapXML], each: modules}
      """;

  private static Project baseline;
  private static Project upstream;

  @BeforeAll
  static void generate(@TempDir Path folder) throws Exception {
    Path real = Machine.upstream();
    baseline = generated(folder.resolve("baseline"), "--strict");
    upstream =
        generated(
            folder.resolve("upstream"),
            "--strict",
            "--var=cl=" + real.resolve("OpenCL-Docs/xml/cl.xml"),
            "--var=gl=" + real.resolve("OpenGL-Registry/xml/gl.xml"));
  }

  private static Project generated(Path folder, String... arguments) throws Exception {
    var project = new Project(folder).pipeline(PIPELINE).copy("modules/OpenCL", "modules/OpenGL");
    project.pack(arguments).succeeds();
    return project;
  }

  @Test
  void openClsIsTheSameText() throws IOException {
    String folder = "OpenCL/pack/opencl/typed";
    assertThat(lines(upstream, folder)).hasSizeGreaterThan(5000).isEqualTo(lines(baseline, folder));
  }

  @Test
  void openGlsHasEveryMethodOfTheBaseline() throws IOException {
    String folder = "OpenGL/pack/opengl/typed";
    var lost = new ArrayList<>(lines(baseline, folder));
    lost.removeIf(line -> !line.matches(".*: +public .*\\{"));
    assertThat(lost).hasSizeGreaterThan(1000);
    lost.removeAll(new HashSet<>(lines(upstream, folder)));
    assertThat(lost).isEmpty();
  }

  private static List<String> lines(Project project, String folder) throws IOException {
    var lines = new ArrayList<String>();
    try (Stream<Path> files = Files.list(project.path("out/generated/" + folder))) {
      for (Path file : files.sorted().toList()) {
        Files.readAllLines(file).forEach(line -> lines.add(file.getFileName() + ": " + line));
      }
    }
    return lines;
  }
}
