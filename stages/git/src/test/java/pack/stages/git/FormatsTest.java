package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.api.Processes;
import pack.stages.git.repo.Unwatched;

/** Repositories as git leaves them, beyond the plain kind. */
@Tag("slow")
class FormatsTest extends InWorld {
  private static final String LIB = "subreps/lib";

  /** A library with a folder that a sparse checkout keeps and one that it leaves out. */
  private Path cloned(String format) throws Exception {
    switch (format) {
      case "sha256" -> world.environment.put("GIT_DEFAULT_HASH", "sha256");
      case "reftable" -> {
        world.useRecentGit();
        world.environment.put("GIT_DEFAULT_REF_FORMAT", "reftable");
      }
      default -> {}
    }
    project = world.init("made");
    library = world.init("spec");
    world.git(library, "config", "uploadpack.allowFilter", "true");
    world.commit(library, "book/page", "1");
    world.commit(library, "xml/api", "1");
    world.commit(project, "elsewhere/file", "x");
    Path lib = project.resolve(LIB);
    String url = library.toUri().toString();
    switch (format) {
      case "blob:none", "tree:0" ->
          world.git(project, "clone", "-q", "--filter=" + format, url, LIB);
      case "linked" -> {
        world.git(world.root, "clone", "-q", url, "main-tree");
        world.git(
            world.root.resolve("main-tree"), "worktree", "add", "-q", "--detach", lib.toString());
      }
      default -> world.git(project, "clone", "-q", url, LIB);
    }
    world.declare(project, LIB, url, world.head(library));
    switch (format) {
      case "split" -> {
        world.git(project, "update-index", "--split-index");
        world.git(lib, "update-index", "--split-index");
      }
      case "sparse" -> {
        world.git(project, "sparse-checkout", "set", "--sparse-index");
        world.git(lib, "sparse-checkout", "set", "--sparse-index", "xml");
      }
      default -> {}
    }
    return lib;
  }

  private World.Run pull(PullSettings settings) throws Exception {
    return world.pull(project, settings);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sha256", "sparse", "blob:none"})
  void aPinIsFollowedAndNoEditIsLost(String format) throws Exception {
    Path lib = cloned(format);
    world.commit(library, "book/new", "2");
    String tip = world.commit(library, "xml/api", "2");
    world.git(project, "update-index", "--cacheinfo", "160000," + tip + "," + LIB);
    World.write(lib.resolve("xml/api"), "mine");
    String before = world.state(lib);

    pull(PullSettings.defaults()).fails("would overwrite local changes to:\n  xml/api");
    assertThat(world.state(lib)).isEqualTo(before);

    World.write(lib.resolve("xml/api"), "1");
    pull(PullSettings.defaults()).succeeds().says("2 commits came in");
    world.assertAt(lib, tip);
    assertThat(lib.resolve("xml/api")).hasContent("2");
    boolean sparse = format.equals("sparse");
    assertThat(Files.exists(lib.resolve("book"))).isNotEqualTo(sparse);
    assertThat(Files.exists(project.resolve("elsewhere"))).isNotEqualTo(sparse);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sha256", "split", "sparse", "blob:none", "tree:0", "reftable", "linked"})
  void everyModeWorksInEveryFormat(String format) throws Exception {
    Path lib = cloned(format);
    world.git(lib, "switch", "-q", "--detach");
    String mine = world.commit(lib, "xml/mine", "x");
    String tip = world.commit(library, "xml/api", "2");
    pull(World.latest()).succeeds().says("1 commit came in, 1 left behind");
    world.assertAt(lib, tip);
    assertThat(world.id(lib, "pack-saved-" + mine.substring(0, 10))).isEqualTo(mine);

    world.git(library, "switch", "-q", "-c", "custom", "main~1");
    String custom = world.commit(library, "xml/custom", "x");
    world.git(library, "switch", "-q", "-c", "clash");
    world.commit(library, "xml/api", "clash");
    var console = world.console(project, PullSettings.defaults());
    assertThat(new Trial(console, world.environment).run("lib", "clash")).isOne();
    assertThat(console.said().toString()).contains("conflicts in:\n  xml/api");
    assertThat(new Trial(console, world.environment).run("lib", "custom")).isZero();
    Path export = Path.of(console.printed().toString().strip());
    assertThat(export.resolve("lib/xml").toFile().list())
        .containsExactlyInAnyOrder("api", "custom");
    world.assertAt(lib, tip);

    var upstream = new PullSettings.Upstream(library.toUri().toString(), "main");
    pull(World.following(LIB, "custom", Optional.of(upstream))).succeeds();
    assertThat(world.id(lib, "custom^@")).isEqualTo(custom + "\n" + tip);
    assertThat(world.git(lib, "branch", "--show-current")).isEqualTo("custom");
    world.assertAt(lib, world.id(lib, "custom"));
    assertThat(world.findings(project)).singleElement().asString().startsWith("NOTE at ");
  }

  @Test
  void aFileThatAPartialCloneLacksIsFetchedByTheCallersProcesses() throws Exception {
    world.commit(library, "n", "4");
    world.git(library, "config", "uploadpack.allowFilter", "true");
    world.git(project, "clone", "-q", "--filter=blob:none", library.toUri().toString(), LIB);
    var started = new ArrayList<String>();
    Processes watched =
        command -> {
          started.addAll(command.argv());
          return new Unwatched().start(command);
        };
    assertThat(
            new AnyRepositories()
                .read(project.resolve(LIB + "/n"), "main~3", watched)
                .orElseThrow())
        .asString()
        .isEqualTo("1");
    assertThat(started).contains("cat-file");
  }

  @Test
  void aFirstCloneBySha256IsShallow() throws Exception {
    world.environment.put("GIT_DEFAULT_HASH", "sha256");
    project = world.init("made");
    library = world.numbered("spec", 3);
    String pin = world.id(library, "main~1");
    Path lib = world.declare(project, LIB, "../spec", pin, "shallow = true");
    world.environment.remove("GIT_DEFAULT_HASH");
    pull(PullSettings.defaults()).succeeds();
    world.assertAt(lib, pin);
    assertThat(world.git(lib, "rev-list", "--count", "--all")).isEqualTo("1");
  }

  @Test
  void withoutGitThePlainKindWorksAndAnotherIsNamed() throws Exception {
    Path lib = declare("../library");
    world.environment.put("PATH", world.root.toString());
    world.pull().succeeds();
    world.assertAt(lib, second());
    world.git(lib, "update-index", "--split-index");
    world.pull().fails("has a split or sparse index", "none on the PATH", "Install a recent git");
  }

  @Test
  void aConditionalIncludeCountsWhereItApplies() throws Exception {
    Path lib = declare("nowhere/library");
    Path mirrors = world.root.resolve("home/mirrors");
    world.git(
        project,
        "config",
        "-f",
        mirrors.toString(),
        "url." + world.root + "/.insteadOf",
        "nowhere/");
    world.git(project, "config", "--global", "includeIf.gitdir:**/other/.path", "mirrors");
    world.pull().fails("nowhere/library");
    world.git(project, "config", "--global", "includeIf.gitdir:**/project/.path", "mirrors");
    world.pull().succeeds();
    world.assertAt(lib, second());
  }

  @Test
  void aBranchThatAnotherWorkTreeIsOnIsNotMoved() throws Exception {
    Path lib = checkedOut();
    world.git(lib, "worktree", "add", "-q", "-b", "custom", world.root.resolve("mine").toString());
    world.git(library, "branch", "custom");
    world
        .pull(
            World.following(
                LIB, "custom", Optional.of(new PullSettings.Upstream("../library", "main"))))
        .fails("custom is checked out in another work tree");
    world.assertAt(world.root.resolve("mine"), second());
  }
}
