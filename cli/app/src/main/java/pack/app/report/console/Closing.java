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
    var counts = new EnumMap<Report.Status, Integer>(Report.Status.class);
    int restored = 0;
    for (Findings.Task task : findings.tasks()) {
      if (!task.group()) {
        counts.put(task.status(), counts.getOrDefault(task.status(), 0) + 1);
        restored += task.restored() ? 1 : 0;
      }
    }
    // A run that only reused results has nothing to add to its counts.
    boolean whole = !passed || counts.containsKey(Report.Status.RAN) || console.isVerbose();
    if (whole && console.isInteractive()) {
      table(report.stages(), console);
    }
    var tally =
        new StringJoiner(
            ", ",
            "Tasks: ",
            (restored > 0 ? " (" + restored + " from the cache)" : "")
                + " in "
                + Text.time(report.ms()));
    for (var count : counts.entrySet()) {
      tally.add(count.getValue() + " " + Text.word(count.getKey()));
    }
    console.progress(tally.toString());
    for (String line : Summary.lines(report, whole)) {
      console.say(line, Console.Colour.NONE, from);
    }
    if (!report.error().isEmpty()) {
      console.problem("ERROR: " + report.error(), Console.Colour.RED);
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
          "  %s  %-10s %7s".formatted(name, Text.word(row.status()), Text.time(row.ms())),
          colour,
          Console.Level.NORMAL);
    }
    if (shown.size() < stages.size()) {
      console.progress("  and " + (stages.size() - shown.size()) + " quicker stages");
    }
  }
}
