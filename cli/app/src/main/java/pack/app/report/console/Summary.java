package pack.app.report.console;

import java.util.ArrayList;
import java.util.List;
import pack.api.Historian;
import pack.app.report.data.Grid;
import pack.app.report.data.Report;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Result;
import pack.app.report.data.Text;
import pack.support.Plural;

/**
 * What a report comes to, as text: the matrix, the tests to look at, what moved, and the counts.
 */
public final class Summary {
  private static final int MOST_TESTS = 200;
  private static final int MOST_OF_AN_ACCOUNT = 5;

  private Summary() {}

  public static List<String> lines(Report report, boolean withMatrix) {
    var lines = new ArrayList<String>();
    if (withMatrix) {
      lines.addAll(Matrix.lines(report));
    }
    list(report.tests(Result.FLAKY), "flaky test", lines);
    list(report.tests(Result.FIXED), "fixed test", lines);
    list(report.tests(Result.NEW), "new failure", lines);
    for (Report.Moved move : report.moves()) {
      lines.add("Moved since the last green run: " + Text.line(move.range()));
      for (Historian.Account account : move.accounts()) {
        lines.add("  " + Text.line(account.title()));
        int shown = Math.min(account.lines().size(), MOST_OF_AN_ACCOUNT);
        account.lines().subList(0, shown).forEach(line -> lines.add("    " + Text.line(line)));
        rest(account.lines().size() - shown, "    ", "report.html", lines);
      }
    }
    if (!report.tests().isEmpty()) {
      lines.add("Tests: " + Grid.totals(report.tests()));
    }
    return lines;
  }

  private static void list(List<TestRow> tests, String noun, List<String> lines) {
    if (tests.isEmpty()) {
      return;
    }
    lines.add(Plural.count(tests.size(), noun) + ":");
    int shown = Math.min(tests.size(), MOST_TESTS);
    for (TestRow test : tests.subList(0, shown)) {
      lines.add(
          Text.line(
              test.word() + " " + test.name() + " on " + test.platform() + ": " + test.reason()));
      if (!test.rerun().isEmpty()) {
        lines.add("    " + Text.line(test.rerun()));
      }
    }
    rest(tests.size() - shown, "", "report.json", lines);
  }

  private static void rest(int count, String indent, String file, List<String> lines) {
    if (count > 0) {
      lines.add(indent + "and " + count + " more in " + file);
    }
  }
}
