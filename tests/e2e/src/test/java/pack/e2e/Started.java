package pack.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;

/** A process that a test has started, and the files that take its output. */
public record Started(Process process, Path out, Path err) {
  /** Only a guard against a hang: no test measures speed. */
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  public Result finish() throws IOException, InterruptedException {
    boolean ended = process.waitFor(PATIENCE);
    if (!ended) {
      process.destroyForcibly().waitFor();
    }
    var result = new Result(process.exitValue(), text(out), text(err));
    Files.delete(out);
    Files.delete(err);
    assertThat(ended).as("the process ends; it printed:%n%s", result.all()).isTrue();
    return result;
  }

  /** What it has printed so far. */
  public String printed() throws IOException {
    return text(out) + text(err);
  }

  /** Waits until the condition holds, and fails if the process ends first. */
  public void await(Callable<Boolean> condition) throws Exception {
    Instant end = Instant.now().plus(PATIENCE);
    while (true) {
      boolean waiting = process.isAlive() && Instant.now().isBefore(end);
      if (condition.call()) {
        return;
      }
      assertThat(waiting).as("still running; it printed:%n%s", printed()).isTrue();
      Thread.sleep(10);
    }
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
