package pack.app.report.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final StringWriter shown = new StringWriter();
  private final AtomicLong clock = new AtomicLong();

  private Console console(Console.Level level) {
    var out = new PrintWriter(shown);
    return new Console(out, out, level, false, clock::get);
  }

  private void pass(int seconds, Console console) {
    for (int second = 1; second <= seconds; second++) {
      clock.set(TimeUnit.SECONDS.toNanos(second));
      console.display(List.of("[0/2] " + second + "s", "  A  1s"));
    }
  }

  @Test
  void inAPipeASilentRunShowsThatItIsAliveLessAndLessOften() {
    pass(100, console(Console.Level.NORMAL));
    assertThat(shown.toString().lines())
        .containsExactly(
            "[0/2] 5s | A 1s",
            "[0/2] 15s | A 1s",
            "[0/2] 35s | A 1s",
            "[0/2] 65s | A 1s",
            "[0/2] 95s | A 1s");
  }

  @Test
  void aQuietRunStaysSilent() {
    pass(100, console(Console.Level.QUIET));
    assertThat(shown.toString()).isEmpty();
  }

  @Test
  void aNoteIsShownOnceAndAStagesOwnLinesOnlyIfItFailsUnexplained() {
    Console console = console(Console.Level.NORMAL);
    var first = new TaskLog("A", console);
    first.note("no device");
    first.line("Reading");
    first.output("printed");
    first.error("the cause");
    first.fail("it failed");
    var second = new TaskLog("B", console);
    second.line("Reading");
    second.fail("it failed");
    new TaskLog("C", console).note("no device");
    assertThat(shown.toString().lines())
        .containsExactly(
            "A: NOTE: no device",
            "A: printed",
            "A: ERROR: the cause",
            "A: ERROR: it failed",
            "B: Reading",
            "B: ERROR: it failed");
  }
}
