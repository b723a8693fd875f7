package pack.stages.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;

class JavacTest {
  private static final String TWO_MODULES =
      """
      version: 1
      modules:
        Core: {}
        App: {uses: [Core], libraries: [joml]}
      stages:
        Compile:
          type: javac
          each:
            Core: {sources: [Core/java, Core/resources]}
            App: {sources: App/java, mainClass: my.app.Main}
      """;
  private static final String CORE =
      """
      package my.core;

      public interface Core {
        static String greeting() throws java.io.IOException {
          return "привет " + new String(Core.class.getResourceAsStream("name.txt").readAllBytes());
        }
      }
      """;

  @TempDir Path folder;

  private Project twoModules(String name, String core) throws IOException {
    return new Project(folder.resolve(name))
        .pipeline(TWO_MODULES)
        .write("Core/java/my/core/Core.java", core)
        .write("Core/java/my/core/inner/Inner.java", "package my.core.inner; class Inner {}")
        .write("Core/resources/my/core/name.txt", "world")
        .write(
            "App/java/my/app/Main.java",
            """
            package my.app;

            class Main {
              org.joml.Vector2f unused;

              public static void main(String[] arguments) throws Exception {
                System.exit(my.core.Core.greeting().equals("привет world") ? 7 : 1);
              }
            }
            """);
  }

  @Test
  void jarsRunAndAreTheSameInAnyFolderAndFromWindowsFiles() throws Exception {
    Project plain = twoModules("plain", CORE);
    Project odd = twoModules("Папка #1 [a:b]", "\uFEFF" + CORE.replace("\n", "\r\n"));
    plain.pack("--strict").succeeds();
    odd.pack("--strict").succeeds();

    for (String jar : List.of("out/lib/Core.jar", "out/lib/App.jar")) {
      assertThat(odd.path(jar)).hasSameBinaryContentAs(plain.path(jar));
    }
    try (var jar = new JarFile(plain.path("out/lib/Core.jar").toFile())) {
      assertThat(jar.getManifest().getMainAttributes().getValue("Automatic-Module-Name"))
          .isEqualTo("my.core");
    }
    String java = System.getProperty("java.home") + "/bin/java";
    plain.run(java, "-p", "out/lib", "--add-modules", "my.core", "-m", "my.app").exits(7);
  }

  @Test
  void aUsedModulesJarIsFoundWhereverItsSettingPutsIt() throws Exception {
    Project project = twoModules("moved", CORE);
    project.pipeline(
        TWO_MODULES.replace("Core/resources]", "Core/resources], jar: build/base.jar"));

    assertThat(project.pack().succeeds().ran()).containsExactly("Compile[Core]", "Compile[App]");
    assertThat(project.path("out/lib").toFile().list()).containsExactly("App.jar");
  }

  @Test
  void anotherStagesSourcesForTheModuleAreNotTakenForItsOwn() throws Exception {
    new Project(folder)
        .pipeline(
            """
            modules: {M: {}}
            stages:
              Compile: {type: javac, each: modules, with: {mainClass: a.A}}
              Checks:
                type: javac
                needs: Compile
                each: {M: {sources: checks, classpath: out/lib/M.jar, jar: out/checks.jar}}
            """)
        .write("out/src/M/a/A.java", "package a; public class A {}")
        .write("checks/b/B.java", "package b; class B extends a.A {}")
        .pack()
        .succeeds();
  }

  @Test
  void aSearchPathAmongTheOptionsIsAnInput() throws Exception {
    Project project =
        new Project(folder)
            .pipeline(
                "{stages: {C: {type: javac, with: {sources: src, options: [-sourcepath, api]}}}}")
            .write("src/A.java", "class A { int x = B.X; }")
            .write("api/B.java", "class B { static int X; }");
    project.pack().succeeds();

    project.write("api/B.java", "class B {}").pack().exits(1).prints("cannot find symbol");
  }

  @Test
  void diagnosticsNameTheFileThatTheUserEditsAndAnErrorKeepsTheOldJar() throws Exception {
    String source = "package a;\n\nclass A {\n  java.util.List raw;\n}\n";
    Project project =
        new Project(folder)
            .pipeline(
                "{version: 1, modules: {M: {}}, stages: {Compile: {type: javac, each: modules}}}")
            .write("modules/M/src/a/A.java", source)
            .write("out/src/M/a/A.java", source.replace("class A", "/** Added. */\nclass A"));
    project.pack().succeeds();
    assertThat(project.log())
        .contains("Compile[M]: WARNING: modules/M/src/a/A.java:4: found raw type");
    byte[] before = Files.readAllBytes(project.path("out/lib/M.jar"));

    project.write("out/src/M/a/B.java", "package a;\nclass B {\n  pack.api.Stage<?> hidden;\n}\n");
    project.pack().exits(1).prints("out/src/M/a/B.java:3: package pack.api does not exist");
    assertThat(project.path("out/lib/M.jar")).hasBinaryContent(before);
  }

  @Test
  void badSettingsAndFilesAreExplained() throws Exception {
    Project project =
        new Project(folder)
            .pipeline(
                """
                version: 1
                stages:
                  Compile:
                    type: javac
                    each:
                      Modular: {sources: modular, release: 21}
                      Option: {sources: src, options: -Xnothing}
                      Main: {sources: src, mainClass: a.Mian}
                      Latin: {sources: latin}
                      Empty: {sources: empty}
                """)
            .write("modular/module-info.java", "module a.b {}")
            .write("src/a/Main.java", "package a; class Main {}")
            .write("latin/A.java", "")
            .write("empty/notes.txt", "");
    Files.write(project.path("latin/A.java"), new byte[] {'/', '/', (byte) 0xe9, '\n'});
    project
        .pack("-k")
        .exits(1)
        .prints(
            "-Xnothing",
            "Did you mean \"a.Main\"?",
            "latin/A.java: the file is not UTF-8 text",
            "There is no .java file in empty");
    assertThat(project.path("out/lib").toFile().list()).containsExactly("Modular.jar");
  }
}
