package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TrialTest extends InWorld {
  private Path attempt(String submodule, String ref) throws Exception {
    return world.trial(PullSettings.defaults(), submodule, ref);
  }

  @Test
  void aForkLooksForAPullRequestUpstream() throws Exception {
    Path fork = world.root.resolve("fork");
    world.git(world.root, "clone", "-q", "library", "fork");
    world.git(fork, "update-ref", "refs/pull/1/head", world.commit(fork, "ours", "x"));
    world.git(library, "switch", "-q", "--detach", "main~2");
    world.git(library, "update-ref", "refs/pull/1/head", world.commit(library, "theirs", "x"));
    Path lib = declare("../fork", "shallow = true");
    world.pull().succeeds();
    String before = world.state(lib);

    Path export =
        world.trial(
            World.following(
                "subreps/lib",
                "main",
                Optional.of(new PullSettings.Upstream("../library", "main"))),
            "lib",
            "refs/pull/1/head");

    assertThat(export.resolve("lib").toFile().list())
        .containsExactlyInAnyOrder("n", "theirs", ".pack-try");
    assertThat(export.resolve("lib/n")).hasContent("2");
    assertThat(export.resolve("lib/.pack-try"))
        .hasContent("commit " + second() + "\nmerged " + world.head(library));
    assertThat(world.state(lib)).isEqualTo(before);
    world.assertWhole(lib);
  }

  @Test
  void aSecondTrialReplacesTheFirstAndNotWhatItLinksTo() throws Exception {
    Path inner = world.numbered("inner", 1);
    world.declare(library, "inner", "../inner", world.head(inner));
    Path lib = world.declare(project, "subreps/lib", "../library", world.head(library));
    Path beside = world.declare(project, "subreps/beside", "../inner", world.head(inner));
    world.pull().succeeds();
    world.git(library, "switch", "-q", "-c", "topic");
    world.commit(library, "first", "x");
    assertThat(attempt("lib", "topic").resolve("lib/first")).exists();

    world.git(library, "reset", "-q", "--hard", "main");
    Path export = attempt("subreps/lib/", "topic");

    assertThat(export.resolve("lib/first")).doesNotExist();
    assertThat(export.resolve("lib/inner")).isSymbolicLink();
    assertThat(export.resolve("beside/n")).hasContent("1");
    world.assertAt(beside, world.head(inner));
    world.assertAt(lib.resolve("inner"), world.head(inner));
  }

  @Test
  void anExportThatWasEditedIsNotReplaced() throws Exception {
    checkedOut();
    Path first = attempt("lib", "main");
    World.write(first.resolve("lib/n"), "mine");
    Files.setLastModifiedTime(first.resolve("lib/n"), FileTime.from(Instant.now().plusSeconds(1)));
    World.write(first.resolveSibling("lib-main-2/notes"), "mine");

    assertThat(attempt("lib", "main")).hasFileName("lib-main-3");

    assertThat(first.resolve("lib/n")).hasContent("mine");
    assertThat(first.resolveSibling("lib-main-2/notes")).hasContent("mine");
  }

  @Test
  void aShallowSubmoduleWithALongHistoryStaysSound() throws Exception {
    world.emptyCommits(library, 50);
    Path lib =
        world.declare(project, "subreps/lib", "../library", world.head(library), "shallow = true");
    world.pull().succeeds();
    world.git(library, "switch", "-q", "-c", "change");
    world.commit(library, "one", "x");
    world.commit(library, "two", "x");
    assertThat(attempt("lib", "change").resolve("lib/two")).exists();
    world.assertAt(lib, world.id(library, "main"));
  }

  @Test
  void aBranchThatWasNeverPushedCanBeTried() throws Exception {
    Path lib = checkedOut();
    world.git(lib, "switch", "-q", "-c", "mine");
    world.commit(lib, "idea", "x");
    world.pull().succeeds();
    assertThat(attempt("lib", "mine").resolve("lib/idea")).hasContent("x");
    world.assertAt(lib, second());
  }

  @Test
  void whatCannotBeTriedIsNamed() throws Exception {
    declare("../library");
    assertThatThrownBy(() -> attempt("lib", "main")).hasMessageContaining("is not checked out");
    world.pull().succeeds();
    assertThatThrownBy(() -> attempt("subreps/lob", "main"))
        .hasMessageContaining("Did you mean \"subreps/lib\"?");
    assertThatThrownBy(() -> attempt("lib", "../x")).hasMessageContaining("cannot be the name");
    assertThat(project.resolve("out")).doesNotExist();
  }
}
