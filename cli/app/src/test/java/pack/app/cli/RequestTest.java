package pack.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RequestTest {
  @Test
  void whateverIsReadWithoutPicocliIsReadAsPicocliReadsIt() {
    List<String> words =
        List.of(
            "--stages",
            "--stages=A",
            "--stages=",
            "--skip",
            "A",
            "a b",
            "-j",
            "-j2",
            "-j=2",
            "-jk",
            "--jobs=3",
            "-k",
            "-kn",
            "-n",
            "--only",
            "--only=false",
            "--var",
            "x=1",
            "--var=x=2",
            "-C",
            "-Cd",
            "-f",
            "--",
            "-",
            "",
            "@file",
            "\"q\"",
            "clean",
            "--stage");
    var random = new Random(4);
    int plain = 0;
    for (int round = 0; round < 5000; round++) {
      List<String> line =
          random.ints(random.nextInt(5), 0, words.size()).mapToObj(words::get).toList();
      Optional<Request> request = Request.plain(line);
      if (request.isPresent() && !line.isEmpty()) {
        plain++;
        assertThat(request.get())
            .as("%s", line)
            .isEqualTo(
                Options.request(
                    Options.parser(Options.root()).parseArgs(line.toArray(String[]::new))));
      }
    }
    assertThat(plain).isGreaterThan(300);
  }
}
