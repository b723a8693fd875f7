package pack.app.report.console;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.StringJoiner;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;
import pack.app.report.data.Text;

/** The last lines on the console: the stages, the test matrix and how the run ended. */
public final class Closing {
  private static final int MOST_ROWS = 30;

  private Closing() {}

  public static void show(Report report, Findings findings, Console console) {
    boolean passed = report.status() == Report.RunStatus.PASSED;
    Console.Level from = passed ? Console.Level.NORMAL : Console.Level.QUIET;
    if (console.isInteractive()) {
      table(report.stages(), console);
    }
    var counts = new EnumMap<Report.Status, Integer>(Report.Status.class);
    for (Findings.Task task : findings.tasks()) {
      if (!task.group()) {
        counts.merge(task.status(), 1, Integer::sum);
      }
    }
    var tally = new StringJoiner(", ", "Tasks: ", " in " + Console.time(report.ms()));
    counts.forEach((status, count) -> tally.add(count + " " + Text.word(status)));
    console.progress(tally.toString());
    for (String line : Matrix.lines(report)) {
      console.say(line, Console.Colour.NONE, from);
    }
    console.say(report.lastLine(), passed ? Console.Colour.GREEN : Console.Colour.RED, from);
  }

  private static void table(List<Report.StageRow> stages, Console console) {
    List<Report.StageRow> shown =
        stages.size() <= MOST_ROWS
            ? stages
            : stages.stream()
                .sorted(
                    Comparator.comparing(
                            (Report.StageRow row) -> row.status() != Report.Status.FAILED)
                        .thenComparingLong(row -> -row.ms()))
                .limit(MOST_ROWS)
                .toList();
    int width = shown.stream().mapToInt(row -> row.stage().length()).max().orElse(1);
    for (Report.StageRow row : shown) {
      Console.Colour colour =
          switch (row.status()) {
            case RAN -> Console.Colour.GREEN;
            case UP_TO_DATE -> Console.Colour.DIM;
            case FAILED -> Console.Colour.RED;
            case BLOCKED -> Console.Colour.YELLOW;
          };
      String name = row.stage() + " ".repeat(width - row.stage().length());
      console.say(
          "  %s  %-10s %7s".formatted(name, Text.word(row.status()), Console.time(row.ms())),
          colour,
          Console.Level.NORMAL);
    }
    if (shown.size() < stages.size()) {
      console.progress("  and " + (stages.size() - shown.size()) + " quicker stages");
    }
  }
}
