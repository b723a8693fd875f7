package pack.e2e.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

/** Holds what is generated for Dummy to modules/Dummy/golden. -Dgolden.update rewrites that. */
class GoldenTest {
  private static final Path GOLDEN = Project.CHECKOUT.resolve("modules/Dummy/golden");

  private static Project plain;

  @BeforeAll
  static void generate(@TempDir Path folder) throws Exception {
    plain = generated(new Project(folder));
  }

  private static Project generated(Project project) throws Exception {
    project.copy("pipeline.yaml", "modules/Dummy", "modules/OpenCL", "modules/OpenGL");
    for (String name :
        List.of("OpenCL-Docs", "OpenGL-Registry", "OpenGL-Refpages", "EGL-Registry")) {
      Files.createDirectories(project.path("subreps/" + name));
    }
    project.pack("--stages", "Dummy+OpenCL+OpenGL+Descriptions").succeeds();
    return project;
  }

  @Test
  void dummysOutputIsTheGoldenOne() throws IOException {
    Map<String, String> made = files(plain.path("out/generated/Dummy/pack/dummy"));
    Map<String, String> sources = files(plain.path("modules/Dummy/src/pack/dummy"));
    // What is only copied can be read where it comes from.
    made.entrySet().removeAll(sources.entrySet());
    made.values().removeIf(text -> text.startsWith("// Copied by pack."));
    made.put("model.json", plain.read("out/model/Dummy.json"));
    made.put(
        "pack.log",
        plain
            .log()
            .lines()
            .filter(line -> line.matches("(ScrapXML|Template)\\[Dummy].*"))
            .collect(Collectors.joining("\n", "", "\n")));
    if (Boolean.getBoolean("golden.update")) {
      for (String name : files(GOLDEN).keySet()) {
        Files.delete(GOLDEN.resolve(name));
      }
      for (var file : made.entrySet()) {
        new Project(GOLDEN).write(file.getKey(), file.getValue());
      }
    }
    assertSame(made, files(GOLDEN));
  }

  @Test
  @Tag("slow")
  void theOutputIsTheSameInAnotherFolderAndLocale(@TempDir Path folder) throws Exception {
    // Turkish has its own capital of "i", and this numbering system its own digits.
    Project other =
        generated(
            new Project(folder.resolve("Проект #2 [b]"))
                .env("LC_ALL", "C")
                .env(
                    "PACK_JAVA_OPTS",
                    "-Duser.language=tr -Duser.country=TR -Duser.extensions=u-nu-arab"));
    assertSame(files(other.path("out")), files(plain.path("out")));
    assertThat(other.log()).isEqualTo(plain.log());
  }

  private static void assertSame(Map<String, String> made, Map<String, String> expected) {
    assertThat(made.keySet()).isNotEmpty().isEqualTo(expected.keySet());
    made.forEach((name, text) -> assertThat(text).as(name).isEqualTo(expected.get(name)));
  }

  private static Map<String, String> files(Path folder) throws IOException {
    var texts = new TreeMap<String, String>();
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          texts.put(folder.relativize(file).toString(), Files.readString(file));
        }
      }
    }
    return texts;
  }
}
