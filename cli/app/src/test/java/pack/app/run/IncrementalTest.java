package pack.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.app.disk.FileTrees;
import pack.testkit.Project;

/** Random graphs and random edits, on a real disk, against a clean build and a plain model. */
@Tag("slow")
class IncrementalTest {
  private static final int TASKS = 8;

  @TempDir Path scratch;

  private record Spec(List<String> inputs, int salt, boolean folder) {}

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aRerunEqualsACleanBuildAndRunsNothingElse(int seed) throws Exception {
    var random = new Random(seed);
    Path root = scratch.resolve("work");
    var specs = new ArrayList<Spec>();
    for (int i = 0; i < TASKS; i++) {
      specs.add(spec(i, random));
      write(root.resolve(source(random)), "start");
    }
    var lastSeen = new HashMap<Integer, String>();
    var lastWritten = new HashMap<Integer, Map<String, String>>();
    for (int round = 0; round < 25; round++) {
      for (int edits = random.nextInt(3); round > 0 && edits > 0; edits--) {
        edit(root, specs, random);
      }
      Map<String, String> before = files(root, "out");
      Set<String> ran = build(root, specs, 1 + random.nextInt(4));

      var expected = new HashSet<String>();
      for (int i = 0; i < TASKS; i++) {
        String seen = specs.get(i) + " " + seenBy(root, specs.get(i));
        if (!seen.equals(lastSeen.put(i, seen))
            | !outputOf(i, before).equals(lastWritten.put(i, outputOf(i, files(root, "out"))))) {
          expected.add("T" + i);
        }
      }
      assertThat(ran).as("round %d", round).isEqualTo(expected);

      Path clean = scratch.resolve("clean" + round);
      for (var source : files(root, "src").entrySet()) {
        write(clean.resolve(source.getKey()), source.getValue());
      }
      assertThat(build(clean, specs, 1)).hasSize(TASKS);
      assertThat(files(root, "out")).isEqualTo(files(clean, "out"));
      assertThat(root.resolve("logs/LastPack.log"))
          .hasSameBinaryContentAs(clean.resolve("logs/LastPack.log"));
    }
  }

  private static String source(Random random) {
    return "src/d" + random.nextInt(3) + "/f" + random.nextInt(3);
  }

  private static Spec spec(int number, Random random) {
    var inputs = new ArrayList<String>();
    for (int count = 1 + random.nextInt(3); count > 0; count--) {
      inputs.add(
          switch (random.nextInt(number == 0 ? 2 : 4)) {
            case 0 -> source(random);
            case 1 -> "src/d" + random.nextInt(3) + "/*";
            default -> "out/t" + random.nextInt(number);
          });
    }
    return new Spec(inputs, random.nextInt(3), random.nextBoolean());
  }

  private static void edit(Path root, List<Spec> specs, Random random) throws IOException {
    Path file = root.resolve(source(random));
    int task = random.nextInt(TASKS);
    Path output = root.resolve("out/t" + task);
    switch (Files.exists(file) ? random.nextInt(8) : 0) {
      case 0 -> write(file, "v" + random.nextInt(3));
      case 1 -> {
        FileTime modified = Files.getLastModifiedTime(file);
        write(file, String.valueOf(random.nextInt(10)).repeat((int) Files.size(file)));
        Files.setLastModifiedTime(file, modified);
      }
      case 2 -> Files.setLastModifiedTime(file, FileTime.fromMillis(random.nextInt(1 << 30)));
      case 3 -> Files.delete(file);
      case 4 ->
          Files.move(
              file,
              file.resolveSibling("g" + random.nextInt(3)),
              StandardCopyOption.REPLACE_EXISTING);
      case 5 -> FileTrees.delete(output);
      case 6 -> write(Files.isDirectory(output) ? output.resolve("extra") : output, "edited");
      default -> {
        Spec other = spec(task, random);
        specs.set(task, new Spec(other.inputs, other.salt, specs.get(task).folder));
      }
    }
  }

  private static Map<String, String> seenBy(Path root, Spec spec) throws IOException {
    var seen = new TreeMap<String, String>();
    for (String input : spec.inputs) {
      seen.putAll(files(root, input.replace("/*", "")));
    }
    return seen;
  }

  private static Map<String, String> outputOf(int task, Map<String, String> all) {
    var own = new TreeMap<>(all);
    own.keySet().removeIf(name -> !name.startsWith("out/t" + task));
    return own;
  }

  private static Map<String, String> files(Path root, String name) throws IOException {
    var files = new TreeMap<String, String>();
    try (Stream<Path> all =
        Files.exists(root.resolve(name)) ? Files.walk(root.resolve(name)) : Stream.empty()) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(root.relativize(file).toString(), Files.readString(file));
      }
    }
    return files;
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  /** Returns the tasks that ran. The stages are written last first, so that order must be found. */
  private static Set<String> build(Path root, List<Spec> specs, int jobs) throws Exception {
    var yaml = new StringBuilder("stages:\n");
    for (int i = TASKS - 1; i >= 0; i--) {
      Spec spec = specs.get(i);
      yaml.append(
          "  T%d: {type: digest, with: {inputs: %s, output: out/t%d, salt: %d, folder: %b}}\n"
              .formatted(i, spec.inputs, i, spec.salt, spec.folder));
    }
    write(root.resolve("pipeline.yaml"), yaml.toString());
    return Set.copyOf(new Project(root).pack("-j" + jobs).succeeds().ran());
  }
}
