package pack.app.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.Folders;
import pack.api.TestResult;
import pack.app.disk.Layout;

class StoreTest {
  @TempDir Path root;

  private static TaskRecord record(int number) {
    return new TaskRecord(
        List.of(new Fact(Fact.Kind.INPUT, "ф" + number, Digest.of("x" + number))),
        new Lines.Inline("Pline\n"),
        List.of(new TestResult("t", "p", TestResult.Status.SKIPPED, number, "why", "out", "diff")),
        true);
  }

  @Test
  void aDamagedJournalNeverGivesAWrongRecord() throws IOException {
    var layout = new Layout(new Folders(root, root));
    Path file = Files.createDirectories(layout.state()).resolve("p.state");
    try (var store = new Store(layout, "p")) {
      store.open();
      for (int i = 0; i < 5; i++) {
        store.finish("T" + i, record(i));
      }
    }
    assertThat(new Store(layout, "p").record("T4")).contains(record(4));
    byte[] whole = Files.readAllBytes(file);
    var random = new Random(3);
    for (int round = 0; round < 300; round++) {
      byte[] damaged = whole.clone();
      if (random.nextBoolean()) {
        damaged = Arrays.copyOf(whole, random.nextInt(whole.length));
      } else {
        damaged[random.nextInt(whole.length)] ^= (byte) (1 << random.nextInt(8));
      }
      Files.write(file, damaged);
      try (var store = new Store(layout, "p")) {
        assertThat(store.record("T4")).isEmpty();
        for (int i = 0; i < 4; i++) {
          assertThat(store.record("T" + i)).isIn(Optional.empty(), Optional.of(record(i)));
        }
        store.open();
        store.finish("later", record(9));
      }
      assertThat(new Store(layout, "p").record("later")).contains(record(9));
    }
  }
}
