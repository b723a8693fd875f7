package pack.app.report.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pack.app.report.data.Grid;
import pack.app.report.data.Report;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Text;

/** The test-by-platform matrix that ends the console output. */
public final class Matrix {
  /** In a longer matrix, the tests that passed everywhere share one line. */
  private static final int MOST_ROWS = 30;

  private static final int WIDEST_NAME = 70;

  private Matrix() {}

  /** The lines to print; none if the run had no tests. */
  public static List<String> lines(Report report) {
    var lines = new ArrayList<String>();
    if (report.tests().isEmpty()) {
      return lines;
    }
    for (Grid grid : Grid.of(report)) {
      lines.addAll(aligned(table(grid)));
      lines.add("");
    }
    for (TestRow test : report.tests()) {
      if (test.status().isFailure()) {
        lines.add(
            Text.line(
                test.word() + " " + test.name() + " on " + test.platform() + ": " + test.reason()));
      }
    }
    lines.add("Tests: " + Grid.totals(report.tests()));
    return lines;
  }

  private static List<List<String>> table(Grid grid) {
    var table = new ArrayList<List<String>>();
    var head = new ArrayList<>(List.of(Text.line(grid.title())));
    grid.platforms().forEach(platform -> head.add(Text.line(platform)));
    table.add(head);
    var folded = new ArrayList<Map<String, TestRow>>();
    for (var row : grid.rows().entrySet()) {
      if (grid.rows().size() > MOST_ROWS && Grid.plain(row.getValue().values())) {
        folded.add(row.getValue());
        continue;
      }
      var cells = new ArrayList<>(List.of("  " + Text.line(row.getKey())));
      for (String platform : grid.platforms()) {
        TestRow test = row.getValue().get(platform);
        cells.add(test == null ? "-" : test.word());
      }
      table.add(cells);
    }
    if (!folded.isEmpty()) {
      String kind = table.size() > 1 ? " other tests" : " tests";
      var cells = new ArrayList<>(List.of("  " + folded.size() + kind));
      for (String platform : grid.platforms()) {
        long passed = folded.stream().filter(row -> row.containsKey(platform)).count();
        cells.add(passed == 0 ? "-" : passed + " ok");
      }
      table.add(cells);
    }
    return table;
  }

  private static List<String> aligned(List<List<String>> table) {
    int[] widths = new int[table.getFirst().size()];
    for (List<String> row : table) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    widths[0] = Math.min(widths[0], WIDEST_NAME);
    var lines = new ArrayList<String>();
    for (List<String> row : table) {
      var line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).repeat(' ', Math.max(0, widths[i] - row.get(i).length()) + 2);
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }
}
