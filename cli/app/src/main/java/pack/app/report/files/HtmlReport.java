package pack.app.report.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pack.api.TestPlatform;
import pack.api.TestResult;
import pack.app.report.data.Grid;
import pack.app.report.data.Report;
import pack.app.report.data.Report.StageRow;
import pack.app.report.data.Report.TaskRow;
import pack.app.report.data.Report.TestRow;
import pack.app.report.data.Text;

/** Writes a run as one page that needs no other file and runs no script. */
public final class HtmlReport {
  private static final int MOST_FAILED_TASKS = 100;

  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>pack report</title>
      <style>
      :root { color-scheme: light dark; --line: #8884; --good: light-dark(#17692f, #6fd388);
        --bad: light-dark(#b3202c, #ff8b8b); --odd: light-dark(#8a5a00, #e8bb55); }
      body { font: 15px/1.45 system-ui, sans-serif; max-width: 72rem; margin: 1.5rem auto; padding: 0 1rem; }
      h1 { margin-bottom: 0; } h2 { margin: 1.4rem 0 .4rem; font-size: 1.2rem; }
      table { border-collapse: collapse; margin: .5rem 0 1rem; }
      th, td { text-align: left; padding: .2rem .8rem; border-bottom: 1px solid var(--line); vertical-align: top; }
      thead th { position: sticky; top: 0; background: Canvas; }
      tbody th { font-weight: normal; } td { overflow-wrap: anywhere; } a { color: inherit; }
      small { opacity: .7; } summary { cursor: pointer; padding: .15rem 0; }
      pre { background: #8881; padding: .6rem .8rem; margin: .4rem 0; overflow: auto; max-height: 30rem; }
      ins, del { text-decoration: none; } ins, .PASSED, .RAN { color: var(--good); }
      del, .FAILED, .CRASHED, .TIMED_OUT { color: var(--bad); }
      td.FAILED, td.CRASHED, td.TIMED_OUT { background: #e0303022; font-weight: 600; }
      .SKIPPED, .FLAKY, .BLOCKED, .INTERRUPTED { color: var(--odd); }
      .bar { height: .7rem; margin-top: .35rem; background: #5b8def; min-width: 1px; }
      body:has(#brief:checked) .plain { display: none; }
      </style></head><body>
      """;

  private final Report report;
  private final StringBuilder html = new StringBuilder(HEAD);

  /** The results that have a section of their own, numbered for their anchors. */
  private final Map<TestRow, Integer> explained = new LinkedHashMap<>();

  private HtmlReport(Report report) {
    this.report = report;
  }

  public static void write(Report report, Path file) throws IOException {
    Files.writeString(file, new HtmlReport(report).page());
  }

  private String page() {
    raw("<h1>pack: <span class=" + report.status() + ">").text(Text.word(report.status()));
    raw("</span></h1>\n<p>").text(Text.seconds(report.ms()) + " s");
    if (!report.tests().isEmpty()) {
      text(". Tests: " + Grid.totals(report.tests()));
    }
    if (report.shard().isPresent()) {
      text(". Shard " + report.shard().get().index() + "/" + report.shard().get().count());
    }
    raw(".</p>\n");
    stages();
    if (!report.tests().isEmpty()) {
      raw("<h2>Tests</h2>\n<label><input type=checkbox id=brief> ");
      raw("Hide tests that passed everywhere</label>\n");
      Grid.of(report).forEach(this::matrix);
    }
    failures();
    failedTasks();
    if (!report.platforms().isEmpty()) {
      raw("<h2>Platforms</h2>\n");
      report.platforms().forEach(this::platform);
    }
    return html.append("</body></html>\n").toString();
  }

  private void stages() {
    long longest = 1;
    for (StageRow stage : report.stages()) {
      longest = Math.max(longest, stage.ms());
    }
    raw("<h2>Stages</h2>\n<table>\n");
    for (StageRow stage : report.stages()) {
      raw("<tr><th>").text(stage.stage());
      raw("<td class=" + stage.status() + ">").text(Text.word(stage.status()));
      raw("<td>" + Text.seconds(stage.ms()) + " s");
      raw("<td><div class=bar style=\"width:" + 300 * stage.ms() / longest + "px\"></div>\n");
    }
    raw("</table>\n");
  }

  private void matrix(Grid grid) {
    raw("<table><thead><tr><th>").text(grid.title());
    grid.platforms().forEach(platform -> raw("<th>").text(platform));
    raw("<tbody>\n");
    for (var row : grid.rows().entrySet()) {
      raw(Grid.plain(row.getValue().values()) ? "<tr class=plain><th>" : "<tr><th>");
      text(row.getKey());
      for (String platform : grid.platforms()) {
        TestRow test = row.getValue().get(platform);
        if (test == null) {
          raw("<td>");
        } else {
          cell(test);
        }
      }
      raw("\n");
    }
    raw("</table>\n");
  }

  private void cell(TestRow test) {
    raw("<td class=" + test.status() + ">");
    if (test.status().isFailure() || test.status() == TestResult.Status.FLAKY) {
      explained.putIfAbsent(test, explained.size());
      raw("<a href=\"#f" + explained.get(test) + "\">" + test.word() + "</a>");
    } else if (test.reason().isEmpty()) {
      raw(test.word() + " <small>" + (test.reused() ? "reused" : test.ms() + " ms"));
      raw("</small>");
    } else {
      raw(test.word() + " <small>").text(test.reason()).raw("</small>");
    }
  }

  private void failures() {
    if (!explained.isEmpty()) {
      raw("<h2>Failures</h2>\n");
    }
    for (var entry : explained.entrySet()) {
      TestRow test = entry.getKey();
      raw("<details open id=f" + entry.getValue() + "><summary><b>").text(test.name());
      raw("</b> on ").text(test.platform()).raw(" <small>").text(test.title());
      raw("</small>: <span class=" + test.status() + ">").text(test.reason());
      raw("</span></summary>\n");
      if (!test.diff().isEmpty()) {
        raw("<pre>\n");
        test.diff().lines().forEach(this::diffLine);
        raw("</pre>\n");
      }
      if (!test.output().isEmpty()) {
        raw("<pre>\n").text(test.output()).raw("</pre>\n");
      }
      raw("</details>\n");
    }
  }

  private void diffLine(String line) {
    String tag = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
    raw("<" + tag + ">").text(line).raw("</" + tag + ">\n");
  }

  private void failedTasks() {
    var failed = new ArrayList<TaskRow>();
    for (TaskRow task : report.tasks()) {
      if (task.status() == Report.Status.FAILED) {
        failed.add(task);
      }
    }
    if (failed.isEmpty()) {
      return;
    }
    raw("<details" + (explained.isEmpty() ? " open" : "") + "><summary>Failed tasks: ");
    raw(failed.size() + "</summary><table>\n");
    for (TaskRow task : failed.subList(0, Math.min(failed.size(), MOST_FAILED_TASKS))) {
      raw("<tr><th>").text(task.name()).raw("<td><pre>\n").text(task.error()).raw("</pre>\n");
    }
    raw("</table>");
    if (failed.size() > MOST_FAILED_TASKS) {
      raw("<p>The rest are in report.json.</p>");
    }
    raw("</details>\n");
  }

  private void platform(TestPlatform platform) {
    raw("<details><summary><b>").text(platform.name()).raw("</b>: ");
    if (platform.problem().isEmpty()) {
      text(String.join(", ", platform.devices().stream().map(TestPlatform.Device::name).toList()));
    } else {
      raw("<span class=SKIPPED>").text(platform.problem()).raw("</span>");
    }
    raw("</summary>\n");
    details("Platform", platform.details());
    platform.devices().forEach(device -> details(device.name(), device.details()));
    raw("</details>\n");
  }

  private void details(String title, List<TestPlatform.Detail> details) {
    raw("<table><thead><tr><th colspan=2>").text(title).raw("<tbody>\n");
    for (TestPlatform.Detail detail : details) {
      raw("<tr><th>").text(detail.name()).raw("<td>").text(detail.value()).raw("\n");
    }
    raw("</table>\n");
  }

  private HtmlReport raw(String markup) {
    html.append(markup);
    return this;
  }

  private HtmlReport text(String text) {
    return raw(Text.markup(text));
  }
}
