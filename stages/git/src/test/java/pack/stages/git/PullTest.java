package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pack.testkit.Project;
import pack.testkit.Result;

/** PullUpstream and {@code pack try}, with a stage after them that reads the submodules. */
class PullTest extends InWorld {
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

  private Project pack;
  private Path spec;
  private String pin;

  @BeforeEach
  void declareSubmodules() throws Exception {
    pin = world.commit(library, "a.txt", "a1\n");
    Path other = world.init("other");
    world.commit(project, ".gitignore", "/out\n/logs\n/.pack\n/pipeline.yaml\n");
    world.declare(project, "subreps/прочее", "../other", world.commit(other, "z.txt", "z\n"));
    spec = world.declare(project, "subreps/spec", "../library", pin, "shallow = true");
    pack = new Project(project).pipeline(PIPELINE);
  }

  @Test
  void latestMovesTheSubmodulesForOneRun() throws Exception {
    String tip = world.commit(library, "a.txt", "a2\n");
    String superproject = world.head(project);

    pack.pack("--stages", "all").succeeds().prints("cloned at " + pin.substring(0, 10));
    String log = pack.log();
    assertThat(pack.read("out/joined")).isEqualTo("a1\nz\n");
    assertThat(log).contains("PullUpstream: subreps/прочее: at its pinned commit");

    pack.pack("--stages", "all", "--latest", "--strict")
        .succeeds()
        .prints(pin.substring(0, 10) + " -> " + tip.substring(0, 10) + ", 1 commit came in");
    assertThat(pack.read("out/joined")).isEqualTo("a2\nz\n");

    pack.pack("--stages", "all").succeeds();
    assertThat(pack.log()).isEqualTo(log);
    world.assertAt(project, superproject);

    pack.pack("clean", "all").succeeds();
    world.assertAt(spec, pin);

    world.pin(project, "subreps/spec", "1".repeat(40));
    Result absent = pack.pack("--stages", "all").exits(1);
    assertThat(absent.prints("does not have the pinned commit").all()).doesNotContain("\tat ");
  }

  @Test
  void aConflictInAForkFailsTheStageAndChangesNothing() throws Exception {
    Path fork = world.root.resolve("fork");
    world.git(world.root, "clone", "-q", "library", "fork");
    world.git(fork, "switch", "-q", "-c", "custom");
    world.commit(fork, "b.txt", "ours\n");
    world.commit(library, "a.txt", "a2\n");
    world.git(project, "config", "-f", ".gitmodules", "submodule.subreps/spec.url", "../fork");
    pack.pipeline(
        PIPELINE
            + """
                with:
                  submodules:
                    subreps/spec: {branch: custom, merge: {url: ../library, branch: main}}
            """);

    pack.pack("--stages", "all").succeeds();
    assertThat(pack.read("out/joined")).isEqualTo("a2\nours\nz\n");

    world.commit(library, "b.txt", "theirs\n");
    String before = world.state(spec);
    pack.pack("--stages", "all").exits(1).prints("conflicts in:", "  b.txt");
    assertThat(pack.log()).endsWith("Packing failed: PullUpstream\n");
    assertThat(world.state(spec)).isEqualTo(before);
    world.assertWhole(spec);
  }

  @Test
  void aPullRequestIsPackedWithoutTouchingTheSubmodule() throws Exception {
    world.git(library, "switch", "-q", "--detach", "main~1");
    world.git(
        library, "update-ref", "refs/pull/7/head", world.commit(library, "b.txt", "proposed\n"));
    world.git(library, "branch", "clash", world.commit(library, "a.txt", "clash\n"));
    world.git(library, "switch", "-q", "main");
    pack.pack("--stages", "PullUpstream").succeeds();
    World.write(spec.resolve("a.txt"), "my edit\n");
    String before = world.state(spec);

    String folder = pack.pack("try", "spec", "refs/pull/7/head").succeeds().out().strip();
    pack.pack("--var", "subreps=" + folder).succeeds();
    assertThat(pack.read("out/joined")).isEqualTo("a1\nproposed\nz\n");

    Result clash = pack.pack("try", "subreps/spec", "clash").exits(1);
    assertThat(clash.err()).contains("conflicts in:\n  a.txt");
    assertThat(clash.out()).isEmpty();
    pack.pack("try", "spec", "refs/pull/8/head").exits(2).prints("is not in");
    assertThat(world.state(spec)).isEqualTo(before);
    world.assertWhole(spec);
  }
}
