package pack.stages.opencl.known;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.Folders;
import pack.api.Log;
import pack.api.TestResult;
import pack.api.TestResult.Standing;
import pack.api.TestResult.Status;
import pack.support.NamePattern;

/** Updates of lists that several platforms share, on random lists and random runs. */
class ListUpdateTest {
  private static final List<Status> STATUSES =
      List.of(Status.PASSED, Status.FAILED, Status.CRASHED, Status.TIMED_OUT, Status.SKIPPED);
  private static final List<String> TESTS = List.of("s/a", "s/a, b", "s/c");
  private static final List<Named> PLATFORMS =
      List.of(new Named("pocl"), new Named("pocl #2"), new Named("gpu / 0: X"));

  private record Named(String name) implements Subject {
    @Override
    public boolean matches(String pattern) {
      return NamePattern.among(pattern, PLATFORMS.stream().map(Named::name).toList()).test(name);
    }

    @Override
    public List<String> shortNames() {
      return List.of(name.substring(0, 3));
    }
  }

  private static final class Quiet implements Log {
    @Override
    public void line(String text) {}

    @Override
    public void note(String text) {}

    @Override
    public void warning(String text) {}

    @Override
    public void error(String text) {}

    @Override
    public void progress(String text) {}
  }

  @Test
  void theListsSayWhatRanAndKeepWhatDidNot(@TempDir Path root) throws Exception {
    var random = new Random(12);
    var folders = new Folders(root, root);
    for (int round = 0; round < 150; round++) {
      Path folder = Files.createDirectory(root.resolve("ci" + round));
      for (String pattern : List.of("*", "poc", "pocl", "elsewhere")) {
        var text = new StringBuilder("# " + pattern + "\n");
        TESTS.stream()
            .filter(_ -> random.nextInt(3) == 0)
            .forEach(
                test -> text.append(test + "," + Kind.values()[random.nextInt(3)].word() + "\n"));
        Files.writeString(folder.resolve(pattern + "-fails.txt"), text);
      }
      List<ListFile> before = ListFile.in(folder, folders);
      String foreign = Files.readString(folder.resolve("elsewhere-fails.txt"));
      var results = new ArrayList<TestResult>();
      for (Named platform : PLATFORMS) {
        for (String test : TESTS) {
          Status status = STATUSES.get(random.nextInt(STATUSES.size()));
          results.add(
              TestResult.of(test, platform.name, status)
                  .withStanding(status.isFailure() ? Standing.KNOWN : Standing.PLAIN));
        }
      }

      new ListUpdate(folder, PLATFORMS, folders).apply(results, new Quiet());

      List<ListFile> after = ListFile.in(folder, folders);
      for (TestResult test : results) {
        var platform = new Named(test.platform());
        List<Kind> expected =
            test.status() == Status.SKIPPED
                ? Known.of(before, platform).about(test.name()).kinds()
                : Kind.of(test.status()).stream().toList();
        assertThat(Set.copyOf(Known.of(after, platform).about(test.name()).kinds()))
            .as("round %d, %s", round, test)
            .isEqualTo(Set.copyOf(expected));
      }
      assertThat(folder.resolve("elsewhere-fails.txt")).hasContent(foreign);
      assertThat(folder.resolve("poc-fails.txt")).content().startsWith("# poc\n");
    }
  }
}
