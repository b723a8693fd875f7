package pack.app.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;

class PluginJarsTest {
  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void makeProject() {
    project = new Project(folder);
  }

  @Test
  void aBrokenPluginIsNamed() throws Exception {
    project.pipeline("stages: {A: {type: exec, with: {run: echo}}}");
    project
        .write("plugins/bad.jar", "not a jar")
        .pack()
        .exits(2)
        .prints("plugins/bad.jar is not a readable jar");
    project.write("classes/META-INF/services/pack.api.Stage", "no.Such");
    jar("plugins/bad.jar");
    project.pack().exits(2).prints("plugins/bad.jar is broken", "no.Such");
  }

  @Test
  void aFanoutKeepsGoingAndAnActionThatWillNotStopIsAbandoned() throws Exception {
    project.write(
        "Each.java",
        """
        import java.nio.file.*;
        import java.util.*;
        import pack.api.*;

        public class Each implements Stage<Each.Settings> {
          public record Settings(boolean hang) {}
          public String type() { return "each"; }
          public Class<Settings> settings() { return Settings.class; }
          public List<Step> plan(Settings settings, Instance instance) {
            var input = Input.of("in/*");
            return List.of(new Fanout("", List.of(input), List.of(Output.folder("out")), work -> {
              while (settings.hang()) { Thread.interrupted(); java.util.concurrent.locks.LockSupport.park(); }
              var steps = new ArrayList<Step>();
              for (Path file : work.files(input)) {
                var output = Output.file("out/" + file.getFileName());
                steps.add(Task.named(file.getFileName().toString()).reads(Input.of(file)).writes(output).does(task -> {
                  Files.copy(file, task.output(output));
                  return Files.size(file) > 0 ? Outcome.success() : Outcome.failure("empty");
                }));
              }
              return Fanout.Expansion.of(steps);
            }));
          }
        }
        """);
    String[] arguments = {
      "-cp", System.getProperty("java.class.path"), "-d", folder + "/classes", folder + "/Each.java"
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    project.write("classes/META-INF/services/pack.api.Stage", "Each");
    jar("each.jar");
    project
        .pipeline("plugins: [each.jar]\nstages: {E: {type: each}}")
        .write("in/a", "1")
        .write("in/b", "2")
        .write("in/c", "3");
    project.pack().succeeds();

    Files.delete(project.write("in/a", "").write("in/d", "4").path("in/c"));
    project.pack("-j1").exits(1);
    assertThat(project.tasks("ran")).containsExactly("E d");
    assertThat(project.tasks("up-to-date")).containsExactly("E b");
    assertThat(project.path("out").toFile().list()).containsExactlyInAnyOrder("a", "b", "d");
    assertThat(project.read("out/a")).isEqualTo("1");

    project.pipeline(
        "plugins: [each.jar]\nstages: {E: {type: each, timeout: 100ms, with: {hang: true}}}");
    project.pack().exits(1).prints("timed out after 100ms, and did not stop");
    assertThat(project.log()).endsWith("Packing failed: E\n");
  }

  private void jar(String name) throws IOException {
    Files.deleteIfExists(project.path(name));
    var tool = java.util.spi.ToolProvider.findFirst("jar").orElseThrow();
    assertThat(
            tool.run(
                System.out,
                System.err,
                "cf",
                project.path(name).toString(),
                "-C",
                folder + "/classes",
                "."))
        .isZero();
  }
}
