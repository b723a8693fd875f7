package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GitmodulesTest extends InWorld {
  @ParameterizedTest
  @CsvSource({
    "lib, ../outside, leaves the work tree",
    "lib, subreps/../../outside, leaves the work tree",
    "lib, ABSOLUTE, leaves the work tree",
    "lib, ., leaves the work tree",
    "lib, .git/hooks, through .git",
    "lib, link/outside, through link",
    "../../../outside, subreps/lib, has a name that leaves"
  })
  void anEntryThatLeavesTheWorkTreeIsRefused(String name, String path, String why)
      throws Exception {
    declare("../library");
    Path outside = world.root.resolve("outside");
    Files.createSymbolicLink(project.resolve("link"), world.root);
    World.write(
        project.resolve(".gitmodules"),
        "[submodule \"%s\"]\npath = \"%s\"\nurl = ../library\n"
            .formatted(name, path.replace("ABSOLUTE", outside.toString())));
    world.pull().fails(".gitmodules: the submodule \"" + name + "\"", why);
    assertThat(outside).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "ssh://-oBatchMode=no/x, starts with a dash",
    "ext::true, cannot fetch",
    "ftp://SERVER/x, cannot fetch",
    "http://127.0.0.1:se/cret@SERVER/x, write / as %2F",
    "../../../../../x, climbs out of the superproject's own URL"
  })
  void aUrlThatIsNoRepositoryIsRefused(String url, String why) throws Exception {
    try (GitServer server = GitServer.http(world)) {
      String address = "127.0.0.1:" + server.port();
      world.environment.put("GIT_SSH_COMMAND", "false");
      world.git(project, "remote", "add", "origin", "http://me:secret@" + address + "/project");
      declare(url.replace("SERVER", address));
      assertThat(world.pull().fails(why).all()).doesNotContain("cret");
      assertThat(server.times).isEmpty();
    }
  }

  @Test
  void aByteOrderMarkAndCrLfChangeNothing() throws Exception {
    Path lib = declare("../library");
    World.write(
        project.resolve(".gitmodules"),
        "\uFEFF[submodule \"lib\"]\r\n\tpath = subreps/lib/\r\n\turl = ../library\r\n\tshallow = true\r\n");
    world.pull().succeeds();
    world.assertAt(lib, second());
    assertThat(world.isShallow(lib)).isTrue();
  }

  @Test
  void aSectionWithoutAPathIsPassedOver() throws Exception {
    Path lib = declare("../library");
    world.git(project, "config", "-f", ".gitmodules", "submodule.subreps.branch", "main");
    assertThat(world.pull().succeeds().lines()).hasSize(1);
    world.assertAt(lib, second());
  }

  @Test
  void aBrokenFileIsNamed() throws Exception {
    declare("../library", "shallow = perhaps");
    world.pull().fails(".gitmodules: ", "perhaps");
    World.write(project.resolve(".gitmodules"), "[submodule \"lib\n");
    world.pull().fails(".gitmodules: not a git configuration file");
    World.write(project.resolve(".gitmodules"), "[submodule \"x\"]\npath = x\n");
    world
        .pull()
        .succeeds()
        .says(
            "WARNING: .gitmodules: git records no commit for \"x\"",
            "the gitlink subreps/lib has no entry");
  }
}
