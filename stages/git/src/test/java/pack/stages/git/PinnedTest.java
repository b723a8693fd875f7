package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.util.FS;
import org.junit.jupiter.api.Test;

class PinnedTest extends InWorld {
  @Test
  void clonesNestedSubmodulesAsGitWould() throws Exception {
    Path outer = world.numbered("outer", 1);
    world.declare(outer, "deps/вложен #2", "../library", second());
    Path lib = declare("../library");
    Path checkout = world.declare(project, "subreps/outer", outer.toString(), world.head(outer));
    String before = world.head(project);

    World.Run first =
        world.pull().succeeds().says("subreps/lib: cloned at " + second().substring(0, 10));

    world.assertAt(lib, second());
    world.assertAt(checkout.resolve("deps/вложен #2"), second());
    world.assertAt(project, before);
    assertThat(world.git(project, "submodule", "status", "--recursive"))
        .hasLineCount(3)
        .doesNotContainPattern("(?m)^[-+U]");
    assertThat(world.id(lib, "origin/main")).isEqualTo(world.head(library));
    assertThat(first.lines())
        .containsExactly(
            "subreps/lib: at its pinned commit",
            "subreps/outer: at its pinned commit",
            "subreps/outer/deps/вложен #2: at its pinned commit");

    Files.move(library, library.resolveSibling("out of reach"));
    assertThat(world.pull().succeeds().says("already at").lines()).isEqualTo(first.lines());
  }

  @Test
  void followsThePinAndCountsWhatCameIn() throws Exception {
    Path lib = checkedOut();
    String tip = world.commit(library, "new/file", "x");
    pinTip();
    world
        .pull()
        .succeeds()
        .says(second().substring(0, 10) + " -> " + tip.substring(0, 10) + ", 2 commits came in");
    world.assertAt(lib, tip);

    world.pin(project, "subreps/lib", second());
    assertThat(world.pull().succeeds().says("0 commits came in, 2 left behind").lines()).hasSize(1);
    world.assertAt(lib, second());
  }

  @Test
  void commitsOfOneSecondAreCountedRight() throws Exception {
    world.tick = 0;
    world.emptyCommits(library, 30);
    world.declare(project, "subreps/lib", "../library", world.head(library));
    world.pull().succeeds();
    world.git(library, "reset", "-q", "--hard", "main~15");
    world.commit(library, "n", "rewritten");
    pinTip();
    world.pull().succeeds().says("1 commit came in, 15 left behind");
  }

  @Test
  void aShallowSubmoduleStaysShallowWhicheverWayThePinMoves() throws Exception {
    String old = second();
    world.commit(library, "n", "4");
    String fifth = world.commit(library, "n", "5");
    Path lib =
        world.declare(
            project, "subreps/lib", "../library", world.id(library, "main~1"), "shallow = true");
    world.pull().succeeds();
    assertThat(world.git(lib, "rev-list", "--count", "--all")).isEqualTo("1");

    world.commit(library, "n", "6");
    pinTip();
    world.pull().succeeds().says("2 commits came in");
    assertThat(world.id(lib, "HEAD~1")).isEqualTo(fifth);

    world.pin(project, "subreps/lib", old);
    assertThat(world.pull().succeeds().says("cannot count").lines()).hasSize(1);
    world.assertAt(lib, old);
    assertThat(world.git(lib, "rev-list", "--count", "HEAD")).isEqualTo("1");
  }

  @Test
  void aMergeOfAnOldBranchIsNotMiscountedInAShallowSubmodule() throws Exception {
    Path lib =
        world.declare(project, "subreps/lib", "../library", world.head(library), "shallow = true");
    world.pull().succeeds();
    world.git(library, "switch", "-q", "-c", "topic", "main~2");
    world.commit(library, "topic", "x");
    world.git(library, "switch", "-q", "main");
    world.git(library, "merge", "-q", "--no-edit", "topic");
    pinTip();
    world.pull().succeeds().says("cannot count");
    world.assertAt(lib, world.head(library));
  }

  @Test
  void latestTakesEachTipForOneRun() throws Exception {
    world.git(library, "branch", "stable", "main~2");
    Path lib = checkedOut("shallow = true");
    Path stable =
        world.declare(project, "subreps/stable", "../library", second(), "branch = stable");
    String before = world.head(project);

    world.pull(World.latest()).succeeds().says("1 commit came in", "at the tip of \"stable\"");
    world.assertAt(lib, world.head(library));
    world.assertAt(stable, world.id(library, "stable"));
    assertThat(world.head(project)).isEqualTo(before);
    assertThat(world.git(project, "diff", "--cached")).isEmpty();

    assertThat(world.pull().succeeds().lines()).hasSize(2);
    world.assertAt(project, before);
  }

  @Test
  void tracksABranchThroughARewrite() throws Exception {
    Path lib = declare("../library");
    PullSettings track = World.following("subreps/lib", "main", Optional.empty());
    world.pull(track).succeeds();
    world.git(library, "commit", "--amend", "-m", "Reworded");
    assertThat(world.pull(track).succeeds().says("1 commit came in, 1 left behind").lines())
        .hasSize(1);
    world.assertAt(lib, world.head(library));

    world
        .pull(World.following("subreps/lib", "mian", Optional.empty()))
        .fails("has no branch \"mian\". Did you mean \"main\"?");
    world
        .pull(World.following("subreps/lob", "main", Optional.empty()))
        .fails("pipeline.yaml:7:9", "Did you mean \"subreps/lib\"?");
    world
        .pull(World.following("subreps/lib/inner", "main", Optional.empty()))
        .fails("is not a submodule");
    world
        .pull(World.following("subreps/lib", "a..b", Optional.empty()))
        .fails("cannot be the name of a git branch");
  }

  @Test
  void aLinkedWorktreeGetsItsOwnRepositories() throws Exception {
    Path lib = checkedOut();
    Path linked = world.root.resolve("linked");
    world.git(project, "worktree", "add", "-q", linked.toString());
    world.pin(linked, "subreps/lib", world.head(library));

    world.pull(linked, PullSettings.defaults()).succeeds();

    world.assertAt(linked.resolve("subreps/lib"), world.head(library));
    world.assertAt(lib, second());
    assertThat(world.git(linked, "status", "--porcelain")).isEmpty();
    assertThat(world.git(linked.resolve("subreps/lib"), "rev-parse", "--absolute-git-dir"))
        .endsWith(".git/worktrees/linked/modules/subreps/lib");
  }

  @Test
  void aChangedUrlIsFollowedAndAMirrorIsRespected() throws Exception {
    Path lib = declare("../library");
    world.git(project, "submodule", "update", "--init");
    Path moved = Files.move(library, library.resolveSibling("moved"));
    world.commit(moved, "n", "4");
    world.git(project, "config", "-f", ".gitmodules", "submodule.subreps/lib.url", "../moved");
    world.pull(World.latest()).succeeds();
    world.assertAt(lib, world.head(moved));
    assertThat(world.git(lib, "remote", "get-url", "origin")).isEqualTo(moved.toString());

    Path mirror = Files.move(moved, library.resolveSibling("mirror"));
    world.commit(mirror, "n", "5");
    world.git(project, "config", "submodule.subreps/lib.url", mirror.toString());
    world.pull(World.latest()).succeeds();
    world.assertAt(lib, world.head(mirror));
  }

  @Test
  void aRelativeUrlStartsFromTheRemoteOfTheSuperproject() throws Exception {
    declare("../library");
    Path clone = world.root.resolve("elsewhere/deeper/clone");
    world.git(world.root, "clone", "-q", project.toString(), clone.toString());
    world.pull(clone, PullSettings.defaults()).succeeds();
    world.assertAt(clone.resolve("subreps/lib"), second());
  }

  @Test
  void fileUrlsAndScpAddressesAreReadAsGitReadsThem() throws Exception {
    Path lib = declare("file://" + library);
    Path escaped = world.declare(project, "escaped", library.toUri().toString(), second());
    Path scp = world.declare(project, "scp", "git@localhost:" + library, second());
    // In place of ssh: runs the last argument here.
    world.environment.put("GIT_SSH_COMMAND", "f() { for c; do :; done; sh -c \"$c\"; }; f");
    world.pull().succeeds();
    for (Path each : List.of(lib, escaped, scp)) {
      world.assertAt(each, second());
    }
  }

  @Test
  void insteadOfCountsFromHomeAndFromTheEnvironment() throws Exception {
    Path lib = declare("nowhere/library");
    world.pull().fails("cannot fetch from", "nowhere/library");
    assertThat(lib).isEmptyDirectory();
    assertThat(world.git(project, "status", "--porcelain")).isEmpty();

    world.git(project, "config", "--global", "url." + world.root + "/.insteadOf", "nowhere/");
    world.pull().succeeds();

    Files.delete(world.root.resolve("home/.gitconfig"));
    world.environment.putAll(
        Map.of(
            "GIT_CONFIG_COUNT",
            "1",
            "GIT_CONFIG_KEY_0",
            "url." + world.root + "/.insteadOf",
            "GIT_CONFIG_VALUE_0",
            "nowhere/"));
    world.pull(World.latest()).succeeds();
    world.assertAt(lib, world.head(library));
  }

  @Test
  void oneFailureCostsTheOthersNothing() throws Exception {
    Path lib = declare("../library");
    world.declare(project, "subreps/bad", "../library", "1".repeat(40));
    Path skipped = world.declare(project, "subreps/none", "../absent", second(), "update = none");
    world.pull().fails("subreps/bad: ", "does not have the pinned commit 1111");
    world.assertAt(lib, second());
    assertThat(skipped).isEmptyDirectory();
  }

  @Test
  void aFolderWithoutGitHasNothingToPull() throws Exception {
    Path plain = Files.createDirectory(world.root.resolve("plain"));
    assertThat(world.pull(plain, PullSettings.defaults()).succeeds().lines())
        .containsExactly("There are no git submodules here");
    world.pull(plain, World.latest()).says("WARNING: --latest has nothing to pull");
  }

  @Test
  void jgitMeasuresNoFileSystem() throws Exception {
    checkedOut();
    assertThat(FS.getFileStoreAttributes(project).getFsTimestampResolution()).hasSeconds(2);
    assertThat(world.root.resolve("home/.config").toFile().list()).containsExactly("git");
  }
}
