package pack.e2e.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;

/** What the JVM would pass over in silence: a cache that it cannot use, or a wrong option. */
class StartTest {
  @TempDir Path folder;

  @Test
  void aMisspeltOptionOfTheJvmIsRefused() throws Exception {
    new Project(folder)
        .env("PACK_JAVA_OPTS", "-XX:+UseG2GC")
        .pack("--version")
        .exits(1)
        .prints("UseG2GC");
  }

  @Test
  void theYamlParserComesFromTheSecondLayerOfTheCacheAndAKeptPlanNeedsOnlyTheFirst()
      throws Exception {
    var project =
        new Project(folder)
            .pipeline("stages: {A: {type: exec, with: {run: echo a, inputs: in}}}")
            .write("in", "1")
            .env("PACK_JAVA_OPTS", "-Xlog:class+load:file=classes::filecount=0");
    // Another test's pack may still be making the cache, and this one would then do without.
    for (int round = 0; round < 60 && !Files.exists(project.path("layered")); round++) {
      project.run("rm", "-rf", ".pack").succeeds();
      project.pack().succeeds();
      project.run("sh", "-c", "grep -q 'snakeyaml.*(top)' classes && touch layered || sleep 1");
    }
    assertThat(project.read("classes")).containsPattern("snakeyaml.*shared objects file \\(top\\)");
    project.write("in", "2").pack().succeeds();
    assertThat(project.read("classes"))
        .contains("ExecStage source: shared objects file\n")
        .doesNotContain("snakeyaml", "databind");
  }
}
