package pack.app.summary;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.StringJoiner;
import pack.app.log.Console;
import pack.app.report.Report;
import pack.app.run.Job;
import pack.app.testreport.Matrix;
import pack.yaml.Scalars;

/** The last lines on the console: the stages, the test matrix and how the run ended. */
public final class Closing {
  private static final int MOST_ROWS = 30;

  private Closing() {}

  public static void show(Summary summary, Console console) {
    Report report = summary.report();
    boolean passed = report.status() == Report.RunStatus.PASSED;
    Console.Level from = passed ? Console.Level.NORMAL : Console.Level.QUIET;
    if (console.isInteractive()) {
      table(report.stages(), console);
    }
    var counts = new EnumMap<Report.Status, Integer>(Report.Status.class);
    for (Job job : summary.jobs()) {
      if (job.children().isEmpty()) {
        counts.merge(job.verdict().status(), 1, Integer::sum);
      }
    }
    var tally = new StringJoiner(", ", "Tasks: ", " in " + Console.time(report.ms()));
    counts.forEach((status, count) -> tally.add(count + " " + words(status)));
    console.progress(tally.toString());
    for (String line : Matrix.lines(report)) {
      console.say(line, Console.Colour.NONE, from);
    }
    console.say(summary.lastLine(), passed ? Console.Colour.GREEN : Console.Colour.RED, from);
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
          "  %s  %-10s %7s".formatted(name, words(row.status()), Console.time(row.ms())),
          colour,
          Console.Level.NORMAL);
    }
    if (shown.size() < stages.size()) {
      console.progress("  and " + (stages.size() - shown.size()) + " quicker stages");
    }
  }

  static String words(Report.Status status) {
    return Scalars.spelling(status).replace('-', ' ');
  }
}
