package pack.app.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.app.host.Handles;

class ClaimTest {
  @TempDir Path folder;

  @Test
  void itWaitsForALivingProcessAndForAnotherMachineButNotForTheDead() throws Exception {
    String machine;
    try (Claim first = Claim.take(folder, claim -> {})) {
      machine = first.file().getFileName().toString().replaceFirst(".*@", "@");
    }
    Process rival = new ProcessBuilder("sleep", "600").start();
    Path living = Files.createFile(folder.resolve(Handles.name(rival.toHandle()) + machine));
    Path remote = Files.createFile(folder.resolve("1-1@elsewhere"));
    var awaited = new ArrayList<Path>();
    Claim.Obstacle clear =
        claim -> {
          awaited.add(claim);
          if (claim.equals(living)) {
            rival.destroyForcibly().onExit().join();
          } else {
            Files.delete(claim);
          }
        };
    try (Claim claim = Claim.take(folder, clear)) {
      assertThat(awaited).containsExactlyInAnyOrder(living, remote);
      assertThat(folder.toFile().list()).containsExactly(claim.file().getFileName().toString());
    }
    assertThat(folder).isEmptyDirectory();
  }
}
