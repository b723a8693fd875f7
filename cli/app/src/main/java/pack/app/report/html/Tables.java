package pack.app.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pack.app.report.data.Grid;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Result;
import pack.support.Plural;

/**
 * An instance's matrix. Its news is shown, and the other rows are folded. A browser lays out only
 * what is open, so a long table is folded in parts.
 */
final class Tables {
  private static final int PART = 250;
  private static final int MOST_OTHERS_OPEN = 10;

  private final Page page;
  private final Failures failures;
  private final Grid grid;

  Tables(Page page, Failures failures, Grid grid) {
    this.page = page;
    this.failures = failures;
    this.grid = grid;
  }

  void write() {
    var news = new ArrayList<Map<String, TestRow>>();
    var others = new ArrayList<Map<String, TestRow>>();
    var passed = new ArrayList<Map<String, TestRow>>();
    for (Map<String, TestRow> row : grid.rows().values()) {
      (Grid.hasNews(row.values()) ? news : allPassed(row) ? passed : others).add(row);
    }
    if (others.size() <= MOST_OTHERS_OPEN) {
      news.addAll(others);
      others.clear();
    }
    int shown = Math.min(news.size(), PART);
    head();
    page.raw("<tr><th><small>" + Plural.count(grid.rows().size(), "test") + "</small>");
    for (String platform : grid.platforms()) {
      page.raw("<td><small>" + Grid.counts(grid.column(platform)) + "</small>");
    }
    rows(news.subList(0, shown));
    folded(news.subList(shown, news.size()), "more to look at");
    folded(others, "skipped or failing as expected on some platform");
    if (passed.size() <= PART) {
      folded(passed, "passed everywhere");
    } else {
      // One text loads many times faster than an element for each result.
      page.fold(false).raw(passed.size() + " passed everywhere</summary><pre>\n");
      passed.forEach(row -> page.text(name(row)).raw("\n"));
      page.raw("</pre></details>\n");
    }
  }

  private static boolean allPassed(Map<String, TestRow> row) {
    for (TestRow test : row.values()) {
      if (test.result() != Result.PASSED) {
        return false;
      }
    }
    return true;
  }

  private void folded(List<Map<String, TestRow>> rows, String what) {
    if (rows.isEmpty()) {
      return;
    }
    page.fold(false).raw(rows.size() + " " + what + "</summary>\n");
    boolean parted = rows.size() > PART;
    for (int first = 0; first < rows.size(); first += PART) {
      List<Map<String, TestRow>> part = rows.subList(first, Math.min(rows.size(), first + PART));
      if (parted) {
        page.fold(false)
            .text(name(part.getFirst()) + " … " + name(part.getLast()))
            .raw("</summary>\n");
      }
      head();
      rows(part);
      page.raw(parted ? "</details>\n" : "");
    }
    page.raw("</details>\n");
  }

  private static String name(Map<String, TestRow> row) {
    return row.values().iterator().next().name();
  }

  private void head() {
    page.raw("<table><thead><tr><th>").text(grid.title());
    for (String platform : grid.platforms()) {
      page.raw("<th>").text(platform);
    }
    page.raw("<tbody>\n");
  }

  private void rows(List<Map<String, TestRow>> rows) {
    for (Map<String, TestRow> row : rows) {
      page.raw("<tr><th>").text(name(row));
      for (String platform : grid.platforms()) {
        TestRow test = row.get(platform);
        if (test == null) {
          page.raw("<td>");
        } else {
          result(test);
        }
      }
      page.raw("\n");
    }
    page.raw("</table>\n");
  }

  private void result(TestRow test) {
    Result result = test.result();
    page.tag("td", result);
    failures.link(test);
    if (result == Result.PASSED) {
      page.raw(test.reused() ? ", reused" : ", " + test.ms() + " ms");
    } else if (result == Result.SKIPPED || result == Result.XFAIL) {
      page.raw(" <small>").text(test.reason()).raw("</small>");
    }
  }
}
