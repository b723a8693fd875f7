package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Updates that stop half way. A filter that fails at the file "m" stops the checkout there. */
class CutShortTest extends InWorld {
  private Path lib;
  private String tip;

  @BeforeEach
  void stopHalfWay() throws Exception {
    world.commit(library, ".gitattributes", "m filter=gate");
    world.commit(library, "a", "old");
    world.commit(library, "folder/inside", "old");
    lib = world.declare(project, "subreps/lib", "../library", world.commit(library, "kept", "old"));
    world.pull().succeeds();
    world.git(library, "rm", "-q", "folder/inside");
    for (String file : List.of("a", "b", "folder", "m", "n")) {
      World.write(library.resolve(file), "new");
    }
    world.git(library, "add", ".");
    tip = world.commit(library, "z", "new");
    pinTip();
    world.git(lib, "config", "filter.gate.required", "true");
    world.git(lib, "config", "filter.gate.clean", "cat");
    world.git(lib, "config", "filter.gate.smudge", "false");
    world.pull().fails("gate");
    assertThat(lib.resolve("b")).hasContent("new");
    assertThat(lib.resolve("n")).hasContent("3");
    world.git(lib, "config", "--remove-section", "filter.gate");
  }

  @Test
  void theNextRunFinishesItAndKeepsEditsElsewhere() throws Exception {
    assertThat(world.findings(project)).singleElement().asString().contains("cut short");
    World.write(lib.resolve("kept"), "mine");
    World.write(lib.resolve("b"), "");
    World.write(lib.resolve("._n123.tmp"), "ne");

    world.pull().succeeds().says("finished the update that was cut short");

    assertThat(world.head(lib)).isEqualTo(tip);
    assertThat(world.git(lib, "status", "--porcelain")).isEqualTo("M kept");
    assertThat(world.git(lib, "branch")).doesNotContain("pack-saved");
  }

  @Test
  void whatAPersonHasWrittenSinceIsNamed() throws Exception {
    for (String file : List.of("a", "n", "z")) {
      World.write(lib.resolve(file), "ne");
    }
    world.pull().fails("was cut short", "local changes to:\n  a\n  n\n  z\n");
    for (String file : List.of("a", "n", "z")) {
      assertThat(lib.resolve(file)).hasContent("ne");
      Files.delete(lib.resolve(file));
    }
    Path lock = Files.createFile(project.resolve(".git/modules/subreps/lib/index.lock"));
    world.pull().fails(lock + " exists");
    Files.delete(lock);
    world.pull().succeeds();
    world.assertAt(lib, tip);
  }
}
