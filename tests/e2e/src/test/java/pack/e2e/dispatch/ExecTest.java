package pack.e2e.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;
import pack.e2e.Result;

/** {@code pack exec}, whose child shares pack's own streams. */
@Tag("slow")
class ExecTest {
  @TempDir Path folder;

  @Test
  void aCommandGetsExactlyATestsEnvironmentAndItsExitCodeIsPassedOn() throws Exception {
    Project project = Stubs.project(folder, "a", "b");
    project.pipeline(
        Stubs.pipeline(
            """
            env: {SIZE: large, SEED: "1"}
            perPlatform: {b: {env: {SIZE: small}}}
            commands: {env: [sh, -c, "env >$PACK_PLATFORM.env"]}
            """));
    project.pack().succeeds();

    Result run = project.pack("exec", "--platform", "b", "--", "sh", "-c", "env; exit 7").exits(7);

    assertThat(settled(run.out()))
        .contains("SIZE=small", "SEED=1")
        .hasSameElementsAs(settled(project.read("b.env")));
    assertThat(project.read("a.env")).contains("SIZE=large");
    project.pack("exec", "--platform", "a", "--", "sh", "-c", "kill -SEGV $$").exits(139);
    project.pack("exec", "--", "true").exits(2).prints("Give --platform one of: a, b");
  }

  /** The variables, less the values that are new for each process. */
  private static List<String> settled(String env) {
    return env.lines()
        .map(line -> line.replaceFirst("^(OCL_ICD_VENDORS|PACK_SCRATCH)=.*", "$1"))
        .filter(line -> !line.matches("PACK_(?!SCRATCH|PLATFORM|DEVICE|DRIVER).*"))
        .toList();
  }

  @Test
  void theLineOfAFailureRunsThatTestOfAnyKind() throws Exception {
    Project project = Stubs.project(folder, "a");
    project.write("p/Prints.java", "void main() { IO.println(\"program\"); System.exit(3); }");
    project.write("p/Prints.expect.yaml", "");
    project.write(
        "j/T.java",
        "class T { @org.junit.jupiter.api.Test void a() { throw new Error(\"method\"); } }");
    project.pipeline(
        Stubs.pipeline(
            """
            programs: p
            junit: j
            suites: {s: {list: [echo, "it's $odd"], run: 'echo "row $test on $PACK_PLATFORM"; exit 4'}}
            """));
    project.pack().exits(1);

    var printed = new ArrayList<String>();
    for (JsonNode test : project.report().get("tests")) {
      Result run =
          project.run("sh", "-c", "\"$0\"/" + test.get("rerun").asText(), Project.HOME + "/bin");
      printed.add(run.exit() + " " + run.out().lines().findFirst().orElse(run.err()));
    }

    assertThat(printed)
        .containsExactly("1 java.lang.Error: method", "3 program", "4 row it's $odd on a");
    project
        .pack("exec", "--test", "odd", "--", "echo", "behind")
        .succeeds()
        .prints("behind /bin/sh -c");
  }
}
