package pack.app.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.TestResult;

/** The local cache, and a shared folder. */
class CacheTest {
  @TempDir Path temp;
  private Path folder;
  private Clone one;
  private Clone other;

  @BeforeEach
  void makeClones() throws IOException {
    folder = temp.resolve("shared");
    one = new Clone(temp.resolve("one"));
    other = new Clone(temp.resolve("other")).sharing(folder);
  }

  @Test
  void restoresFilesModesLinksFoldersAndLines() throws IOException {
    one.sharing(folder).write("out/a/é b.txt", "text").write("out/run", "#!").write("out/nil", "");
    Path out = one.root.resolve("out");
    Files.setPosixFilePermissions(out.resolve("run"), PosixFilePermissions.fromString("rwxr-xr-x"));
    Files.createSymbolicLink(out.resolve("link"), Path.of("../nowhere"));
    Files.createDirectory(out.resolve("empty"));
    Item made = Item.at(out, one.root).orElseThrow();
    one.keep("task");

    for (Clone clone : List.of(one, other)) {
      assertThat(clone.restore("task").orElseThrow().lines()).isEqualTo("Pmade task\n");
      assertThat(Item.at(clone.root.resolve("out"), clone.root)).contains(made);
      assertThat(clone.root.resolve("out/run")).isExecutable();
      assertThat(Files.isExecutable(clone.root.resolve("out/nil"))).isFalse();
      assertThat(clone.restore("another task")).isEmpty();
      assertThat(clone.notes).isEmpty();
    }
  }

  @Test
  void aLinkThatSpellsOutTheWorkspaceIsNotKept() throws IOException {
    one.write("out/a", "a");
    Files.createSymbolicLink(one.root.resolve("out/link"), one.root.resolve("out/a"));
    one.keep("task");
    assertThat(one.restore("task")).isEmpty();
  }

  @Test
  void entriesOfOneKeyAreToldApartByWhatTheirDepfilesListed() throws IOException {
    one.sharing(folder);
    one.write("a.h", "1").write("out/o", "a1").keep("task", "a.h");
    one.write("a.h", "2").write("b.h", "1").write("out/o", "a2 b1").keep("task", "a.h", "b.h");
    one.write("a.h", "3").write("out/o", "a3").keep("task", "a.h");

    for (Clone clone : List.of(one, other)) {
      for (String[] was : new String[][] {{"1", "a1"}, {"2", "a2 b1"}, {"3", "a3"}}) {
        clone.write("a.h", was[0]).write("b.h", "1").restore("task").orElseThrow();
        assertThat(clone.read("out/o")).isEqualTo(was[1]);
      }
      assertThat(clone.write("a.h", "2").write("b.h", "2").restore("task")).isEmpty();
      Files.delete(clone.root.resolve("a.h"));
      assertThat(clone.restore("task")).isEmpty();
    }
  }

  @Test
  void testResultsAreNeitherGivenToASharedCacheNorTakenFromOne() throws IOException {
    var tests = List.of(TestResult.of("t", "p", TestResult.Status.PASSED).withOutput("said"));
    one.sharing(folder).write("out/o", "o").keep("task", tests);
    assertThat(one.restore("task").orElseThrow().tests()).isEqualTo(tests);
    assertThat(folder).doesNotExist();

    plant(Map.of("out", new Item.Folder(new TreeMap<>())), tests);
    assertThat(other.restore("task")).isEmpty();
  }

  @Test
  void aReadOnlyCacheIsReadAndNeverChanged() throws IOException {
    one.sharing(folder).write("out/o", "o").keep("task");
    List<Path> files = Clone.files(folder);
    for (Path file : files) {
      Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
    }
    other.shared = Optional.of(Address.of(folder.toString(), temp, true));

    assertThat(other.restore("task")).isPresent();
    other.write("out/o", "new").keep("new task");

    assertThat(Clone.files(folder)).isEqualTo(files);
    assertThat(files).allMatch(file -> file.toFile().lastModified() == 1000);
  }

  @Test
  void anyFileThatIsCutShortOrChangedIsRefusedWithOneNoteAndThenMended() throws IOException {
    var random = new Random(13);
    for (int round = 0; round < 12; round++) {
      Path shared = temp.resolve("shared" + round);
      Clone writer = new Clone(temp.resolve("writer" + round)).sharing(shared);
      writer.write("out/a", "first").write("out/b/c", "second").keep("task");
      boolean local = round % 2 == 0;
      Clone reader = local ? writer : new Clone(temp.resolve("reader" + round)).sharing(shared);
      if (local) {
        reader.shared = Optional.empty();
      }
      List<Path> files = new ArrayList<>(Clone.files(local ? writer.store() : shared));
      files.remove(writer.store().resolve("size"));
      Path victim = files.get(random.nextInt(files.size()));
      byte[] bytes = Files.readAllBytes(victim);
      if (random.nextBoolean()) {
        bytes = Arrays.copyOf(bytes, random.nextInt(bytes.length));
      } else {
        // The start of an ActionResult is for the server alone.
        bytes[bytes.length - 1 - random.nextInt(Math.min(bytes.length, 300))] ^= 1;
      }
      Files.write(victim, bytes);

      assertThat(reader.restore("task")).as("%s", victim).isEmpty();
      assertThat(reader.root.resolve("out")).doesNotExist();
      assertThat(reader.notes).hasSize(1);

      try (Cache cache = reader.open()) {
        reader.restore("task", cache);
        reader.write("out/a", "first").write("out/b/c", "second");
        cache.keep(
            Clone.key("task"), reader.slots(), new Result("", List.of(), new TreeMap<>()), true);
      }
      Clone next = local ? reader : new Clone(temp.resolve("next" + round)).sharing(shared);
      assertThat(next.restore("task")).isPresent();
    }
  }

  @Test
  void anEntryUnderAnotherTasksKeyIsRefused() throws IOException {
    one.sharing(folder).write("out/o", "o").keep("task");
    Files.copy(folder.resolve("ac/" + Clone.key("task")), folder.resolve("ac/" + Clone.key("two")));
    assertThat(other.restore("two")).isEmpty();
    assertThat(other.notes).singleElement().asString().contains("another task");
  }

  @Test
  void anEvictedBlobIsAMissWithoutANote() throws IOException {
    one.sharing(folder).write("out/o", "o").keep("task");
    Files.delete(Clone.files(folder.resolve("cas")).getFirst());
    assertThat(other.restore("task")).isEmpty();
    assertThat(other.notes).isEmpty();
  }

  @Test
  void anEntryWritesNothingOutsideTheOutputs() throws IOException {
    one.sharing(folder).write("out/o", "o").keep("blob");
    Item file = Item.at(one.root.resolve("out/o"), one.root).orElseThrow();
    Item up = new Item.Link(other.root.toString());
    Item empty = new Item.Folder(new TreeMap<>());
    List<Map<String, Item>> entries =
        List.of(
            Map.of("escaped", file),
            Map.of("out", empty, "escaped", file),
            Map.of("out", up),
            Map.of("out", holding(Map.of("../escaped", file))),
            Map.of("out", holding(Map.of("..", holding(Map.of("escaped", file))))),
            Map.of("out", holding(Map.of(other.root + "/escaped", file))),
            Map.of("out", holding(Map.of("link", up, "link/escaped", file))),
            Map.of("out", holding(Map.of("link", up, "link/", holding(Map.of("escaped", file))))),
            Map.of("out", holding(Map.of("/", file, "\0", file))),
            Map.of("out", holding(Map.of("o", new Item.File(new Blob("../size", 8), false)))));
    for (Map<String, Item> outputs : entries) {
      other.notes.clear();
      plant(outputs, List.of());
      assertThat(other.restore("task")).as("%s", outputs).isEmpty();
      assertThat(other.notes).hasSize(1);
      assertThat(other.root.toFile().list()).containsOnly(".pack");
    }
  }

  private static Item holding(Map<String, Item> items) {
    return new Item.Folder(new TreeMap<>(items));
  }

  private void plant(Map<String, Item> outputs, List<TestResult> tests) throws IOException {
    var entry =
        new Entry(new TreeMap<>(outputs), new Result("", tests, new TreeMap<>()), List.of(), true);
    String key = Clone.key("task");
    Files.write(
        Files.createDirectories(folder.resolve("ac")).resolve(key), ActionResult.write(key, entry));
  }

  @Test
  void theLeastRecentlyUsedGoFirst() throws IOException {
    one.size = 100_000;
    for (String name : List.of("a", "b", "c")) {
      one.write("out/o", name.repeat(24_000)).keep(name);
      age();
    }
    one.restore("a").orElseThrow();
    one.write("out/o", "d".repeat(24_000)).keep("d");

    assertThat(stored()).isLessThanOrEqualTo(one.size);
    assertThat(List.of("a", "b", "c", "d").stream().filter(this::isKept))
        .containsExactly("a", "c", "d");
  }

  @Test
  void whatAKilledRunLeftIsCountedByTheNext() throws IOException {
    one.size = 100_000;
    one.write("out/o", "first").keep("first");
    Cache killed = one.open();
    for (String name : List.of("a", "b", "c", "d", "e")) {
      one.write("out/o", name.repeat(24_000));
      killed.keep(Clone.key(name), one.slots(), new Result("", List.of(), new TreeMap<>()), true);
    }
    one.write(".pack/cache/tmp/half", "half a blob").write("out/o", "last").keep("last");

    assertThat(stored()).isLessThanOrEqualTo(one.size);
    assertThat(one.store().resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void outputsLargerThanTheCacheEvictNothing() throws IOException {
    one.size = 100_000;
    one.write("out/o", "small").keep("small");
    one.write("out/o", "x".repeat(100_001)).keep("large");
    assertThat(List.of("small", "large").stream().filter(this::isKept)).containsExactly("small");
  }

  private boolean isKept(String name) {
    try {
      return one.restore(name).isPresent();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private long stored() throws IOException {
    return Clone.files(one.store()).stream().mapToLong(file -> file.toFile().length()).sum();
  }

  private void age() throws IOException {
    for (Path file : Clone.files(one.store())) {
      Files.setLastModifiedTime(file, FileTime.fromMillis(file.toFile().lastModified() - 60_000));
    }
  }

  @Test
  void writersOfOneKeyAtOnceLeaveOnlyWholeEntries() throws Exception {
    var runs = new ArrayList<Callable<List<String>>>();
    for (String name : List.of("a", "b", "c")) {
      runs.add(() -> {
        var notes = new ArrayList<String>();
        for (int round = 0; round < 4; round++) {
          String text = (name + round).repeat(20_000);
          Clone writer = new Clone(temp.resolve(name + round)).sharing(folder);
          writer.write("out/x", text + "x").write("out/y", text + "y").keep("task");
          Clone reader = new Clone(temp.resolve(name + round + "-reader")).sharing(folder);
          reader.restore("task").orElseThrow();
          assertThat(reader.read("out/x").replace('x', 'y')).isEqualTo(reader.read("out/y"));
          notes.addAll(writer.notes);
          notes.addAll(reader.notes);
        }
        return notes;
      });
    }
    try (var threads = Executors.newCachedThreadPool()) {
      for (var run : threads.invokeAll(runs)) {
        assertThat(run.get()).isEmpty();
      }
    }
  }
}
