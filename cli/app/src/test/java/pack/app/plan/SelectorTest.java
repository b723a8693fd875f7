package pack.app.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SelectorTest {
  @Test
  void namesComeBackWhateverJoinsThem() {
    List<String> names = List.of("A", "Two words", "T[a+b]", "T[x,[y]]", "Сборка");
    List<String> joints = List.of("+", ",", " + ", ", ", ",,");
    var random = new Random(5);
    for (int round = 0; round < 200; round++) {
      List<String> picked =
          random.ints(1 + random.nextInt(5), 0, names.size()).mapToObj(names::get).toList();
      String text =
          picked.stream()
              .map(name -> name + joints.get(random.nextInt(joints.size())))
              .collect(Collectors.joining());
      assertThat(Selector.split(text)).as(text).isEqualTo(picked);
    }
  }
}
