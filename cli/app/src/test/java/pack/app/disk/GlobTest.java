package pack.app.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.Folders;
import pack.api.Input;

class GlobTest {
  @TempDir Path root;

  private Layout layout() {
    return new Layout(new Folders(root, root.resolve("home")));
  }

  private Set<String> list(String pattern) throws IOException {
    var listing = new Listing(new Disk(layout()));
    listing.add(Input.of(pattern));
    return listing.files().keySet();
  }

  private void touch(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(root.resolve(name).getParent());
      Files.writeString(root.resolve(name), "");
    }
  }

  @Test
  void randomPatternsMatchAsTheirRegularExpressionsDo() throws IOException {
    List<String> files = List.of("ab", "ba", "a/a", "a/bb", "a/b/ab", "a/b/a/b", "b/ab/a", "b/b");
    touch(files.toArray(String[]::new));
    List<String> names = List.of("a", "b", "*", "**", "a*", "*b", "?", "?b", "*a*");
    var random = new Random(7);
    for (int round = 0; round < 1000; round++) {
      List<String> parts =
          random.ints(1 + random.nextInt(4), 0, names.size()).mapToObj(names::get).toList();
      String pattern = String.join("/", parts);
      String regex =
          parts.stream()
              .map(part ->
                  part.equals("**")
                      ? "([^/]+/)*"
                      : part.replace("*", "[^/]*").replace("?", "[^/]") + "/")
              .collect(Collectors.joining("", "", pattern.endsWith("**") ? ".+" : ".*"));
      List<String> expected = files.stream().filter(file -> (file + "/").matches(regex)).toList();
      assertThat(list(pattern)).as(pattern).containsExactlyInAnyOrderElementsOf(expected);
      Glob glob = Glob.of(Input.of(pattern), layout()).getFirst();
      assertThat(files.stream().filter(glob::covers)).as(pattern).isEqualTo(expected);
      for (String file : list(pattern)) {
        assertThat(glob.reaches(file, false)).as("%s reaches %s", pattern, file).isTrue();
        for (String above = Layout.parent(file); !above.isEmpty(); above = Layout.parent(above)) {
          assertThat(glob.reaches(above, true)).as("%s reaches %s/", pattern, above).isTrue();
        }
      }
    }
  }

  @Test
  void bracketsAreLiteralAndBracesChoose() throws IOException {
    touch("[1] тест/a.c", "[1] тест/a.h", "[1] тест/a.o", "1 тест/a.c", "{x}");
    assertThat(list("./[1] тест//*.{c,h}")).containsExactly("[1] тест/a.c", "[1] тест/a.h");
    assertThat(list("{x}")).containsExactly("{x}");
  }

  @Test
  void wildcardsPassOverStateLogsAndLoopsOfLinks() throws IOException {
    touch(".pack/state", "logs/LastPack.log", ".git/HEAD", "src/.hidden", "src/logs/a");
    Files.createSymbolicLink(root.resolve("src/loop"), root);
    Files.createSymbolicLink(root.resolve("src/broken"), root.resolve("nowhere"));
    assertThat(list("**")).containsExactly("src/.hidden", "src/logs/a");
    assertThat(list("logs/*")).containsExactly("logs/LastPack.log");
  }

  @Test
  void aDeepPatternDoesNotTakeEveryOutputForAFolder() {
    Glob glob = Glob.of(Input.of("**/*.c"), layout()).getFirst();
    assertThat(glob.reaches("out/app", false)).isFalse();
    assertThat(glob.reaches("out/generated", true)).isTrue();
  }
}
