package pack.app.report.data;

import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

  /** Whether there is nothing to say about any of these results. */
  public static boolean plain(Collection<TestRow> results) {
    return results.stream()
        .allMatch(test -> test.status() == TestResult.Status.PASSED && test.reason().isEmpty());
  }

  /** Such as {@code 12 passed, 1 crashed}. */
  public static String totals(List<TestRow> tests) {
    var counts = new EnumMap<TestResult.Status, Integer>(TestResult.Status.class);
    int reused = 0;
    for (TestRow test : tests) {
      counts.merge(test.status(), 1, Integer::sum);
      reused += test.reused() ? 1 : 0;
    }
    var text = new StringJoiner(", ");
    counts.forEach((status, count) -> text.add(count + " " + Text.word(status)));
    return text + (reused > 0 ? " (" + reused + " reused)" : "");
  }

  public List<TestRow> column(String platform) {
    return rows.values().stream().map(row -> row.get(platform)).filter(Objects::nonNull).toList();
  }
}
