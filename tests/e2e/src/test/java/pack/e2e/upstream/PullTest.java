package pack.e2e.upstream;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;
import pack.e2e.Result;

/** PullUpstream and {@code pack try}, with a stage after them that reads the submodules. */
class PullTest {
  private static final String PIPELINE =
      """
      version: 1
      vars: {subreps: subreps}
      stages:
        Join:
          type: exec
          after: [PullUpstream]
          with:
            run: cat "$subreps"/*/*.txt > out/joined
            inputs: ["${subreps}/*/*.txt"]
            outputs: [out/joined]
        PullUpstream:
          type: git-submodules
          default: false
      """;

  private Path root;
  private Git upstream;
  private Git top;
  private Git spec;
  private Project project;
  private String pin;

  @BeforeEach
  void makeRepositories(@TempDir Path temporary) throws Exception {
    root = temporary.resolve("мир #1 [a]");
    upstream = Git.init(root.resolve("upstream"));
    upstream.commit("a.txt", "old\n");
    pin = upstream.commit("a.txt", "a1\n");
    Git other = Git.init(root.resolve("other"));
    top = Git.init(root.resolve("project"));
    top.commit(".gitignore", "/out\n/logs\n/.pack\n/pipeline.yaml\n");
    top.declare("subreps/прочее", "../other", other.commit("z.txt", "z\n"));
    spec = top.declare("subreps/spec", "../upstream", pin);
    project = top.files().env("LC_ALL", "C").pipeline(PIPELINE);
  }

  @Test
  void latestMovesTheSubmodulesForOneRun() throws Exception {
    String tip = upstream.commit("a.txt", "a2\n");
    String superproject = top.head();

    project.pack("--stages", "all").succeeds().prints("cloned at " + pin.substring(0, 10));
    String log = project.log();
    assertThat(project.read("out/joined")).isEqualTo("a1\nz\n");
    assertThat(log).contains("PullUpstream: subreps/прочее: at its pinned commit");

    project
        .pack("--stages", "all", "--latest", "--strict")
        .succeeds()
        .prints(pin.substring(0, 10) + " -> " + tip.substring(0, 10) + ", 1 commit came in");
    assertThat(project.read("out/joined")).isEqualTo("a2\nz\n");

    project.pack("--stages", "all").succeeds();
    assertThat(project.log()).isEqualTo(log);
    assertThat(top.head()).isEqualTo(superproject);
    assertThat(top.run("status", "--porcelain")).isEmpty();

    project.pack("clean", "all").succeeds();
    assertThat(spec.state()).startsWith("# branch.oid " + pin);

    top.run("update-index", "--cacheinfo", "160000," + "1".repeat(40) + ",subreps/spec");
    Result absent = project.pack("--stages", "all").exits(1);
    assertThat(absent.prints("does not have the pinned commit").all()).doesNotContain("\tat ");
  }

  @Test
  void aConflictInAForkFailsTheStageAndChangesNothing() throws Exception {
    upstream.run("clone", "-q", ".", "../fork");
    Git fork = Git.at(root.resolve("fork"));
    fork.run("switch", "-q", "-c", "custom");
    fork.commit("b.txt", "ours\n");
    upstream.commit("a.txt", "a2\n");
    top.run("config", "-f", ".gitmodules", "submodule.subreps/spec.url", "../fork");
    project.pipeline(
        PIPELINE
            + """
                with:
                  submodules:
                    subreps/spec: {branch: custom, merge: {url: ../upstream, branch: main}}
            """);

    project.pack("--stages", "all").succeeds();
    assertThat(project.read("out/joined")).isEqualTo("a2\nours\nz\n");

    upstream.commit("b.txt", "theirs\n");
    String before = spec.state();
    project.pack("--stages", "all").exits(1).prints("conflicts in:", "  b.txt");
    assertThat(project.log()).endsWith("Packing failed: PullUpstream\n");
    assertThat(spec.state()).isEqualTo(before);
  }

  @Test
  void aPullRequestIsPackedWithoutTouchingTheSubmodule() throws Exception {
    upstream.run("switch", "-q", "--detach", "main~1");
    upstream.run("update-ref", "refs/pull/7/head", upstream.commit("b.txt", "proposed\n"));
    upstream.run("branch", "clash", upstream.commit("a.txt", "clash\n"));
    upstream.run("switch", "-q", "main");
    project.pack("--stages", "PullUpstream").succeeds();
    spec.files().write("a.txt", "my edit\n");
    String before = spec.state();

    String folder = project.pack("try", "spec", "refs/pull/7/head").succeeds().out().strip();
    project.pack("--var", "subreps=" + folder).succeeds();
    assertThat(project.read("out/joined")).isEqualTo("a1\nproposed\nz\n");

    Result clash = project.pack("try", "subreps/spec", "clash").exits(1);
    assertThat(clash.err()).contains("conflicts in:\n  a.txt");
    assertThat(clash.out()).isEmpty();
    project.pack("try", "spec", "refs/pull/8/head").exits(2).prints("is not in");
    assertThat(spec.state()).isEqualTo(before);
  }
}
