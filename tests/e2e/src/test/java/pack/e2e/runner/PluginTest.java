package pack.e2e.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

@Tag("slow")
class PluginTest {
  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void makeProject() {
    project = new Project(folder).env("PACK_HOME", Project.HOME.toString());
    project.env(
        "PATH",
        System.getProperty("java.home") + "/bin:" + Project.HOME + "/bin:" + System.getenv("PATH"));
  }

  /** The blocks in this language in docs/plugins.md. */
  private static List<String> blocks(String language) throws IOException {
    String page = Files.readString(Project.CHECKOUT.resolve("docs/plugins.md"));
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private static String documented(String language) throws IOException {
    return blocks(language).getFirst();
  }

  @Test
  void theDocumentedTestPassesAndTheFragmentsRun() throws Exception {
    List<String> java = blocks("java");
    project
        .write(
            "WordCount.java",
            java.get(0).replace("var counts =", "Fragments.run(work, instance); var counts ="))
        .write("WordCountTest.java", java.get(1))
        .write(
            "Fragments.java",
            """
            import static java.nio.charset.StandardCharsets.UTF_8;
            import java.nio.file.*;
            import java.util.*;
            import pack.api.*;

            public class Fragments {
              public static void main(String[] arguments) throws Exception {
                new WordCountTest().countsOnlyWhenANoteChanges(Path.of("project"));
              }

              static void run(Work work, Instance instance) throws java.io.IOException, InterruptedException {
                %s
              }
            }
            """
                .formatted(String.join("", java.subList(2, java.size()))))
        .write("classes/META-INF/services/pack.api.Stage", "WordCount")
        .env(
            "CLASSPATH",
            "H/testkit/*:H/lib/*:H/libexec/*:classes".replace("H", Project.HOME.toString()))
        .run(
            "sh",
            "-ec",
            "javac -J-XX:TieredStopAtLevel=1 -d classes *.java; java --enable-native-access=ALL-UNNAMED Fragments")
        .succeeds();
    assertThat(project.read("project/logs/LastPack.log")).contains("Count: a\nCount: b\n");
  }

  @Test
  void theDocumentedPluginWorksAndItsCodeIsPartOfTheRecord() throws Exception {
    project
        .write("WordCount.java", documented("java"))
        .pipeline(documented("yaml"))
        .write("notes/a.md", "one two three\n");
    project.run("sh", "-ec", documented("sh")).succeeds().prints("Done packing");
    assertThat(project.log()).contains("Count: Counted 1 files");
    assertThat(project.read("out/words.txt")).isEqualTo("3 notes/a.md\n");
    project.pack("-n").prints("Nothing to do");

    project.write("WordCount.java", documented("java").replace("Counted", "Read"));
    project
        .run("sh", "-ec", documented("sh"))
        .succeeds()
        .prints("the plugin's code changed (plugins/word-count.jar)");

    project
        .pipeline(documented("yaml").replace("out/words.txt", "out/other.txt"))
        .pack()
        .succeeds();
    assertThat(project.read("out/other.txt")).isEqualTo("3 notes/a.md\n");
    project.pack("clean").succeeds();
    assertThat(project.path("out/words.txt")).doesNotExist();

    project.run("cp", "plugins/word-count.jar", "again.jar").succeeds();
    project.pipeline("plugins: again.jar\n" + documented("yaml"));
    project
        .pack()
        .exits(2)
        .prints("\"word-count\" is defined twice: by again.jar and by plugins/word-count.jar");
  }
}
