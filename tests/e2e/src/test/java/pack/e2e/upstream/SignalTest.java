package pack.e2e.upstream;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;
import pack.e2e.Started;

/** PullUpstream under signals. A filter holds the checkout at the file "m" until a test lets go. */
@Tag("slow")
class SignalTest {
  private static final String PATH = "subreps/прочее";

  private Path root;
  private Git top;
  private Git spec;
  private Project project;
  private String tip;

  @BeforeEach
  void fallBehindThePin(@TempDir Path temporary) throws Exception {
    root = temporary;
    Git upstream = Git.init(root.resolve("upstream"));
    top = Git.init(root.resolve("мир #1 [a]"));
    spec = top.declare(PATH, "../upstream", upstream.commit(".gitattributes", "m filter=gate"));
    project = top.files().env("LC_ALL", "C").pipeline("stages: {Pull: {type: git-submodules}}");
    project.pack().succeeds();
    upstream.commit("a", "new");
    upstream.commit("m", "new");
    tip = upstream.commit("z", "new");
    top.run("update-index", "--cacheinfo", "160000," + tip + "," + PATH);
    spec.run(
        "config",
        "filter.gate.smudge",
        "cd '" + root + "'; touch begun; until [ -e go ]; do sleep 0.1; done; cat");
  }

  private Started begun() throws Exception {
    Started pack = project.startPack();
    pack.await(() -> Files.exists(root.resolve("begun")));
    return pack;
  }

  private void assertUpdated() throws Exception {
    assertThat(spec.head()).isEqualTo(tip);
    assertThat(spec.run("status", "--porcelain", "--ignored")).isEmpty();
    spec.run("fsck", "--full", "--strict");
  }

  @Test
  void aSignalLetsTheCheckoutFinishLongAfterOtherTasksWouldBeGivenUp() throws Exception {
    Started pack = begun();
    pack.process().destroy();
    assertThat(pack.process().waitFor(Duration.ofSeconds(25))).isFalse();
    Files.createFile(root.resolve("go"));
    pack.finish().exits(143);
    assertUpdated();
  }

  @Test
  void theRunAfterAKillFinishesTheUpdate() throws Exception {
    begun().process().destroyForcibly().waitFor();
    assertThat(spec.files().read("a")).isEqualTo("new");
    assertThat(top.files().path(".git/modules/" + PATH + "/index.lock")).exists();
    spec.run("config", "--unset", "filter.gate.smudge");
    project.pack().succeeds().prints("finished the update that was cut short");
    assertUpdated();
  }

  @Test
  void sshDoesNotOutliveAKill() throws Exception {
    top.run("config", "submodule." + PATH + ".url", "localhost:upstream");
    spec.run("config", "--unset", "filter.gate.smudge");
    // In place of ssh: connects to nothing, and waits.
    project.env(
        "GIT_SSH_COMMAND", "cd '" + root + "'; echo $$ >pid; touch begun; exec sleep 600 #");
    Started pack = begun();
    ProcessHandle ssh =
        ProcessHandle.of(Long.parseLong(Files.readString(root.resolve("pid")).strip()))
            .orElseThrow();
    pack.process().destroyForcibly();
    assertThat(ssh.onExit()).succeedsWithin(Duration.ofMinutes(1));
  }
}
