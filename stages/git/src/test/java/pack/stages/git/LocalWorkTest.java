package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.stages.git.repo.Git;

class LocalWorkTest extends InWorld {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "edited",
        "staged",
        "deleted",
        "untracked",
        "ignored",
        "file for folder",
        "folder for file"
      })
  void workInTheWayStopsTheUpdate(String kind) throws Exception {
    Path lib = checkedOut();
    world.commit(library, "docs/new", "theirs");
    pinTip();
    String file =
        switch (kind) {
          case "untracked", "ignored" -> "docs/new";
          case "file for folder" -> "docs";
          case "folder for file" -> "docs/new/mine";
          default -> "n";
        };
    World.write(lib.resolve(file), "mine");
    switch (kind) {
      case "staged" -> world.git(lib, "add", file);
      case "deleted" -> Files.delete(lib.resolve(file));
      case "ignored" -> World.write(lib.resolve(".gitignore"), "docs/");
      default -> {}
    }
    String before = world.state(lib);

    world.pull().fails("would overwrite local changes to:\n  " + file.split("/")[0]);

    assertThat(world.state(lib)).isEqualTo(before);
    if (!kind.equals("deleted")) {
      assertThat(lib.resolve(file)).hasContent("mine");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--assume-unchanged", "--skip-worktree"})
  void anEditThatGitWasToldToOverlookIsNotLost(String mark) throws Exception {
    Path lib = checkedOut();
    pinTip();
    world.git(lib, "update-index", mark, "n");
    World.write(lib.resolve("n"), "mine");
    world.pull().fails("'n' not uptodate");
    assertThat(lib.resolve("n")).hasContent("mine");
    assertThat(world.findings(project)).singleElement().asString().startsWith("NOTE at ");
  }

  @Test
  void editsToOtherFilesComeAlong() throws Exception {
    world.commit(library, "kept", "theirs");
    Path lib = world.declare(project, "subreps/lib", "../library", world.head(library));
    world.pull().succeeds();
    World.write(lib.resolve("kept"), "mine");
    World.write(lib.resolve("notes"), "mine");
    String tip = world.commit(library, "n", "4");
    pinTip();

    world.pull().succeeds().says("NOTE: subreps/lib: has uncommitted edits");

    assertThat(world.head(lib)).isEqualTo(tip);
    assertThat(world.git(lib, "status", "--porcelain")).isEqualTo("M kept\n?? notes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"other", "deps/inner", "deps/inner/n", "deps"})
  void workInANestedSubmoduleSurvivesItsRemoval(String newFile) throws Exception {
    Path inner = world.numbered("inner", 1);
    world.declare(library, "deps/inner", "../inner", world.head(inner));
    Path lib = world.declare(project, "subreps/lib", "../library", world.head(library));
    world.pull().succeeds();
    World.write(lib.resolve("deps/inner/n"), "mine");
    world.git(library, "rm", "-q", "deps/inner");
    Git.discard(library.resolve("deps"));
    world.commit(library, newFile, "theirs");
    pinTip();
    String before = world.state(lib);

    World.Run run = world.pull();

    assertThat(lib.resolve("deps/inner/n")).hasContent("mine");
    if (newFile.startsWith("deps")) {
      run.fails("would overwrite local changes to:\n  deps/inner");
      assertThat(world.state(lib)).isEqualTo(before);
    } else {
      run.succeeds();
      assertThat(world.head(lib)).isEqualTo(world.head(library));
    }
  }

  @Test
  void commitsOnADetachedHeadGetABranch() throws Exception {
    Path lib = checkedOut("shallow = true");
    String mine = world.commit(lib, "mine", "x");
    String branch = "pack-saved-" + mine.substring(0, 10);
    world.pull().succeeds().says("kept on the branch " + branch);
    world.assertAt(lib, second());
    assertThat(world.id(lib, branch)).isEqualTo(mine);
  }

  @Test
  void aLocalBranchIsNotMoved() throws Exception {
    Path lib = checkedOut();
    world.git(lib, "switch", "-c", "work");
    String mine = world.commit(lib, "mine", "x");
    assertThat(world.pull().succeeds().lines()).hasSize(1);
    world.assertAt(lib, second());
    assertThat(world.id(lib, "work")).isEqualTo(mine);
  }

  @Test
  void aMergeUnderWayIsLeftAlone() throws Exception {
    Path lib = checkedOut();
    world.commit(lib, "mine", "x");
    world.git(lib, "merge", "--no-commit", "origin/main");
    world.pull().fails("under way");
    assertThat(world.id(lib, "MERGE_HEAD")).isEqualTo(world.head(library));
  }

  @Test
  void aFolderOfPlainFilesIsNotReplaced() throws Exception {
    Path lib = declare("../library");
    World.write(lib.resolve("n"), "mine");
    world.pull().fails("is no git checkout");
    assertThat(lib.resolve("n")).hasContent("mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"index", "HEAD", "shallow"})
  void aStaleLockIsNamed(String file) throws Exception {
    Path lib = checkedOut("shallow = true");
    pinTip();
    Path lock = Files.createFile(project.resolve(".git/modules/subreps/lib/" + file + ".lock"));
    world.pull().fails(lock.toString(), "delete the file");
    Files.delete(lock);
    world.assertAt(lib, second());
    world.pull().succeeds();
  }

  @Test
  void deinitIsUndoneWithItsBranchesIntact() throws Exception {
    Path lib = checkedOut();
    world.git(lib, "switch", "-c", "work");
    String mine = world.commit(lib, "mine", "x");
    world.git(project, "submodule", "deinit", "-f", "subreps/lib");
    world.pull().succeeds();
    world.assertAt(lib, second());
    assertThat(world.id(lib, "work")).isEqualTo(mine);
    assertThat(world.git(project, "submodule", "status")).startsWith(second());
  }

  @Test
  void aCloneThatWasKilledIsFinished() throws Exception {
    Path lib = checkedOut();
    Path gitDir = project.resolve(".git/modules/subreps/lib");
    Files.delete(gitDir.resolve("index"));
    Files.delete(lib.resolve("n"));
    world.pull().succeeds();
    world.assertAt(lib, second());

    Files.delete(lib.resolve("n"));
    Files.move(gitDir, gitDir.resolveSibling(".lib.pack-new"));
    World.write(project.resolve("subreps/.lib.pack-new/half"), "x");
    world.pull().succeeds();
    world.assertAt(lib, second());
    assertThat(world.git(project, "status", "--porcelain")).isEmpty();
  }

  @Test
  void aDeepeningThatWasKilledIsMended() throws Exception {
    Path lib = checkedOut("shallow = true");
    Path shallow = project.resolve(".git/modules/subreps/lib/shallow");
    Files.move(shallow, shallow.resolveSibling("shallow.before-fetch"));
    world.pull().succeeds();
    world.assertAt(lib, second());
  }
}
