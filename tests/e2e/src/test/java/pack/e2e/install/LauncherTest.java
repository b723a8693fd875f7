package pack.e2e.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;
import pack.e2e.Result;

/**
 * Runs ./pack in a fresh clone. Its mvnw is replaced by a script that counts the builds and hands
 * over the distribution under test, so that no second Maven starts.
 */
@Tag("slow")
class LauncherTest {
  @TempDir Path folder;

  private Project cloned() throws Exception {
    return Checkout.cloneInto(folder)
        .env("BUILT", Project.HOME.toString())
        .env("PACK_AOT", "off")
        .script(
            "mvnw",
            """
            #!/bin/sh -e
            echo build >> builds
            [ ! -e broken ] || { echo "Main.java:1: error"; exit 1; }
            mkdir -p cli/dist/target/quick/pack
            cp -r "$BUILT/bin" "$BUILT/lib" "$BUILT/libexec" "$BUILT/share" cli/dist/target/quick/pack
            """);
  }

  @Test
  void aCloneWithAnOddNamePacksFromAnywhereThroughALinkUnderThePosixLocale() throws Exception {
    Project clone = cloned().env("LC_ALL", "C");
    Path link = Files.createDirectory(folder.resolve("bin")).resolve("pack");
    Files.createSymbolicLink(link, clone.path("pack"));
    clone
        .run("sh", "-c", "cd ../bin && ./pack --stages 'Dummy + ScrapXML[OpenCL] + Test'")
        .succeeds();
    assertThat(clone.log())
        .contains("modules/OpenCL/baseline.xml", "Test[Dummy]: Executing")
        .endsWith("Done packing\n");
    assertThat(clone.run("git", "status", "--porcelain").out()).isEqualTo(" M mvnw\n?? builds\n");
  }

  @Test
  void itRebuildsOnlyWhenTheContentOfItsSourcesChanges() throws Exception {
    Project clone = cloned();
    String source = "cli/app/src/main/java/pack/app/Main.java";
    clone.run("./pack", "--version").succeeds().prints("Building pack");
    clone.run("touch", source).succeeds();
    clone.write("cli/app/src/test/java/New.java", "").write("modules/Dummy/new", "");
    clone.run("./pack", "--version").succeeds();
    assertThat(clone.read("builds")).hasLineCount(1);

    clone.write(source, clone.read(source) + "\n").write("broken", "");
    clone.run("./pack", "--version").exits(2).prints("Main.java:1: error", "nothing was run");
    Files.delete(clone.path("broken"));
    clone.run("./pack", "--version").succeeds();
    assertThat(clone.read("builds")).hasLineCount(3);
  }

  @Test
  void anOlderJavaHomeIsPassedOver() throws Exception {
    Project clone =
        cloned()
            .write("old/release", "JAVA_VERSION=\"17.0.2\"\n")
            .script("old/bin/java", "#!/bin/sh\nexit 99\n")
            .script("old/bin/javac", "#!/bin/sh\nexit 99\n");
    clone.env("JAVA_HOME", clone.path("old").toString());
    clone.env("PATH", System.getProperty("java.home") + "/bin:" + System.getenv("PATH"));
    clone.run("./pack", "--version").succeeds().prints("pack 0.");
  }

  @Test
  void mvnwRunsTheVersionOfMavenThatItNamesOnAJdkThatItFinds() throws Exception {
    var project = new Project(folder);
    String mvnw = Files.readString(Project.CHECKOUT.resolve("mvnw"));
    String version = mvnw.replaceFirst("(?s).*\nversion=(\\S+).*", "$1");
    project
        .script("wrapper/apache-maven-" + version + "/bin/mvn", "#!/bin/sh\necho \"maven $1\"\n")
        .env("MAVEN_USER_HOME", folder.toString())
        .env("JAVA_HOME", "")
        .env("PATH", System.getProperty("java.home") + "/bin:" + System.getenv("PATH"))
        .run(Project.CHECKOUT + "/mvnw", "verify")
        .succeeds()
        .prints("maven verify");
  }

  @Test
  void withNoJdkBothLaunchersSayWhatToInstall() throws Exception {
    Project clone = Checkout.cloneInto(folder);
    // The usual places are the machine's own, so the clone is made to ask for a JDK that none has.
    String finder = "cli/dist/src/bin/java-env.sh";
    clone.write(finder, clone.read(finder).replace("least_jdk=24", "least_jdk=999"));
    for (String launcher : List.of("./pack", "./mvnw")) {
      clone.run(launcher).exits(2).prints("needs JDK 24", "apt-get install", "JAVA_HOME");
    }
  }

  @Test
  void onlySetupInstallsAndWhatItCannotInstallIsNamed() throws Exception {
    Project clone =
        cloned()
            .script("fake/ldconfig", "#!/bin/sh\necho libOpenCL.so.1 libEGL_mesa.so.0\n")
            .script("fake/id", "#!/bin/sh\necho 1000\n")
            .script("fake/sudo", "#!/bin/sh\necho \"$*\" >> asked\nexit 1\n")
            .script("fake/apt-get", "#!/bin/sh\nexit 99\n")
            .script("fake/apt-cache", "#!/bin/sh\necho Package: \"$2\"\n");
    clone.env("PATH", clone.path("fake") + ":" + System.getenv("PATH"));
    clone.run("./pack", "--version").succeeds();
    assertThat(clone.path("asked")).doesNotExist();

    Result setup = clone.run("./pack", "--setup", "--version").succeeds();
    assertThat(setup.err())
        .containsPattern("\\+ sudo -n apt-get install .*libegl1")
        .containsPattern("could not install: .*libegl1");
    assertThat(setup.out()).startsWith("pack 0.");
    assertThat(clone.read("asked")).contains("libegl1").doesNotContain("libegl-mesa0");
  }
}
