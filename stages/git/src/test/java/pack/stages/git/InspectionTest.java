package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class InspectionTest extends InWorld {
  private List<String> findings() {
    return world.findings(project);
  }

  @Test
  void theDoctorSaysWhereEachSubmoduleIs() throws Exception {
    assertThat(findings()).containsExactly("NOTE there are no git submodules here");
    declare("../library");
    assertThat(findings()).containsExactly("NOTE not checked out; pack --stages Pull updates it");
    world.pull().succeeds();
    assertThat(findings()).singleElement().asString().matches("OK at \\w+, its pinned commit");
    pinTip();
    assertThat(findings()).singleElement().asString().matches("NOTE at \\w+ but pinned to .*");
    Files.createFile(project.resolve(".git/modules/subreps/lib/index.lock"));
    assertThat(findings()).singleElement().asString().matches("PROBLEM the lock file .*");
  }

  @Test
  void aShallowSubmoduleThatLostItsBoundaryIsNoticedAndMended() throws Exception {
    Path lib = checkedOut("shallow = true");
    Files.delete(project.resolve(".git/modules/subreps/lib/shallow"));
    assertThat(findings())
        .singleElement()
        .asString()
        .matches("PROBLEM .* is missing; pack --stages Pull mends it.*");
    world.pull().succeeds();
    world.assertAt(lib, second());
    assertThat(findings()).singleElement().asString().startsWith("OK");
  }
}
