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
record Tables(Page page, Failures failures, Grid grid) {
  private static final int PART = 250;
  private static final int MOST_OTHERS_OPEN = 10;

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
    page.put("<tr><th><small>{}</small>", Plural.count(grid.rows().size(), "test"));
    for (String platform : grid.platforms()) {
      page.put("<td><small>{}</small>", Grid.counts(grid.column(platform)));
    }
    rows(news.subList(0, shown));
    folded(news.subList(shown, news.size()), "more to look at");
    folded(others, "skipped or failing as expected on some platform");
    if (passed.size() <= PART) {
      folded(passed, "passed everywhere");
    } else {
      // One text loads many times faster than an element for each result.
      page.fold(false).put("{} passed everywhere</summary><pre>\n", passed.size());
      passed.forEach(row -> page.put("{}\n", name(row)));
      page.put("</pre></details>\n");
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
    page.fold(false).put("{} {}</summary>\n", rows.size(), what);
    boolean parted = rows.size() > PART;
    for (int first = 0; first < rows.size(); first += PART) {
      List<Map<String, TestRow>> part = rows.subList(first, Math.min(rows.size(), first + PART));
      if (parted) {
        page.fold(false).put("{} … {}</summary>\n", name(part.getFirst()), name(part.getLast()));
      }
      head();
      rows(part);
      page.put(parted ? "</details>\n" : "");
    }
    page.put("</details>\n");
  }

  private static String name(Map<String, TestRow> row) {
    return row.values().iterator().next().name();
  }

  private void head() {
    page.put("<table><thead><tr><th>{}", grid.title());
    for (String platform : grid.platforms()) {
      page.put("<th>{}", platform);
    }
    page.put("<tbody>\n");
  }

  private void rows(List<Map<String, TestRow>> rows) {
    for (Map<String, TestRow> row : rows) {
      page.put("<tr><th>{}", name(row));
      for (String platform : grid.platforms()) {
        TestRow test = row.get(platform);
        if (test == null) {
          page.put("<td>");
        } else {
          result(test);
        }
      }
      page.put("\n");
    }
    page.put("</table>\n");
  }

  private void result(TestRow test) {
    Result result = test.result();
    page.put("<td class={}>", result);
    failures.link(test);
    if (result == Result.PASSED) {
      page.put(", {}", test.reused() ? "reused" : test.ms() + " ms");
    } else if (result == Result.SKIPPED || result == Result.XFAIL) {
      page.put(" <small>{}</small>", test.reason());
    }
  }
}
