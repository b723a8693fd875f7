package pack.app.report;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Historian;
import pack.app.disk.Troubles;
import pack.app.report.console.Closing;
import pack.app.report.console.Console;
import pack.app.report.console.GitHub;
import pack.app.report.console.TimedLog;
import pack.app.report.data.Findings;
import pack.app.report.data.Origin;
import pack.app.report.data.Past;
import pack.app.report.data.Report;
import pack.app.report.data.Report.RunStatus;
import pack.app.report.data.Text;
import pack.app.report.files.JunitXml;
import pack.app.report.files.LogsFolder;
import pack.app.report.files.PackLog;
import pack.app.report.files.ReportJson;
import pack.app.report.files.Trace;
import pack.app.report.history.Commits;
import pack.app.report.history.Heads;
import pack.app.report.history.Historians;
import pack.app.report.history.Runs;
import pack.app.report.html.HtmlReport;
import pack.app.state.Archive;

/** Reports one run: in logs/, on the console and to a CI server. */
public final class Reporter implements Closeable {
  private static final int LONGEST_LIST_OF_STAGES = 400;

  private interface Writing {
    void run() throws IOException;
  }

  private final long start = System.nanoTime();
  private final Path root;
  private final Archive archive;
  private final Console console;
  private final Arguments arguments;
  private final Historians.Inquiry historians;
  private final Origin begun;
  private final LogsFolder logs;
  private final PackLog packLog;
  private final TimedLog timed;
  private final Optional<GitHub> github;
  private Report report;

  /** Opens the logs. Until they are finished they say "interrupted", which is true after a kill. */
  public Reporter(Invocation invocation, Archive archive, Console console, List<String> stages)
      throws IOException {
    root = invocation.layout().root();
    this.archive = archive;
    this.console = console;
    arguments = new Arguments(invocation.arguments());
    historians = new Historians.Inquiry(invocation.historians(), console::note);
    github = GitHub.detect(console.out(), root, invocation.env());
    begun = origin(arguments);
    logs = new LogsFolder(invocation.layout().logs());
    String selected = String.join(" + ", stages);
    packLog = new PackLog(logs, archive, selected);
    report = Findings.NONE.report(RunStatus.INTERRUPTED, 0, begun);
    // Where nothing is going to run, the old result stays true until the new one is there.
    if (archive.log().isEmpty()) {
      logs.write(LogsFolder.JSON, out -> ReportJson.write(report, out));
      packLog.write(List.of(), report);
    }
    removeResults(logs);
    // A link is followed here, so that the lines can be sent to a pipe or a device.
    Path timedFile = logs.resolve(LogsFolder.TIMED.path());
    timed =
        new TimedLog(
            Files.isRegularFile(timedFile) ? logs.claim(LogsFolder.TIMED) : timedFile,
            begun.started(),
            arguments::hide);
    console.copyTo(timed);
    console.say(
        "Packing "
            + (selected.length() > LONGEST_LIST_OF_STAGES ? stages.size() + " stages" : selected),
        Console.Colour.NONE,
        Console.Level.NORMAL);
  }

  private static Origin origin(Arguments arguments) {
    String host;
    try {
      host = Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
    } catch (IOException _) {
      host = System.getenv().getOrDefault("COMPUTERNAME", "");
    }
    return new Origin(Text.now(), host, arguments.command(), "", Map.of(), false);
  }

  private static void removeResults(LogsFolder logs) throws IOException {
    logs.remove(LogsFolder.HTML);
    logs.remove(LogsFolder.TRACE);
    JunitXml.remove(logs);
  }

  /**
   * Replaces the last run's result, for a run that could not start or could not finish. The old
   * files go first, which takes no room on a full disk. Where pack has no logs, it writes none.
   */
  public static void failedEarly(Invocation invocation, String problem) throws IOException {
    var logs = new LogsFolder(invocation.layout().logs());
    if (!logs.has(LogsFolder.LOG) && !logs.has(LogsFolder.JSON)) {
      return;
    }
    // The timed log of an unfinished run claims no result, and that run may still be writing it.
    boolean unfinished = logs.has(LogsFolder.UNFINISHED_JSON);
    logs.remove(LogsFolder.JSON);
    logs.remove(LogsFolder.LOG);
    if (!unfinished) {
      logs.remove(LogsFolder.TIMED);
    }
    removeResults(logs);
    var arguments = new Arguments(invocation.arguments());
    Report report =
        Findings.NONE
            .report(RunStatus.FAILED, 0, origin(arguments))
            .withError(arguments.hide(problem));
    logs.write(LogsFolder.LOG, out -> PackLog.writeUnstarted(report, out));
    logs.write(LogsFolder.JSON, out -> ReportJson.write(report, out));
    logs.write(LogsFolder.HTML, out -> HtmlReport.write(report, List.of(), out));
  }

  /**
   * Writes the reports and the log, shows the summary, and returns whether the run passed. A report
   * that cannot be written fails the run, and those after it say so.
   */
  public boolean finish(Findings findings, boolean interrupted) throws IOException {
    long ms = (System.nanoTime() - start) / 1_000_000;
    RunStatus status =
        interrupted
            ? RunStatus.INTERRUPTED
            : findings.passed() ? RunStatus.PASSED : RunStatus.FAILED;
    Heads heads = Heads.of(root, historians);
    var origin =
        new Origin(
            begun.started(),
            begun.host(),
            begun.command(),
            heads.project(),
            heads.submodules(),
            findings.full() && !interrupted);
    Report found = findings.report(status, ms, origin);
    var whole = new ArrayList<>(found.tests());
    var recorded = new ArrayList<>(whole);
    for (int i = 0; i < whole.size(); i++) {
      Report.TestRow test = whole.get(i);
      if (!test.rerun().isEmpty()) {
        String line = arguments.rerun(test.rerun());
        whole.set(i, test.withTexts(test.output(), line));
        recorded.set(i, test.withTexts(test.output(), arguments.hide(line)));
      }
    }
    report = found.withRows(found.tasks(), recorded);
    if (!interrupted) {
      attempt(() -> explain(Commits.record(logs, findings, heads.submodules())));
      if (Files.exists(root.resolve(Historian.REMARKS_WANTED))) {
        historians.remarks().forEach(console::note);
      }
    }
    var past = new ArrayList<Past>();
    if (!recorded.isEmpty()) {
      attempt(() -> remember(past));
      attempt(() -> JunitXml.write(report, logs));
    }
    attempt(() -> logs.write(LogsFolder.TRACE, out -> Trace.write(findings.tasks(), out)));
    attempt(timed::check);
    if (github.isPresent()) {
      attempt(() -> github.get().report(report, findings, archive));
    }
    attempt(() -> logs.write(LogsFolder.HTML, out -> HtmlReport.write(report, past, out)));
    logs.write(LogsFolder.JSON, out -> ReportJson.write(report, out));
    packLog.write(findings.sections(), report);
    logs.takeNotes().forEach(console::note);
    // The console gets the rerun lines whole, as they are there to be pasted.
    Closing.show(report.withRows(found.tasks(), whole), findings, console);
    return report.status() == RunStatus.PASSED;
  }

  private void attempt(Writing writing) {
    try {
      writing.run();
    } catch (IOException e) {
      report = report.withError(Troubles.describe(e));
    }
  }

  private void explain(List<Historian.Move> moves) {
    if (!moves.isEmpty()) {
      report = report.withMoves(moves.stream().map(historians::explain).toList());
    }
  }

  /** Reads the history of this run's failures into {@code past}, and adds the run to it. */
  private void remember(List<Past> past) throws IOException {
    var runs = new Runs(logs);
    if (runs.isNew(report)) {
      past.addAll(runs.past(report));
      runs.add(report);
    }
  }

  @Override
  public void close() throws IOException {
    timed.close();
  }
}
