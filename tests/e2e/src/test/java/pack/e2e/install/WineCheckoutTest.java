package pack.e2e.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;
import pack.e2e.Result;
import pack.e2e.Wine;

/** The checkout's pack.cmd and mvnw.cmd under Wine, with a stand-in for Maven. */
@Tag("slow")
class WineCheckoutTest {
  /** Its "build" of pack is the batch file stages/one/source. */
  private static final String MAVEN =
      """
      @echo off
      if exist stages\\one\\broken echo the compiler objects
      if exist stages\\one\\broken exit /b 1
      mkdir cli\\dist\\target\\quick\\pack\\bin
      copy stages\\one\\source cli\\dist\\target\\quick\\pack\\bin\\pack.cmd
      """;

  @Test
  void itChecksMavenAndBuildsOnlyWhenASourceHasChanged(@TempDir Path folder) throws Exception {
    Wine wine = Wine.in(folder);
    Path root = folder.resolve("check out");
    Project project =
        wine.project(root)
            .copy("pack.cmd", "mvnw.cmd", "pom.xml", "config/windows", "cli/dist/src/bin")
            .write("stages/one/source", "@echo first %* in %PACK_CHECKOUT%\r\n@exit /b 3\r\n")
            .env("JAVA_HOME", Wine.spell(wine.jdk()))
            .env("MAVEN_USER_HOME", Wine.spell(root.resolve("m2")))
            .env("WINEPATH", Wine.spell(root.resolve("installed")));
    String launcher = project.read("mvnw.cmd");
    String maven = "apache-maven-" + launcher.replaceFirst("(?s).*?PACK_MAVEN=([\\d.]+).*", "$1");
    project
        .write(maven + "/bin/mvn.cmd", MAVEN.replace("\n", "\r\n"))
        .write("installed/mvn.cmd", "@copy ..\\..\\..\\maven.zip " + maven + "-bin.zip\r\n");
    String prepare =
        "mkdir ../wine; wineserver -p60; \"$1/bin/jar\" cfM maven.zip \"$0\"; sha256sum maven.zip";
    String sum = project.run("sh", "-ec", prepare, maven, System.getProperty("java.home")).out();
    try {
      pack(project).exits(2).prints("does not have the expected SHA-256", "nothing was run");
      assertThat(project.path("m2/wrapper/" + maven)).doesNotExist();

      project.write("mvnw.cmd", launcher.replaceFirst("\\p{XDigit}{64}", sum.substring(0, 64)));
      pack(project).exits(3).prints("Building pack", "first \"a b\" in " + Wine.spell(root));
      assertThat(pack(project).exits(3).all()).doesNotContain("Building pack");

      pack(project.write("stages/one/source", "@echo second\r\n")).succeeds().prints("second");
      pack(project.write("stages/one/broken", "")).exits(2).prints("the compiler objects");
    } finally {
      wine.end();
    }
  }

  private static Result pack(Project project) throws Exception {
    return project.run("wine", "cmd", "/c", "pack.cmd", "a b");
  }
}
