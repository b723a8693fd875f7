package pack.app.report.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import pack.api.TestResult;
import pack.app.report.data.Report.TestRow;

/** The results of one stage instance, as tests by platforms, in the order of the report. */
public record Grid(String title, Set<String> platforms, Map<String, Map<String, TestRow>> rows) {
  public static Collection<Grid> of(Report report) {
    var grids = new LinkedHashMap<String, Grid>();
    for (TestRow test : report.tests()) {
      Grid grid =
          grids.computeIfAbsent(
              test.title(), title -> new Grid(title, new LinkedHashSet<>(), new LinkedHashMap<>()));
      grid.platforms.add(test.platform());
      grid.rows.computeIfAbsent(test.name(), _ -> new HashMap<>()).put(test.platform(), test);
    }
    return grids.values();
  }

  /** Such as {@code 12 passed, 1 crashed, 3 known}. A new failure is counted by its status. */
  public static String counts(Collection<TestRow> tests) {
    var results = new EnumMap<Result, Integer>(Result.class);
    var failures = new EnumMap<TestResult.Status, Integer>(TestResult.Status.class);
    for (TestRow test : tests) {
      results.merge(test.result(), 1, Integer::sum);
      if (test.result() == Result.NEW) {
        failures.merge(test.status(), 1, Integer::sum);
      }
    }
    var text = new StringJoiner(", ");
    results.forEach((result, count) -> {
      if (result == Result.NEW) {
        failures.forEach((status, failed) -> text.add(failed + " " + Text.word(status)));
      } else {
        text.add(count + " " + Text.word(result));
      }
    });
    return text.toString();
  }

  /** The {@link #counts}, and how many of them are the results of earlier runs. */
  public static String totals(List<TestRow> tests) {
    int reused = 0;
    for (TestRow test : tests) {
      reused += test.reused() ? 1 : 0;
    }
    return counts(tests) + (reused > 0 ? " (" + reused + " reused)" : "");
  }

  public static boolean hasNews(Collection<TestRow> tests) {
    for (TestRow test : tests) {
      if (test.result().isNews()) {
        return true;
      }
    }
    return false;
  }

  public List<TestRow> column(String platform) {
    var column = new ArrayList<TestRow>();
    for (Map<String, TestRow> row : rows.values()) {
      TestRow test = row.get(platform);
      if (test != null) {
        column.add(test);
      }
    }
    return column;
  }
}
