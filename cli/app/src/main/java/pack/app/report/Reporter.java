package pack.app.report;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Troubles;
import pack.app.report.console.Closing;
import pack.app.report.console.Console;
import pack.app.report.console.GitHub;
import pack.app.report.console.TimedLog;
import pack.app.report.data.Findings;
import pack.app.report.data.Report;
import pack.app.report.data.Report.RunStatus;
import pack.app.report.files.HtmlReport;
import pack.app.report.files.JunitXml;
import pack.app.report.files.PackLog;
import pack.app.report.files.ReportJson;
import pack.app.report.files.Trace;
import pack.app.state.Store;

/** Reports one run: in logs/, on the console and to a CI server. */
public final class Reporter implements Closeable {
  private interface Writing {
    void to(Path file) throws IOException;
  }

  private final long start = System.nanoTime();
  private final Layout layout;
  private final Store store;
  private final Console console;
  private final Path folder;
  private final PackLog packLog;
  private final TimedLog timed;

  /** Opens the logs. Until they are finished they say "interrupted", which is true after a kill. */
  public Reporter(Invocation invocation, Store store, Console console, List<String> stages)
      throws IOException {
    layout = invocation.layout();
    this.store = store;
    this.console = console;
    folder = FileTrees.makeFolder(layout.logs());
    packLog = new PackLog(layout, store, stages);
    Report none = Findings.NONE.report(RunStatus.INTERRUPTED, 0);
    packLog.write(List.of(), none.lastLine());
    replace("report.json", file -> ReportJson.write(none, file));
    for (String earlier : List.of("report.html", "trace.json", "junit")) {
      if (Files.exists(folder.resolve(earlier))) {
        FileTrees.delete(folder.resolve(earlier));
      }
    }
    timed = new TimedLog(folder.resolve("LastPack.timed.log"));
    console.copyTo(timed);
    for (String line : packLog.opening()) {
      console.say(
          line.length() > 400 ? stages.size() + " stages" : line,
          Console.Colour.NONE,
          Console.Level.NORMAL);
    }
  }

  /** Replaces the last run's result for a run that could not start, or could not finish. */
  public static void failedEarly(Invocation invocation, String problem) throws IOException {
    Path log = invocation.layout().logs().resolve("LastPack.log");
    if (Files.exists(log)) {
      Report report = Findings.NONE.report(RunStatus.FAILED, 0);
      Files.writeString(log, "ERROR: " + problem + "\n" + report.lastLine() + "\n");
      ReportJson.write(report, log.resolveSibling("report.json"));
    }
  }

  /** Writes the reports and the log, shows the summary, and returns whether the run passed. */
  public boolean finish(Findings findings, boolean interrupted) throws IOException {
    RunStatus status =
        interrupted
            ? RunStatus.INTERRUPTED
            : findings.passed() ? RunStatus.PASSED : RunStatus.FAILED;
    Report report = findings.report(status, (System.nanoTime() - start) / 1_000_000);
    replace("report.html", file -> HtmlReport.write(report, file));
    replace("trace.json", file -> Trace.write(findings.tasks(), file));
    if (!report.tests().isEmpty()) {
      replace("junit", file -> JunitXml.write(report, Files.createDirectories(file)));
    }
    replace("report.json", file -> ReportJson.write(report, file));
    packLog.write(findings.sections(), report.lastLine());
    Optional<GitHub> github = GitHub.detect(console.out(), layout.root());
    if (github.isPresent()) {
      github.get().report(report, findings, store);
    }
    Closing.show(report, findings, console);
    return status == RunStatus.PASSED;
  }

  private void replace(String name, Writing writing) throws IOException {
    Path file = folder.resolve(name);
    Path fresh = FileTrees.aside(file);
    if (Files.isDirectory(fresh)) {
      FileTrees.delete(fresh);
    }
    try {
      writing.to(fresh);
    } catch (IOException e) {
      throw new IOException("cannot write logs/" + name + ": " + Troubles.describe(e), e);
    }
    FileTrees.replace(fresh, file);
  }

  @Override
  public void close() throws IOException {
    timed.close();
  }
}
