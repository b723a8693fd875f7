package pack.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyTest {
  private static final Folders HERE = new Folders(Path.of("/here"), Path.of("/pack"));

  private record Pair(Object left, Object right) {}

  private static Object value(Random random, int depth) {
    List<String> texts = List.of("", "a", "b", "a, b", "1", "s1:a", "[", ";", "true");
    return switch (random.nextInt(depth == 0 ? 4 : 9)) {
      case 0 -> texts.get(random.nextInt(texts.size()));
      case 1 -> random.nextInt(2);
      case 2 -> random.nextBoolean();
      case 3 -> Path.of(texts.get(random.nextInt(texts.size())));
      case 4 -> random.nextBoolean() ? Optional.empty() : Optional.of(value(random, depth - 1));
      case 5 -> new Pair(value(random, depth - 1), value(random, depth - 1));
      case 6 -> Map.of("k", value(random, depth - 1), "l", value(random, depth - 1));
      default -> Stream.generate(() -> value(random, depth - 1)).limit(random.nextInt(3)).toList();
    };
  }

  @Test
  void twoValuesHaveOneKeyOnlyIfTheyAreEqual() {
    var random = new Random(5);
    var byKey = new HashMap<String, Object>();
    var values = new HashSet<Object>();
    for (int round = 0; round < 20_000; round++) {
      Object value = value(random, 3);
      values.add(value);
      assertThat(byKey.computeIfAbsent(Key.of(value, HERE), _ -> value)).isEqualTo(value);
    }
    assertThat(byKey).hasSameSizeAs(values);
  }

  @Test
  void aKeyIsTheSameInAnotherFolderAndOnAnotherLine() {
    var there = new Folders(Path.of("/clone"), Path.of("/opt/pack"));
    assertThat(
            Key.of(
                List.of(
                    Path.of("/here/a"),
                    Path.of("/pack/b"),
                    new Located<>("x", new Place("p", 1, 1))),
                HERE))
        .isEqualTo(
            Key.of(
                List.of(
                    Path.of("/clone/a"),
                    Path.of("/opt/pack/b"),
                    new Located<>("x", new Place("p", 9, 2))),
                there));
  }

  @Test
  void aValueThatCannotBeComparedIsRefused() {
    assertThatThrownBy(() -> Key.of(List.of(new Object()), HERE))
        .hasMessageContaining("cannot be part of a key");
  }
}
