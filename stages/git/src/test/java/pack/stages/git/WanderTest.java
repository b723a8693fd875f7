package pack.stages.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Takes a shallow submodule through random changes of mode while both its remotes grow. Every
 * commit adds a file of its own, so a merge must have exactly the files of both sides. {@code
 * -Dwander.seeds=N} tries more histories.
 */
@Tag("slow")
class WanderTest extends InWorld {
  private static final int STEPS = 8;

  private int files;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("wander.seeds", 2));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyStepEndsWhereGitWould(long seed) throws Exception {
    var random = new Random(new Random(seed).nextLong());
    Path fork = world.root.resolve("fork");
    world.git(world.root, "clone", "-q", "library", "fork");
    try (GitServer server = GitServer.http(world)) {
      boolean http = seed % 2 == 0;
      server.speaksVersion2 = seed % 4 != 2;
      Path lib = declare(http ? server.url("fork") : "../fork", "shallow = true");
      var upstream = new PullSettings.Upstream(http ? server.url("library") : "../library", "main");
      PullSettings merging = World.following("subreps/lib", "main", Optional.of(upstream));
      for (int step = 0; step < STEPS; step++) {
        grow(random.nextBoolean() ? fork : library, random);
        if (random.nextInt(4) == 0) {
          world.git(fork, "pull", "-q", "--no-rebase", "--no-edit");
        }
        switch (random.nextInt(step == 0 ? 3 : 4)) {
          case 0 -> {
            String pin = anyCommit(fork, random);
            world.git(project, "update-index", "--cacheinfo", "160000," + pin + ",subreps/lib");
            assertThat(world.pull().succeeds().lines()).hasSize(1);
            assertThat(world.head(lib)).isEqualTo(pin);
          }
          case 1 -> {
            assertThat(world.pull(World.latest()).succeeds().lines()).hasSize(1);
            assertThat(world.head(lib)).isEqualTo(world.head(fork));
          }
          case 2 -> {
            assertThat(world.pull(merging).succeeds().lines()).hasSize(1);
            assertUnion(lib, fork, library);
          }
          default -> assertUnion(world.trial(merging, "lib", "main").resolve("lib"), lib, library);
        }
        world.assertWhole(lib);
      }
      assertThat(world.git(lib, "status", "--porcelain")).isEmpty();
    }
  }

  private String anyCommit(Path repository, Random random) throws IOException {
    List<String> commits = world.git(repository, "rev-list", "HEAD").lines().toList();
    return commits.get(random.nextInt(commits.size()));
  }

  /** Adds a commit, or merges a side branch that left at any earlier one. */
  private void grow(Path repository, Random random) throws IOException {
    boolean side = random.nextInt(3) == 0;
    if (side) {
      world.git(repository, "switch", "-q", "--detach", anyCommit(repository, random));
    }
    String commit = world.commit(repository, "file" + files++, "x");
    if (side) {
      world.git(repository, "switch", "-q", "main");
      world.git(repository, "merge", "-q", "--no-edit", commit);
    }
  }

  private static void assertUnion(Path merged, Path one, Path other) {
    TreeSet<String> expected = listing(one);
    expected.addAll(listing(other));
    assertThat(listing(merged)).isEqualTo(expected);
  }

  private static TreeSet<String> listing(Path folder) {
    return new TreeSet<>(List.of(folder.toFile().list((_, name) -> !name.startsWith("."))));
  }
}
