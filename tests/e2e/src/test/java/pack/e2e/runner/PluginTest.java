package pack.e2e.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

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

  /** The first block in this language in docs/plugins.md. */
  private static String documented(String language) throws IOException {
    String page = Files.readString(Project.CHECKOUT.resolve("docs/plugins.md"));
    Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(page);
    assertThat(block.find()).isTrue();
    return block.group(1);
  }

  @Test
  void theDocumentedPluginWorksAndItsCodeIsPartOfTheRecord() throws Exception {
    project
        .write("WordCount.java", documented("java"))
        .pipeline(documented("yaml"))
        .write("notes/a.md", "one two three\n");
    project
        .run("sh", "-ec", documented("sh"))
        .succeeds()
        .prints("Count: Counted 1 files", "Done packing");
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
    assertThat(project.path("out").toFile().list()).containsExactly("other.txt");

    project.run("cp", "plugins/word-count.jar", "again.jar").succeeds();
    project.pipeline("plugins: again.jar\n" + documented("yaml"));
    project
        .pack()
        .exits(2)
        .prints("\"word-count\" is defined twice: by again.jar and by plugins/word-count.jar");
  }
}
