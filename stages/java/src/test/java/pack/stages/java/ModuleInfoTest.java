package pack.stages.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.testkit.Project;

class ModuleInfoTest {
  @TempDir Path folder;

  private Project project() throws IOException {
    return new Project(folder)
        .pipeline(
            """
            modules:
              Core: {}
              App: {uses: [Core], libraries: [joml, jspecify]}
            stages:
              Compile: {type: javac, each: {Core: {}, App: {mainClass: my.app.Main}}}
            """)
        .write(
            "out/src/Core/my/core/Core.java",
            "package my.core; public interface Core { java.util.List<java.util.logging.Level> levels(); }")
        .write("out/src/Core/my/core/inner/Inner.java", "package my.core.inner; class Inner {}")
        .write(
            "out/src/App/my/app/Main.java",
            """
            package my.app;

            @org.jspecify.annotations.NullMarked
            class Main {
              public static void main(String[] arguments) {
                System.out.println(my.core.Core.class.getModule() + " " + new org.joml.Vector2i(3, 4).length());
              }
            }
            """);
  }

  private ModuleDescriptor descriptor(String module) {
    Path jar = folder.resolve("out/lib/" + module + ".jar");
    return ModuleFinder.of(jar).findAll().iterator().next().descriptor();
  }

  @Test
  void aModulesJarIsNamedAndRunsWithoutALibraryOfAnnotations() throws Exception {
    Project project = project();
    project.pack("--strict").succeeds();

    assertThat(descriptor("Core").exports())
        .map(Object::toString)
        .containsOnly("my.core", "my.core.inner");
    assertThat(descriptor("Core").requires())
        .map(Object::toString)
        .containsOnly("mandated java.base", "transitive java.logging");
    assertThat(descriptor("App").requires())
        .map(Object::toString)
        .containsOnly(
            "mandated java.base",
            "transitive my.core",
            "transitive org.joml",
            "static org.jspecify");
    try (var joml =
        Files.newDirectoryStream(Path.of(System.getProperty("pack.home"), "libexec"), "joml-*")) {
      String path = "out/lib" + File.pathSeparator + joml.iterator().next();
      project
          .run(System.getProperty("java.home") + "/bin/java", "-p", path, "-m", "my.app")
          .succeeds()
          .prints("module my.core 5.0");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          my/core/Finder.java | package my.core; class Finder { java.util.ServiceLoader<Core> all; } | it looks for a service
          META-INF/services/my.core.Core | '' | it provides a service
          other/Other.java | package other; class Other {} | no package holds all the others
          """)
  void aJarThatWouldLoseSomethingStaysAutomaticAndSoDoesItsUser(
      String file, String text, String reason) throws Exception {
    String log = project().write("out/src/Core/" + file, text).pack("--strict").succeeds().log();

    assertThat(log)
        .contains(
            "[Core]: NOTE: The jar has no module-info, since " + reason,
            "since it uses Core.jar, which has none");
    assertThat(descriptor("Core").isAutomatic()).isTrue();
    assertThat(descriptor("App").isAutomatic()).isTrue();
  }

  @Test
  void aModuleInfoOfTheModulesOwnIsKept() throws Exception {
    project()
        .write(
            "out/src/Core/module-info.java",
            "module base { requires transitive java.logging; exports my.core; }")
        .pack("--strict")
        .succeeds();

    assertThat(descriptor("Core").exports()).hasSize(1);
    assertThat(descriptor("App").requires()).map(Object::toString).contains("transitive base");
  }
}
