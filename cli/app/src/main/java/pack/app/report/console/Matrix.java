package pack.app.report.console;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import pack.app.report.data.Grid;
import pack.app.report.data.Report;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Text;

/** The matrix of tests by platforms, as text. */
final class Matrix {
  /** A run with more tests gets a line of counts for each instance, and rows only for its news. */
  private static final int MOST_ROWS = 30;

  private static final int WIDEST_NAME = 70;

  private Matrix() {}

  static List<String> lines(Report report) {
    Collection<Grid> grids = Grid.of(report);
    int rows = 0;
    for (Grid grid : grids) {
      rows += grid.rows().size();
    }
    var lines = new ArrayList<String>();
    if (rows > MOST_ROWS) {
      align(folded(grids), lines);
    } else {
      for (Grid grid : grids) {
        var table = new ArrayList<>(List.of(head(grid.title(), grid.platforms())));
        grid.rows().forEach((name, row) -> table.add(row(name, row, grid.platforms())));
        align(table, lines);
      }
    }
    return lines;
  }

  private static List<List<String>> folded(Collection<Grid> grids) {
    var platforms = new LinkedHashSet<String>();
    for (Grid grid : grids) {
      platforms.addAll(grid.platforms());
    }
    var table = new ArrayList<>(List.of(head("", platforms)));
    int room = MOST_ROWS;
    for (Grid grid : grids) {
      var counts = new ArrayList<>(List.of(Text.line(grid.title())));
      for (String platform : platforms) {
        counts.add(
            grid.platforms().contains(platform)
                ? Grid.counts(grid.column(platform)).replace("passed", "ok")
                : "-");
      }
      table.add(counts);
      for (var row : grid.rows().entrySet()) {
        if (Grid.hasNews(row.getValue().values()) && room-- > 0) {
          table.add(row(row.getKey(), row.getValue(), platforms));
        }
      }
    }
    return table;
  }

  private static List<String> head(String title, Collection<String> platforms) {
    var head = new ArrayList<>(List.of(Text.line(title)));
    for (String platform : platforms) {
      head.add(Text.line(platform));
    }
    return head;
  }

  private static List<String> row(
      String name, Map<String, TestRow> row, Collection<String> platforms) {
    var words = new ArrayList<>(List.of("  " + Text.line(name)));
    for (String platform : platforms) {
      TestRow test = row.get(platform);
      words.add(test == null ? "-" : test.word());
    }
    return words;
  }

  private static void align(List<List<String>> table, List<String> lines) {
    int[] widths = new int[table.getFirst().size()];
    for (List<String> row : table) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    widths[0] = Math.min(widths[0], WIDEST_NAME);
    for (List<String> row : table) {
      var line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).repeat(' ', Math.max(0, widths[i] - row.get(i).length()) + 2);
      }
      lines.add(line.toString().stripTrailing());
    }
    lines.add("");
  }
}
