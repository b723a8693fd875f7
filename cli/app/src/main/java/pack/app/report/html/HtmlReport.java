package pack.app.report.html;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import pack.api.Historian;
import pack.api.TestPlatform;
import pack.app.report.data.Grid;
import pack.app.report.data.Origin;
import pack.app.report.data.Past;
import pack.app.report.data.Report;
import pack.app.report.data.Report.StageRow;
import pack.app.report.data.Report.TaskRow;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Result;
import pack.app.report.data.Text;
import pack.support.Plural;

/** Writes a run as one page, which starts with the verdict and with what is new. */
public final class HtmlReport {
  private static final int MOST_FAILED_TASKS = 100;
  private static final int MOST_STAGES_OPEN = 30;
  private static final int MOST_LINES_OPEN = 20;

  private final Report report;
  private final Page page = new Page();
  private final Failures failures;

  private HtmlReport(Report report, List<Past> past) {
    this.report = report;
    failures = new Failures(page, past);
  }

  /** {@code past} has the earlier runs, oldest first. */
  public static void write(Report report, List<Past> past, OutputStream out) throws IOException {
    new HtmlReport(report, past).compose().write(out);
  }

  private Page compose() {
    verdict();
    entries(Result.NEW, "new failure");
    failedTasks();
    entries(Result.FIXED, "fixed test");
    moves();
    entries(Result.FLAKY, "flaky test");
    List<TestRow> known = report.tests(Result.KNOWN);
    if (!report.tests().isEmpty()) {
      page.raw("<h2>Tests</h2>\n");
    }
    if (!known.isEmpty()) {
      page.fold(false).raw(Plural.count(known.size(), "known failure") + "</summary>\n");
      failures.write(known, false);
      page.raw("</details>\n");
    }
    for (Grid grid : Grid.of(report)) {
      new Tables(page, failures, grid).write();
    }
    stages();
    origin();
    if (!report.platforms().isEmpty()) {
      page.raw("<h2>Platforms</h2>\n");
      report.platforms().forEach(this::platform);
    }
    return page;
  }

  private void verdict() {
    page.raw("<h1>pack: ").tag("span", report.status()).text(Text.word(report.status()));
    page.raw("</span></h1>\n");
    if (!report.tests().isEmpty()) {
      page.raw("<p>Tests: " + Grid.totals(report.tests()));
      if (report.shard().isPresent()) {
        page.raw(". Shard " + report.shard().get().index() + "/" + report.shard().get().count());
      }
      page.raw(".</p>\n");
    }
    Origin run = report.run();
    page.raw("<p><small>").text(Text.time(report.ms()));
    page.text(run.started().isEmpty() ? "" : " from " + run.started());
    page.text(run.host().isEmpty() ? "" : " on " + run.host());
    page.text(run.commit().isEmpty() ? "" : " at commit " + Text.commit(run.commit()));
    page.raw("</small></p>\n").pre(report.error());
  }

  private void entries(Result result, String noun) {
    List<TestRow> tests = report.tests(result);
    if (!tests.isEmpty()) {
      page.raw("<h2>" + Plural.count(tests.size(), noun) + "</h2>\n");
      failures.write(tests, result != Result.FLAKY);
    }
  }

  /** They are folded if failed tests of the same instances explain them all. */
  private void failedTasks() {
    var explained = new HashSet<String>();
    for (TestRow test : report.tests()) {
      if (test.result().isNews()) {
        explained.add(test.title());
      }
    }
    var failed = new ArrayList<TaskRow>();
    boolean open = false;
    for (TaskRow task : report.tasks()) {
      if (task.status() == Report.Status.FAILED && !task.error().isEmpty()) {
        failed.add(task);
        open |= !explained.contains(Report.label(task.stage(), task.instance()));
      }
    }
    if (failed.isEmpty()) {
      return;
    }
    page.fold(open).raw(Plural.count(failed.size(), "failed task") + "</summary><table>\n");
    int shown = Math.min(failed.size(), MOST_FAILED_TASKS);
    for (TaskRow task : failed.subList(0, shown)) {
      page.raw("<tr><th>").text(task.name()).raw("<td>").pre(task.error());
    }
    page.raw("</table>").rest(failed.size() - shown);
    page.raw("</details>\n");
  }

  private void moves() {
    if (!report.moves().isEmpty()) {
      page.raw("<h2>Moved since the last green run</h2>\n");
    }
    for (Report.Moved move : report.moves()) {
      page.raw("<p><b>").text(move.path()).raw("</b> <code>");
      page.text(move.from() + ".." + move.to()).raw("</code></p>\n");
      for (Historian.Account account : move.accounts()) {
        page.fold(account.lines().size() <= MOST_LINES_OPEN)
            .text(account.title())
            .raw("</summary>");
        page.pre(String.join("\n", account.lines()));
        page.raw("</details>\n");
      }
    }
  }

  private void stages() {
    if (report.stages().isEmpty()) {
      return;
    }
    long longest = 1;
    for (StageRow stage : report.stages()) {
      longest = Math.max(longest, stage.ms());
    }
    page.raw("<h2>Stages</h2>\n").fold(report.stages().size() <= MOST_STAGES_OPEN);
    page.raw(Plural.count(report.stages().size(), "stage")).raw("</summary><table>\n");
    for (StageRow stage : report.stages()) {
      page.raw("<tr><th>")
          .text(stage.stage())
          .tag("td", stage.status())
          .raw(Text.word(stage.status()));
      page.raw("<td>").raw(Text.time(stage.ms())).raw("<td><div class=bar style=\"width:");
      page.raw(Long.toString(300 * stage.ms() / longest)).raw("px\"></div>\n");
    }
    page.raw("</table></details>\n");
  }

  private void origin() {
    page.raw("<h2>What it ran on</h2>\n<table>\n");
    row("Command", report.run().command());
    row("Commit", report.run().commit());
    report.run().submodules().forEach(this::row);
    report.drivers().forEach(this::row);
    page.raw("</table>\n");
  }

  private void platform(TestPlatform platform) {
    page.fold(false).raw("<b>").text(platform.name()).raw("</b>: ");
    if (platform.problem().isEmpty()) {
      page.text(
          String.join(", ", platform.devices().stream().map(TestPlatform.Device::name).toList()));
    } else {
      page.tag("span", Result.SKIPPED).text(platform.problem()).raw("</span>");
    }
    page.raw("</summary>\n");
    details("Platform", platform.details());
    platform.devices().forEach(device -> details(device.name(), device.details()));
    page.raw("</details>\n");
  }

  private void details(String title, List<TestPlatform.Detail> details) {
    page.raw("<table><thead><tr><th colspan=2>").text(title).raw("<tbody>\n");
    details.forEach(detail -> row(detail.name(), detail.value()));
    page.raw("</table>\n");
  }

  private void row(String name, String value) {
    if (!value.isEmpty()) {
      page.raw("<tr><th>").text(name).raw("<td>").text(value).raw("\n");
    }
  }
}
