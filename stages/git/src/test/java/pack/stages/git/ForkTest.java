package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library is upstream; the fork left it after the second commit. */
class ForkTest extends InWorld {
  private static final PullSettings FORK =
      World.following(
          "subreps/lib", "custom", Optional.of(new PullSettings.Upstream("../library", "main")));

  private Path fork;

  @BeforeEach
  void makeFork() throws IOException {
    fork = world.root.resolve("fork");
    world.git(world.root, "clone", "-q", "library", "fork");
    world.git(fork, "switch", "-q", "-c", "custom", second());
    world.commit(fork, "custom", "1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void mergesUpstreamIntoTheFork(boolean shallow) throws Exception {
    Path lib = declare("../fork", "shallow = " + shallow);
    String refs = world.git(fork, "for-each-ref") + world.git(library, "for-each-ref");
    String superproject = world.head(project);

    World.Run first = world.pull(FORK).succeeds();

    assertMerged(lib);
    assertThat(world.git(fork, "for-each-ref") + world.git(library, "for-each-ref"))
        .isEqualTo(refs);
    assertThat(world.head(project)).isEqualTo(superproject);
    assertThat(world.pull(FORK).says("already at").lines()).isEqualTo(first.lines());

    world.commit(fork, "custom", "2");
    world.commit(library, "n", "4");
    assertThat(world.pull(FORK).says("3 commits came in").lines()).isEqualTo(first.lines());
    assertMerged(lib);

    Path other = world.root.resolve("other");
    world.git(world.root, "clone", "-q", "project", "other");
    world.pull(other, FORK).succeeds();
    assertThat(world.head(other.resolve("subreps/lib"))).isEqualTo(world.head(lib));
  }

  private void assertMerged(Path lib) throws IOException {
    world.assertAt(lib, world.id(lib, "custom"));
    assertThat(world.git(lib, "branch", "--show-current")).isEqualTo("custom");
    assertThat(world.id(lib, "HEAD^@")).isEqualTo(world.head(fork) + "\n" + world.head(library));
    assertThat(lib.resolve("n")).hasSameTextualContentAs(library.resolve("n"));
    assertThat(lib.resolve("custom")).hasSameTextualContentAs(fork.resolve("custom"));
  }

  @Test
  void aConflictNamesTheFilesAndChangesNothing() throws Exception {
    Path lib = declare("../fork");
    world.pull(FORK).succeeds();
    world.commit(fork, "both/файл", "ours");
    world.commit(library, "both/файл", "theirs");
    world.commit(fork, "n", "ours");
    World.write(lib.resolve("scratch"), "mine");
    String before = world.state(lib);

    world.pull(FORK).fails("merging upstream's \"main\"", "conflicts in:\n  both/файл\n  n\n");

    assertThat(world.state(lib)).isEqualTo(before);
    world.assertWhole(lib);
  }

  @Test
  void unpushedCommitsStayInTheBranch() throws Exception {
    Path lib = declare("../fork", "shallow = true");
    world.pull(FORK).succeeds();
    String mine = world.commit(lib, "mine", "x");
    for (String round : List.of("4", "5")) {
      world.commit(fork, "custom", round);
      world.commit(library, "n", round);
      world.pull(FORK).succeeds();
      assertThat(world.git(lib, "rev-list", "refs/heads/custom"))
          .contains(mine, world.head(fork), world.head(library));
    }
    world.assertAt(lib, world.id(lib, "custom"));
  }

  @Test
  void aForkThatWasRewrittenIsTakenAsItIs() throws Exception {
    Path lib = declare("../fork");
    world.pull(FORK).succeeds();
    world.git(fork, "reset", "-q", "--hard", "HEAD~1");
    world.commit(fork, "custom", "rewritten");
    world.pull(FORK).succeeds();
    assertMerged(lib);
  }

  @Test
  void anUnrelatedUpstreamIsRefused() throws Exception {
    Path lib = declare("../fork", "shallow = true");
    world.numbered("stranger", 2);
    world
        .pull(
            World.following(
                "subreps/lib",
                "custom",
                Optional.of(new PullSettings.Upstream("../stranger", "main"))))
        .fails("no commit in common");
    assertThat(lib).isEmptyDirectory();
  }
}
