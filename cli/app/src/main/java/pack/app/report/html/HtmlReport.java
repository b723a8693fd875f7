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
      page.put("<h2>Tests</h2>\n");
    }
    if (!known.isEmpty()) {
      page.fold(false).put("{}</summary>\n", Plural.count(known.size(), "known failure"));
      failures.write(known, false);
      page.put("</details>\n");
    }
    for (Grid grid : Grid.of(report)) {
      new Tables(page, failures, grid).write();
    }
    stages();
    origin();
    if (!report.platforms().isEmpty()) {
      page.put("<h2>Platforms</h2>\n");
      report.platforms().forEach(this::platform);
    }
    return page;
  }

  private void verdict() {
    page.put(
        "<h1>pack: <span class={}>{}</span></h1>\n", report.status(), Text.word(report.status()));
    if (!report.tests().isEmpty()) {
      page.put("<p>Tests: {}", Grid.totals(report.tests()));
      report.shard().ifPresent(shard -> page.put(". Shard {}/{}", shard.index(), shard.count()));
      page.put(".</p>\n");
    }
    Origin run = report.run();
    page.put("<p><small>{}", Text.time(report.ms()));
    page.put("{}", run.started().isEmpty() ? "" : " from " + run.started());
    page.put("{}", run.host().isEmpty() ? "" : " on " + run.host());
    page.put("{}", run.commit().isEmpty() ? "" : " at commit " + Text.commit(run.commit()));
    page.put("</small></p>\n");
    page.pre(report.error());
  }

  private void entries(Result result, String noun) {
    List<TestRow> tests = report.tests(result);
    if (!tests.isEmpty()) {
      page.put("<h2>{}</h2>\n", Plural.count(tests.size(), noun));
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
    page.fold(open).put("{}</summary><table>\n", Plural.count(failed.size(), "failed task"));
    int shown = Math.min(failed.size(), MOST_FAILED_TASKS);
    for (TaskRow task : failed.subList(0, shown)) {
      page.put("<tr><th>{}<td>", task.name());
      page.pre(task.error());
    }
    page.put("</table>");
    page.rest(failed.size() - shown);
    page.put("</details>\n");
  }

  private void moves() {
    if (!report.moves().isEmpty()) {
      page.put("<h2>Moved since the last green run</h2>\n");
    }
    for (Report.Moved move : report.moves()) {
      page.put("<p><b>{}</b> <code>{}..{}</code></p>\n", move.path(), move.from(), move.to());
      for (Historian.Account account : move.accounts()) {
        page.fold(account.lines().size() <= MOST_LINES_OPEN).put("{}</summary>", account.title());
        page.pre(String.join("\n", account.lines()));
        page.put("</details>\n");
      }
    }
  }

  private void stages() {
    if (report.stages().isEmpty()) {
      return;
    }
    boolean few = report.stages().size() <= MOST_STAGES_OPEN;
    long longest = 1;
    var shown = new ArrayList<StageRow>();
    for (StageRow stage : report.stages()) {
      if (few || stage.status() != Report.Status.UP_TO_DATE) {
        shown.add(stage);
        longest = Math.max(longest, stage.ms());
      }
    }
    page.put("<h2>Stages</h2>\n");
    page.fold(shown.size() <= MOST_STAGES_OPEN);
    page.put("{}</summary><table>\n", Plural.count(report.stages().size(), "stage"));
    for (StageRow stage : shown) {
      page.put("<tr><th>{}", stage.stage());
      page.put(
          "<td class={}>{}<td>{}",
          stage.status(),
          Text.word(stage.status()),
          Text.time(stage.ms()));
      page.put("<td><div class=bar style=\"width:{}px\"></div>\n", 300 * stage.ms() / longest);
    }
    if (shown.size() < report.stages().size()) {
      page.put("<tr><td colspan=4>{} up to date\n", report.stages().size() - shown.size());
    }
    page.put("</table></details>\n");
  }

  private void origin() {
    page.put("<h2>What it ran on</h2>\n<table>\n");
    row("Command", report.run().command());
    row("Commit", report.run().commit());
    report.run().submodules().forEach(this::row);
    report.drivers().forEach(this::row);
    page.put("</table>\n");
  }

  private void platform(TestPlatform platform) {
    page.fold(false).put("<b>{}</b>: ", platform.name());
    if (platform.problem().isEmpty()) {
      page.put(
          "{}",
          String.join(", ", platform.devices().stream().map(TestPlatform.Device::name).toList()));
    } else {
      page.put("<span class=SKIPPED>{}</span>", platform.problem());
    }
    page.put("</summary>\n");
    details("Platform", platform.details());
    platform.devices().forEach(device -> details(device.name(), device.details()));
    page.put("</details>\n");
  }

  private void details(String title, List<TestPlatform.Detail> details) {
    page.put("<table><thead><tr><th colspan=2>{}<tbody>\n", title);
    details.forEach(detail -> row(detail.name(), detail.value()));
    page.put("</table>\n");
  }

  private void row(String name, String value) {
    if (!value.isEmpty()) {
      page.put("<tr><th>{}<td>{}\n", name, value);
    }
  }
}
